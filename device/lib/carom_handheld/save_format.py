"""The records that hold the saves. docs/saves.md has the format."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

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


def size_of(values: dict[bytes, bytes]) -> int:
    """The length of a record with these values, which may be too many to make one."""
    body = sum(len(name) + len(value) + _ENTRY_BYTES for name, value in values.items())
    return HEAD_BYTES + body + CRC_BYTES


def record_of(values: dict[bytes, bytes], previous_crc: bytes) -> bytes:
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


def names_in(values: dict[bytes, bytes], changes: dict[bytes, bytes]) -> list[str]:
    names = []
    for key in merge(values, changes):
        try:
            names.append(key.decode())
        except UnicodeError:
            pass
    return names
