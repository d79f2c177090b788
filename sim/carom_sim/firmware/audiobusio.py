"""Sound over I2S."""

from carom_sim.hardware.chips import gpio_number
from carom_sim.hardware.parts import current_hardware

from ._audio import Output
from ._pins import Pin, free_pin

__all__ = ["I2SOut"]

_chip = current_hardware.get().board.chip


class I2SOut(Output):
    def __init__(
        self,
        bit_clock: Pin,
        word_select: Pin,
        data: Pin,
        *,
        main_clock: Pin | None = None,
        left_justified: bool = False,
    ) -> None:
        pins = (
            free_pin(bit_clock, "bit_clock"),
            free_pin(word_select, "word_select"),
            free_pin(data, "data"),
        )
        if main_clock is not None:
            raise NotImplementedError("main_clock")
        if _chip.is_rp:
            first, second = gpio_number(bit_clock._id), gpio_number(word_select._id)
            if first is None or second not in (first - 1, first + 1):
                raise ValueError("Bit clock and word select must be sequential GPIO pins")
        else:
            names = ("bit_clock", "word_select", "data")
            for name, pin, allowed in zip(names, pins, _chip.i2s_pins, strict=True):
                if pin._id not in allowed:
                    raise ValueError(f"Invalid {name} pin")
        super().__init__(pins)
