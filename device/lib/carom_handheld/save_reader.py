"""Reads the log of saves. It is needed only at power-on."""

from __future__ import annotations

import struct

from carom_handheld.save_format import (
    BLANK,
    CRC_BYTES,
    DAMAGED,
    ERASED,
    HEAD,
    HEAD_BYTES,
    MAGIC,
    NEWER,
    SAVED,
    VERSION,
    checksum,
    merge,
)
from carom_handheld.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray


def open_saves(nvm: ByteArray | None, appends: bool) -> Saves:
    """The saves that `nvm` holds. `appends` is as in `Saves`."""
    saves = Saves(nvm, appends, BLANK)
    if nvm is not None:
        saves.state, saves._values, saves._crc, saves._free = _read_log(bytes(nvm[0 : len(nvm)]))
    return saves


def _read_log(data: bytes) -> tuple[str, dict[bytes, bytes], bytes, int]:
    """The state of nvm, its values, the CRC of its last whole record, and where the next may go."""
    used = len(data.rstrip(ERASED))
    state = DAMAGED if data[:used].strip(b"\0") else BLANK
    values: dict[bytes, bytes] = {}
    crc = b""
    at = end = 0
    while at >= 0:
        stop = _record_end(data, at, crc)
        if stop:
            changes = _entries(data[at + HEAD_BYTES : stop - CRC_BYTES])
            is_newer = data[at + len(MAGIC)] != VERSION
            state = NEWER if is_newer else DAMAGED if changes is None else SAVED
            values = merge(values, changes or {})
            crc = data[stop - CRC_BYTES : stop]
            end = stop
        if state != SAVED:
            values = {}
            break
        at = data.find(MAGIC, stop or at + 1)
    # After a torn record comes a gap, or the next one's bytes might complete its CRC.
    return state, values, crc, end if used <= end else used + CRC_BYTES


def _record_end(data: bytes, at: int, previous_crc: bytes) -> int:
    """Where the record at `at` ends, or 0 if it is not whole or does not follow the previous."""
    if at + HEAD_BYTES > len(data):
        return 0
    magic, _, size = struct.unpack_from(HEAD, data, at)
    end: int = at + HEAD_BYTES + size
    if magic == MAGIC and data[end : end + CRC_BYTES] == checksum(previous_crc + data[at:end]):
        return end + CRC_BYTES
    return 0


def _entries(body: bytes) -> dict[bytes, bytes] | None:
    entries = {}
    at = 0
    while at < len(body):
        name_end = at + 1 + body[at]
        end = name_end + 2 + int.from_bytes(body[name_end : name_end + 2], "little")
        entries[body[at + 1 : name_end]] = body[name_end + 2 : end]
        at = end
    return entries if at == len(body) else None
