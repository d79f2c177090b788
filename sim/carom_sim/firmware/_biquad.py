"""synthio's filters, by the formulas of Robert Bristow-Johnson's Audio EQ Cookbook."""

import math
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from carom_sim.hardware.listener import AUDIO_RATE, FULL_SCALE

from ._arguments import of_type
from ._blocks import BlockInput, Check, Settings, block_input, current

FilterMode = Enum(
    "FilterMode", "LOW_PASS HIGH_PASS BAND_PASS NOTCH PEAKING_EQ LOW_SHELF HIGH_SHELF"
)
# The formulas divide by Q and A, and do not hold from half of the sample rate upwards.
_LEAST = 0.001
_HIGHEST_HERTZ = AUDIO_RATE * 0.49


@dataclass(eq=False)
class Biquad(Settings):
    mode: FilterMode
    frequency: BlockInput
    Q: BlockInput = 0.5**0.5
    A: BlockInput = None

    _CHECKS: ClassVar[dict[str, Check]] = {
        "mode": lambda value, name: of_type(value, FilterMode, name),
        **dict.fromkeys(("frequency", "Q", "A"), block_input),
    }

    def _apply(self, samples: list[int], memory: list[float]) -> list[int]:
        """`memory` carries a note's last two inputs and outputs from one block to the next."""
        b0, b1, b2, a0, a1, a2 = self._coefficients()
        x1, x2, y1, y2 = memory
        result = []
        for x0 in samples:
            y0 = (b0 * x0 + b1 * x1 + b2 * x2 - a1 * y1 - a2 * y2) / a0
            y0 = max(-FULL_SCALE, min(y0, FULL_SCALE))
            x1, x2, y1, y2 = x0, x1, y0, y1
            result.append(int(y0))
        memory[:] = x1, x2, y1, y2
        return result

    def _coefficients(self) -> tuple[float, ...]:
        angle = math.tau * current(self.frequency, 0, _HIGHEST_HERTZ) / AUDIO_RATE
        cosine, alpha = math.cos(angle), math.sin(angle) / 2 / current(self.Q, _LEAST)
        gain = current(self.A, _LEAST)
        if self.mode is FilterMode.PEAKING_EQ:
            top, bottom = alpha * gain, alpha / gain
            return 1 + top, -2 * cosine, 1 - top, 1 + bottom, -2 * cosine, 1 - bottom
        if self.mode in (FilterMode.LOW_SHELF, FilterMode.HIGH_SHELF):
            # A high shelf is a low shelf mirrored about a quarter of the sample rate.
            side = 1 if self.mode is FilterMode.LOW_SHELF else -1
            more, less, slope = gain + 1, gain - 1, 2 * math.sqrt(gain) * alpha
            top, bottom = more - less * side * cosine, more + less * side * cosine
            return (
                gain * (top + slope), 2 * gain * (less * side - more * cosine),
                gain * (top - slope),
                bottom + slope, -2 * (less * side + more * cosine), bottom - slope,
            )  # fmt: skip
        zeros = {
            FilterMode.LOW_PASS: ((1 - cosine) / 2, 1 - cosine, (1 - cosine) / 2),
            FilterMode.HIGH_PASS: ((1 + cosine) / 2, -1 - cosine, (1 + cosine) / 2),
            FilterMode.BAND_PASS: (alpha, 0, -alpha),
            FilterMode.NOTCH: (1, -2 * cosine, 1),
        }
        return *zeros[self.mode], 1 + alpha, -2 * cosine, 1 - alpha
