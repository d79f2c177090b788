"""The image of a CIRCUITPY drive: FAT16 with long names, written once and in order."""

import struct
from collections.abc import Mapping
from typing import TypeAlias

from carom_tools.errors import InputError

_Folder: TypeAlias = dict[str, "bytes | _Folder"]

_SECTOR = 512
_SECTORS = 15 * 2048  # What the firmware leaves of the PicoSystem's 16 MB.
_CLUSTER = 2 * _SECTOR
_FAT_SECTORS = 60
_ROOT_ENTRIES = 512
_ENTRY = struct.Struct("<11sB12xHHI")  # short name, attributes, date, first cluster, size
_ROOT_BYTES = _ROOT_ENTRIES * _ENTRY.size
_DATA_BYTES = (_SECTORS - 1 - _FAT_SECTORS) * _SECTOR - _ROOT_BYTES
_END_OF_CHAIN = 0xFFFF
_IS_LABEL, _IS_LONG_NAME, _IS_FOLDER, _IS_FILE = 0x08, 0x0F, 0x10, 0x20
_LAST_PIECE = 0x40
_PIECE_BYTES = 26
_NEW_YEAR_2000 = 20 << 9 | 1 << 5 | 1
_LABEL = b"CIRCUITPY  "
_FORBIDDEN = frozenset('"*:<>?\\|\x7f') | frozenset(map(chr, range(32)))


def drive_image(files: Mapping[str, bytes]) -> bytes:
    """The used part of a drive that holds `files`, whose keys are paths such as `lib/a.py`."""
    volume = _Volume()
    root = _ENTRY.pack(_LABEL, _IS_LABEL, _NEW_YEAR_2000, 0, 0) + volume.store(_tree(files), 0)
    if len(root) > _ROOT_BYTES:
        raise InputError("the top folder of the drive has too many files; move some to a folder")
    table = struct.pack(f"<{len(volume.table)}H", *volume.table)
    return b"".join(
        (
            _boot_sector(),
            table.ljust(_FAT_SECTORS * _SECTOR, b"\0"),
            root.ljust(_ROOT_BYTES, b"\0"),
            volume.data,
        )
    )


class _Volume:
    def __init__(self) -> None:
        self.table = [0xFFF8, _END_OF_CHAIN]
        self.data = bytearray()

    def store(self, folder: _Folder, own_cluster: int) -> bytes:
        """Store all that is in `folder`, and return its directory entries."""
        entries = bytearray()
        for number, (name, content) in enumerate(folder.items()):
            # The firmware goes by long names, so a short one only has to be unique.
            short = f"~{number}".ljust(11).encode()
            if isinstance(content, bytes):
                kind, size, cluster = _IS_FILE, len(content), self._reserve(len(content))
                self._fill(cluster, content)
            else:
                kind, size, cluster = _IS_FOLDER, 0, self._store_subfolder(content, own_cluster)
            entries += _long_name(name, short)
            entries += _ENTRY.pack(short, kind, _NEW_YEAR_2000, cluster, size)
        return bytes(entries)

    def _store_subfolder(self, folder: _Folder, parent_cluster: int) -> int:
        names = sum(len(_long_name(name, b"")) for name in folder)
        cluster = self._reserve(names + (len(folder) + 2) * _ENTRY.size)
        own = _ENTRY.pack(b".".ljust(11), _IS_FOLDER, _NEW_YEAR_2000, cluster, 0)
        parent = _ENTRY.pack(b"..".ljust(11), _IS_FOLDER, _NEW_YEAR_2000, parent_cluster, 0)
        self._fill(cluster, own + parent + self.store(folder, cluster))
        return cluster

    def _reserve(self, size: int) -> int:
        """The first of a run of clusters that holds `size` bytes. An empty file has cluster 0."""
        if not size:
            return 0
        first, count = len(self.table), -(-size // _CLUSTER)
        if len(self.data) + count * _CLUSTER > _DATA_BYTES:
            raise InputError(f"the files do not fit the board's drive of {_DATA_BYTES:,} bytes")
        self.table += [*range(first + 1, first + count), _END_OF_CHAIN]
        self.data += bytes(count * _CLUSTER)
        return first

    def _fill(self, cluster: int, content: bytes) -> None:
        start = (cluster - 2) * _CLUSTER
        self.data[start : start + len(content)] = content


def _tree(files: Mapping[str, bytes]) -> _Folder:
    root: _Folder = {}
    for path, content in files.items():
        *parents, name = path.split("/")
        folder = root
        for parent in parents:
            inner = folder.get(parent)
            if not isinstance(inner, dict):
                _check_name(parent, folder, path)
                inner = folder[parent] = {}
            folder = inner
        _check_name(name, folder, path)
        folder[name] = bytes(content)
    return root


def _check_name(name: str, folder: _Folder, path: str) -> None:
    too_long = len(_utf16(name)) > 2 * 255
    if not name or too_long or name[-1] in ". " or not _FORBIDDEN.isdisjoint(name):
        raise InputError(f"{path}: a board's drive cannot hold the name {name!r}")
    for other in folder:
        if other.lower() == name.lower():
            raise InputError(f"{path}: on a board's drive, {name!r} clashes with {other!r}")


def _utf16(name: str) -> bytes:
    return name.encode("utf-16-le", "surrogatepass")


def _long_name(name: str, short: bytes) -> bytes:
    """The entries that spell `name`. They stand before the short entry, last piece first."""
    checksum = 0
    for byte in short:
        checksum = ((checksum >> 1 | checksum << 7) + byte) & 0xFF
    text = _utf16(name)
    count = -(-len(text) // _PIECE_BYTES)
    text = (text + b"\0\0").ljust(count * _PIECE_BYTES, b"\xff")
    entries = bytearray()
    for number in range(count, 0, -1):
        piece = text[(number - 1) * _PIECE_BYTES : number * _PIECE_BYTES]
        order = number | _LAST_PIECE if number == count else number
        entries += struct.pack(
            "<B10sBxB12s2x4s", order, piece[:10], _IS_LONG_NAME, checksum, piece[10:22], piece[22:]
        )
    return bytes(entries)


def _boot_sector() -> bytes:
    fields = (
        ("3s", b"\xeb\x3c\x90"),  # a jump, by which a boot sector is known
        ("8s", b"MSDOS5.0"),
        ("H", _SECTOR),
        ("B", _CLUSTER // _SECTOR),
        ("H", 1),  # sectors before the table
        ("B", 1),  # copies of the table
        ("H", _ROOT_ENTRIES),
        ("H", _SECTORS),
        ("B", 0xF8),  # a fixed disk
        ("H", _FAT_SECTORS),
        ("H", 32),  # sectors a track
        ("H10x", 2),  # heads
        ("B4x", 0x29),  # a label and a type follow
        ("11s", _LABEL),
        ("8s448x", b"FAT16   "),
        ("H", 0xAA55),
    )
    return b"".join(struct.pack("<" + layout, value) for layout, value in fields)
