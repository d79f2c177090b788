"""The colours of a strip of LEDs: the base class of the neopixel library."""

# ruff: noqa: ANN401 (these take whatever device code passes)

from typing import Any

from ._arguments import position
from ._pins import Native

__all__ = ["PixelBuf"]

_PARTS = "RGBW"


class PixelBuf(Native):
    """Its state has mangled names, which leaves all others free for a subclass."""

    def __init__(
        self,
        size: int,
        *,
        byteorder: str = "BGR",
        brightness: float = 1.0,
        auto_write: bool = False,
        header: bytes | None = None,
        trailer: bytes | None = None,
    ) -> None:
        if "P" in byteorder:
            raise NotImplementedError("the simulator does not model DotStars")
        if sorted(byteorder) not in (sorted(_PARTS[:3]), sorted(_PARTS)):
            raise ValueError("Invalid byteorder")
        self.__order = byteorder
        self.__colors = [(0,) * len(byteorder)] * size
        self.__header, self.__trailer = bytes(header or b""), bytes(trailer or b"")
        self.__brightness = _unit(brightness)
        self.__auto_write = bool(auto_write)

    @property
    def bpp(self) -> int:
        return len(self.__order)

    @property
    def byteorder(self) -> str:
        return self.__order

    @property
    def auto_write(self) -> bool:
        return self.__auto_write

    @auto_write.setter
    def auto_write(self, value: object) -> None:
        self.__auto_write = bool(value)

    @property
    def brightness(self) -> float:
        return self.__brightness

    @brightness.setter
    def brightness(self, value: float) -> None:
        self.__brightness = _unit(value)
        self.__changed()

    def __len__(self) -> int:
        return len(self.__colors)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self.__colors[index])
        return self.__colors[position(index, len(self))]

    def __setitem__(self, index: Any, color: Any) -> None:
        if not isinstance(index, slice):
            self.__colors[position(index, len(self))] = self.__parts(color)
        else:
            count, bpp = len(self.__colors[index]), self.bpp
            if len(color) == count * bpp:
                color = [tuple(color[at : at + bpp]) for at in range(0, len(color), bpp)]
            if len(color) != count:
                raise ValueError(f"Unmatched number of items on RHS (expected {count})")
            self.__colors[index] = map(self.__parts, color)
        self.__changed()

    def fill(self, color: Any, /) -> None:
        self.__colors = [self.__parts(color)] * len(self)
        self.__changed()

    def show(self: Any) -> None:
        scale = int(self.__brightness * 256)
        places = [_PARTS.index(letter) for letter in self.__order]
        pixels = bytes(color[at] * scale // 256 for color in self.__colors for at in places)
        self._transmit(self.__header + pixels + self.__trailer)

    def __changed(self) -> None:
        if self.__auto_write:
            PixelBuf.show(self)

    def __parts(self, color: Any) -> tuple[int, ...]:
        if isinstance(color, int | float):
            color = (int(color) & 0xFFFFFF).to_bytes(3)
        if len(color) not in (3, 4):
            raise ValueError("color length must be 3-4")
        parts = tuple(int(part) & 0xFF for part in color)
        if len(parts) < self.bpp:  # A grey goes to the white LED.
            return (0, 0, 0, parts[0]) if len(set(parts)) == 1 else (*parts, 0)
        return parts[: self.bpp]


def _unit(value: float) -> float:
    return min(max(float(value), 0.0), 1.0)
