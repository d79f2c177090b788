"""Sound as fast pulses on a digital pin."""

from carom_sim.hardware.chips import pwm_slice

from ._arguments import within
from ._audio import Output
from ._pins import Pin, backlight_timer, free_pin

__all__ = ["PWMAudioOut"]


class PWMAudioOut(Output):
    def __init__(
        self, left_channel: Pin, *, right_channel: Pin | None = None, quiescent_value: int = 0x8000
    ) -> None:
        timer = pwm_slice(free_pin(left_channel, "left_channel")._id)
        if timer is None:
            raise ValueError("Invalid pin")
        if right_channel and pwm_slice(free_pin(right_channel, "right_channel")._id) != timer:
            raise ValueError("Pins must share PWM slice")
        if timer == backlight_timer():
            raise RuntimeError("All timers in use")
        within(quiescent_value, 0, 0xFFFF, "quiescent_value")
        super().__init__((left_channel,), right_channel)
