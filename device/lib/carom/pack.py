"""Reads level packs, a level at a time. docs/maps.md gives the format."""

from micropython import const

from carom._check import check
from carom.level import Level
from carom.maze import MAX_SIDE, Maze

try:
    from typing import BinaryIO
except ImportError:
    pass

_VERSION = const(1)
_COUNT_AT = const(5)
_INDEX_AT = const(9)


class PackError(ValueError):
    """The data is not a level pack, or is damaged."""


class Pack:
    """The levels in `source`: bytes, or a seekable binary file that stays open meanwhile.

    The header and the length are checked now, and each level when it is read.
    """

    def __init__(self, source: "bytes | bytearray | memoryview | BinaryIO") -> None:
        self._source = source
        if isinstance(source, (bytes, bytearray, memoryview)):
            self._size = len(source)
        else:
            self._size = source.seek(0, 2)
        if self._size < 4 or self._read(0, 4) != b"CRMP":
            raise PackError("not a level pack")
        version = self._read(4, 1)[0]
        if version != _VERSION:
            raise PackError(f"pack version {version} is unknown: damaged, or needs a newer Carom")
        self._count = self._number(_COUNT_AT)
        size = self._number(_INDEX_AT + 4 * self._count)
        if size != self._size:
            raise PackError(f"pack is damaged: {self._size} bytes long, not {size}")
        if not self._count:
            raise PackError("pack has no levels")

    def __len__(self) -> int:
        return self._count

    def name(self, index: int) -> str:
        """The name of a level, without building its maze."""
        return self._record(index).text()

    def level(self, index: int) -> Level:
        """A new copy of a level. They count from 0."""
        record = self._record(index)
        level = Level(record.text(), record.maze())
        for _ in range(record.count()):
            kind, column, row = record.take(3)
            if not (32 < kind < 127 and column < level.maze.width and row < level.maze.height):
                raise record.damaged()
            level.markers.append((chr(kind), column, row))
        while record.at < record.end:
            key = record.text()
            level.settings[key] = record.text()
        return level

    def _record(self, index: int) -> "_Record":
        entry = _INDEX_AT + 4 * check("index", index, 0, self._count - 1)
        start = self._number(entry)
        return _Record(self._read(start, self._number(entry + 4) - start), index)

    def _number(self, at: int) -> int:
        low, middle, high, parity = self._read(at, 4)
        if low ^ middle ^ high ^ parity != 0xFF:
            raise PackError("pack is damaged: bad index")
        return low | middle << 8 | high << 16

    def _read(self, at: int, length: int) -> bytes:
        source = self._source
        if 0 <= length <= self._size - at:
            if isinstance(source, (bytes, bytearray, memoryview)):
                return bytes(source[at : at + length])
            source.seek(at)
            data = source.read(length)
            if len(data) == length:
                return data
        raise PackError("pack is damaged: cut short")


class _Record:
    """One level's bytes, checked against their CRC and then read from the front."""

    def __init__(self, data: bytes, index: int) -> None:
        self._data = data
        self._index = index
        self.at = 0
        self.end = len(data) - 2
        # CRC-16 with the polynomial 0x1021, a byte at a time. CRC-32 would need long ints.
        crc = 0xFFFF
        for at in range(self.end):
            mixed = crc >> 8 ^ data[at]
            mixed ^= mixed >> 4
            crc = (crc << 8 ^ mixed << 12 ^ mixed << 5 ^ mixed) & 0xFFFF
        if self.end < 0 or crc != data[-2] | data[-1] << 8:
            raise self.damaged()

    def damaged(self) -> PackError:
        return PackError(f"pack is damaged in level {self._index + 1}")

    def take(self, length: int) -> bytes:
        self.at += length
        if self.at > self.end:
            raise self.damaged()
        return self._data[self.at - length : self.at]

    def count(self) -> int:
        low, high = self.take(2)
        return low | high << 8

    def text(self) -> str:
        try:
            return str(self.take(self.count()), "utf-8")
        except UnicodeError:
            raise self.damaged() from None

    def maze(self) -> Maze:
        width, height = self.take(2)
        if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
            raise self.damaged()
        packed = self.take((width * height + 3) >> 2)
        walls = bytearray(width * height)
        # Only right and down walls are stored. The maze gives them to the neighbours.
        for tile in range(len(walls)):
            walls[tile] = (packed[tile >> 2] >> (tile & 3) * 2 & 3) << 2
        maze = object.__new__(Maze)
        maze._adopt(width, walls)
        return maze
