"""The bytes that outlast a power cut."""

from carom_sim.hardware.parts import current_hardware

from ._arguments import buffer_of, within
from ._pins import Native

__all__ = ["ByteArray"]

_flash = current_hardware.get().flash


class ByteArray(Native):
    """Not a buffer, and not iterable: take a slice first."""

    __iter__ = None

    def __len__(self) -> int:
        return len(_flash.data)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        if isinstance(index, slice):
            start, stop = self._bounds(index)
            return _flash.data[start:stop]
        return _flash.data[self._place(index)]

    def __setitem__(self, index: int | slice, value: object) -> None:
        if not isinstance(index, slice):
            _flash.write(self._place(index), bytes([within(value, 0, 255, "bytes")]))
            return
        start, stop = self._bounds(index)
        try:
            view = None if isinstance(value, str) else buffer_of(value)
        except TypeError:
            view = None
        if view is None:
            raise NotImplementedError("array/bytes required on right side")
        if view.nbytes != stop - start:
            raise ValueError("Slice and value different lengths.")
        if view.itemsize != 1:
            raise ValueError("Array values should be single bytes.")
        _flash.write(start, view.tobytes())

    def __delitem__(self, index: int | slice) -> None:
        raise TypeError("'ByteArray' object doesn't support item deletion")

    def _bounds(self, index: slice) -> tuple[int, int]:
        start, stop, step = index.indices(len(self))
        if step != 1:
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return start, max(start, stop)

    def _place(self, index: object) -> int:
        if not isinstance(index, int):
            raise TypeError(f"ByteArray indices must be integers, not {type(index).__name__}")
        if not -len(self) <= index < len(self):
            raise IndexError("ByteArray index out of range")
        return index % len(self)
