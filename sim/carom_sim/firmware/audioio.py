"""Sound through the chip's DAC."""

from carom_sim.hardware.parts import current_hardware

from ._arguments import within
from ._audio import Output
from ._pins import Pin, free_pin

__all__ = ["AudioOut"]

_chip = current_hardware.get().board.chip


def _check_dac(pin: Pin, name: str) -> None:
    if free_pin(pin, name)._id not in _chip.dac_pins:
        raise ValueError(f"Invalid {name} pin")


class AudioOut(Output):
    def __init__(
        self, left_channel: Pin, *, right_channel: Pin | None = None, quiescent_value: int = 0x8000
    ) -> None:
        _check_dac(left_channel, "left_channel")
        if right_channel is not None:
            _check_dac(right_channel, "right_channel")
        if left_channel is right_channel:
            raise ValueError("left_channel and right_channel must be different")
        within(quiescent_value, 0, 0xFFFF, "quiescent_value")
        super().__init__((left_channel,), right_channel)
