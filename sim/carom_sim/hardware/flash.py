"""The block of flash behind `microcontroller.nvm`, and what a power cut does to it."""

from carom_sim.hardware.chips import Chip
from carom_sim.hardware.clock import Clock, PowerOff

_BLANK = b"\xff"


def blank_nvm(chip: Chip) -> bytearray:
    return bytearray(_BLANK * chip.nvm_bytes)


class Flash:
    def __init__(self, chip: Chip, clock: Clock, data: bytearray | None) -> None:
        if data is not None and not isinstance(data, bytearray):
            raise TypeError(f"nvm must be a bytearray, not {type(data).__name__}")
        if data is not None and len(data) != chip.nvm_bytes:
            raise ValueError(f"nvm must be {chip.nvm_bytes} bytes on this board, not {len(data)}")
        self.data = blank_nvm(chip) if data is None else data
        self.writes = 0
        self.erases = 0
        # If set, the power fails once the next write has programmed this many bytes.
        self.cut_after_bytes: int | None = None
        self._chip = chip
        self._clock = clock

    def write(self, start: int, values: bytes) -> None:
        if self._clock.stopped:
            raise PowerOff  # A `finally` block does not run on a board that has no power.
        self.writes += 1
        end = start + len(values)
        # An RP chip writes straight into blank bytes. Any other write erases and rewrites them all.
        if not self._chip.is_rp or self.data[start:end].strip(_BLANK):
            start, values = 0, bytes(self.data[:start] + values + self.data[end:])
            self.data[:] = blank_nvm(self._chip)
            self.erases += 1
        programmed = values[: self.cut_after_bytes]
        self.data[start : start + len(programmed)] = programmed
        if self.cut_after_bytes is not None:
            self._clock.stop()
            raise PowerOff
