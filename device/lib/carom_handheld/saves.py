"""Named values that outlast the power, as a log of records in nvm. docs/saves.md has the format."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

# What was found at power-on.
SAVED = "saved"
BLANK = "blank"
DAMAGED = "damaged"
NEWER = "newer"

MAGIC = b"Crm"
VERSION = const(1)
HEAD = "<3sBH"
HEAD_BYTES = const(6)
CRC_BYTES = const(4)
ERASED = b"\xff"


class Saves:
    """`state` says what `nvm` held. While it is DAMAGED or NEWER, only `erase` writes to it.

    `appends` is whether the chip can write to erased bytes and leave the others untouched.
    With no `nvm`, values last until the power goes.
    """

    def __init__(self, nvm: ByteArray | None, appends: bool) -> None:
        self._nvm = nvm
        self._appends = appends
        self.state = BLANK
        self._values: dict[bytes, bytes] = {}
        self._crc = b""  # Of the last whole record.
        self._free = 0  # From here on, nvm is erased.
        if nvm is not None:
            from carom_handheld.save_reader import read_log

            self.state, self._values, self._crc, self._free = read_log(bytes(nvm[0 : len(nvm)]))

    def get(self, name: str) -> bytes:
        """The value of `name`, which is empty if there is none."""
        return self._values.get(name.encode(), b"")

    def put(self, values: dict[str, bytes]) -> None:
        """Save those of `values` that differ, all or none. It stalls, so keep it out of play."""
        changes = {
            name.encode(): bytes(value) for name, value in values.items() if value != self.get(name)
        }
        if not changes:
            return
        merged = merge(self._values, changes)
        if self._nvm is not None and self.state in (SAVED, BLANK):
            record = _record(changes, self._crc)
            if self._appends and self._crc and self._free + len(record) <= len(self._nvm):
                self._write(self._free, record)
            else:
                self._write(0, _record(merged, b""))
        self._values = merged

    def erase(self) -> None:
        """Forget every value, and whatever else was in nvm."""
        if self._values or self.state in (DAMAGED, NEWER):
            self._write(0, _record({}, b""))
            self._values = {}

    def _write(self, at: int, record: bytes) -> None:
        nvm = self._nvm
        if nvm is None:
            return
        if len(record) > len(nvm):
            raise ValueError(f"a save of {len(record)} bytes does not fit {len(nvm)} of nvm")
        # Starting over, the old log goes in the same assignment, since each one costs an erase.
        data = record + ERASED * (0 if at else min(self._free, len(nvm)) - len(record))
        try:
            nvm[at : at + len(data)] = data
        except RuntimeError as error:
            print("Not saved:", error)
            # What nvm holds is unknown now, so the next save writes all of it.
            self._crc = b""
            self._free = len(nvm)
            return
        self.state = SAVED
        self._crc = record[-CRC_BYTES:]
        self._free = at + len(record)


def _record(values: dict[bytes, bytes], previous_crc: bytes) -> bytes:
    body = b"".join(
        bytes((len(name),)) + name + struct.pack("<H", len(values[name])) + values[name]
        for name in sorted(values)
    )
    data = struct.pack(HEAD, MAGIC, VERSION, len(body)) + body
    return data + checksum(previous_crc + data)


def merge(values: dict[bytes, bytes], changes: dict[bytes, bytes]) -> dict[bytes, bytes]:
    merged = dict(values)
    merged.update(changes)
    return {name: value for name, value in merged.items() if value}


def checksum(data: bytes) -> bytes:
    return struct.pack("<I", crc32(data))
