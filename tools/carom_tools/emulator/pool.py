"""The firmware's pool of RAM, from which CircuitPython's heap takes a new area each time it grows.

The pool belongs to a TLSF allocator (lib/tlsf in CircuitPython), and this file edits its tables.
Blocks lie end to end, and a block of no size marks the end. Each free block is also in a list of
blocks of about its size, and two levels of bits say which of those lists have any.
"""

from carom_tools.emulator.errors import FirmwareError

_RAM = 0x2000_0000
_WORD = 4
# The words of a block. The first holds the address of the block before, if that one is free.
_BEFORE, _SIZE, _NEXT_FREE, _PREVIOUS_FREE, _HEADER_WORDS = range(5)
_IS_FREE, _BEFORE_IS_FREE, _FLAGS = 1, 2, 3
# The words of the allocator's own record. It begins with a block that stands for "no block".
_SHAPE, _RECORD_SIZE, _ROW_BITS, _COLUMN_BITS, _LISTS, _RECORD_WORDS = range(_HEADER_WORDS, 10)


class Pool:
    """Moves the pool's end, so that the firmware sees a chip with less RAM."""

    def __init__(self, memory: memoryview) -> None:
        self._words = memory.cast("I")
        self._record = self._find_record()
        shape = self._get(self._record, _SHAPE)
        self._column_shift = shape >> 20 & 7
        self._small_size = shape >> 23 & 0xFF
        self._end = self._true_end = self._find_end()

    def shrink(self, amount: int) -> int:
        """Lower `gc.mem_free` by as much of `amount` as the pool can, and return by how much.

        The firmware rounds a free block's size down to a step of up to 8 KB, so the figure moves
        in those steps. A negative amount gives RAM back, as far as the chip has it.
        """
        last, size = self._end, 0
        if self._get(last, _SIZE) & _BEFORE_IS_FREE:
            last = self._get(last, _BEFORE)
            size = self._get(last, _SIZE) & ~_FLAGS
            self._unlink(last, size)
        wanted = max(self._rounded(size) - amount, self._small_size)
        wanted += -wanted % self._step(wanted)
        new_size = min(wanted, self._true_end - last - _WORD)
        if new_size >= self._small_size or size:
            self._end = last + _WORD + new_size
            self._set(last, _SIZE, new_size | _IS_FREE)
            self._set(self._end, _BEFORE, last)
            self._set(self._end, _SIZE, _BEFORE_IS_FREE)
            self._link(last, new_size)
            return self._rounded(size) - self._rounded(new_size)
        return 0

    def _find_record(self) -> int:
        """The record is known by its two pointers, which lead to tables just after it."""
        for record in range(_RAM, _RAM + (len(self._words) - _RECORD_WORDS) * _WORD, _WORD):
            column_bits = record + _RECORD_WORDS * _WORD
            if self._get(record, _COLUMN_BITS) == column_bits:
                rows = self._get(record, _SHAPE) & 31
                if rows and self._get(record, _LISTS) == column_bits + rows * _WORD:
                    return record
        raise FirmwareError("the heap cannot be limited: this firmware keeps it in an unknown way")

    def _find_end(self) -> int:
        block = self._record + self._get(self._record, _RECORD_SIZE) - _WORD
        while size := self._get(block, _SIZE) & ~_FLAGS:
            block += _WORD + size
        return block

    def _step(self, size: int) -> int:
        return 1 << max(size, self._small_size).bit_length() - 1 - self._column_shift

    def _rounded(self, size: int) -> int:
        return size - size % self._step(size)

    def _list_for(self, size: int) -> int:
        """There is a row of lists for each power of two, with a column for each step in it."""
        row = max(0, size.bit_length() - self._small_size.bit_length())
        return (row << self._column_shift) + size // self._step(size)

    def _link(self, block: int, size: int) -> None:
        index = self._list_for(size)
        following = self._get(self._get(self._record, _LISTS), index)
        self._set(block, _NEXT_FREE, following)
        self._set(block, _PREVIOUS_FREE, self._record)
        self._set(following, _PREVIOUS_FREE, block)
        self._start_list(index, block)

    def _unlink(self, block: int, size: int) -> None:
        previous, following = self._get(block, _PREVIOUS_FREE), self._get(block, _NEXT_FREE)
        self._set(following, _PREVIOUS_FREE, previous)
        self._set(previous, _NEXT_FREE, following)
        if previous == self._record:
            self._start_list(self._list_for(size), following)

    def _start_list(self, index: int, block: int) -> None:
        record = self._record
        self._set(self._get(record, _LISTS), index, block)
        row, column = divmod(index, 1 << self._column_shift)
        column_bits = self._get(record, _COLUMN_BITS)
        self._set_bit(column_bits, row, column, block != record)
        self._set_bit(record, _ROW_BITS, row, self._get(column_bits, row) != 0)

    def _set_bit(self, address: int, word: int, bit: int, value: bool) -> None:
        self._set(address, word, self._get(address, word) & ~(1 << bit) | value << bit)

    def _get(self, address: int, word: int) -> int:
        return self._words[(address - _RAM) // _WORD + word]

    def _set(self, address: int, word: int, value: int) -> None:
        self._words[(address - _RAM) // _WORD + word] = value
