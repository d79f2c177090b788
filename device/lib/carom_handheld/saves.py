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
_ENTRY_BYTES = const(3)  # The lengths of a name and of its value.


class Saves:
    """`state` says what `nvm` held. While it is DAMAGED or NEWER, only `erase` writes to it.

    `appends` is whether the chip can write to erased bytes and leave the others untouched.
    With no `nvm`, values last until the power goes. `save_reader.open_saves` makes one.
    """

    def __init__(self, nvm: ByteArray | None, appends: bool) -> None:
        self._nvm = nvm
        self._appends = appends
        self.state = BLANK
        self._values: dict[bytes, bytes] = {}
        self._unsaved: dict[bytes, bytes] = {}
        self._crc = b""  # Of the last whole record.
        self._free = 0  # From here on, nvm is erased.

    def get(self, name: str) -> bytes:
        """The value of `name`, which is empty if there is none."""
        key = name.encode()
        return self._unsaved.get(key, self._values.get(key, b""))

    def names(self) -> list[str]:
        """The names that have values. One that is not text is another program's, so is left out."""
        names = []
        for key in merge(self._values, self._unsaved):
            try:
                names.append(key.decode())
            except UnicodeError:
                pass
        return names

    def assume(self, values: dict[str, bytes]) -> None:
        """Hold values as if they were saved. They are written along with the next `put`."""
        self._unsaved.update({name.encode(): bytes(value) for name, value in values.items()})

    def put(self, values: dict[str, bytes]) -> bool:
        """Save those of `values` that differ, all or none. It stalls, so keep it out of play.

        Returns False, and says why on the console, if they will last only until the power goes.
        """
        self.assume(values)
        # Older values that could not be written get another try, but must not keep these out.
        if len(self._unsaved) > len(values) and not self._save(list(self._unsaved)):
            return True
        trouble = self._save([name.encode() for name in values])
        if trouble:
            print("Not saved:", trouble)
        return not trouble

    def erase(self) -> bool:
        """Forget every value, and whatever else was in nvm. Returns whether that worked."""
        is_empty = not self._values and self.state not in (DAMAGED, NEWER)
        self._values = {}
        self._unsaved = {}
        return is_empty or not self._write(0, _record({}, b""))

    def _save(self, keys: list[bytes]) -> str:
        """Write some of the unsaved values. Returns what went wrong, or nothing."""
        unsaved = self._unsaved
        changes = {key: unsaved[key] for key in keys if unsaved[key] != self._values.get(key, b"")}
        if changes:
            if self._nvm is None:
                return "this board has no nvm"
            if self.state in (DAMAGED, NEWER):
                return "nvm holds something else, which was kept"
            merged = merge(self._values, changes)
            size = sum(len(key) + len(value) + _ENTRY_BYTES for key, value in merged.items())
            if HEAD_BYTES + size + CRC_BYTES > len(self._nvm):
                return f"the saves need {size} bytes, and nvm has {len(self._nvm)}"
            record = _record(changes, self._crc)
            if self._appends and self._crc and self._free + len(record) <= len(self._nvm):
                trouble = self._write(self._free, record)
            else:
                trouble = self._write(0, _record(merged, b""))
            if trouble:
                return trouble
            self._values = merged
        for key in keys:
            del unsaved[key]
        return ""

    def _write(self, at: int, record: bytes) -> str:
        """Returns what went wrong, or nothing."""
        nvm = self._nvm
        assert nvm is not None
        # When starting over, the same assignment blanks the old log, as each one costs an erase.
        data = record + ERASED * (0 if at else min(self._free, len(nvm)) - len(record))
        try:
            nvm[at : at + len(data)] = data
        except RuntimeError as error:
            # What nvm holds is unknown now, so the next save writes all of it.
            self._crc = b""
            self._free = len(nvm)
            return str(error) or "nvm refused it"
        self.state = SAVED
        self._crc = record[-CRC_BYTES:]
        self._free = at + len(record)
        return ""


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
