"""An analog stick, both as a position and as a d-pad."""

import board
from analogio import AnalogIn
from micropython import const

from carom_handheld import DOWN, FULL, LEFT, RIGHT, UP

# In the units of AnalogIn. A stick neither returns to the exact centre nor reaches the very end.
_CENTRE = const(32768)
_DEAD_ZONE = const(4096)
_TRAVEL = const(26624)

# Of FULL. The gap between the two keeps a trembling thumb from pressing again and again.
_PRESS = const(120)
_RELEASE = const(70)


class Stick:
    """`x` and `y` run from -FULL to FULL, rightward and downward. `held` is a mask of buttons."""

    def __init__(self, x_pin: str, y_pin: str) -> None:
        self.x = 0
        self.y = 0
        self.held = 0
        self._across = AnalogIn(getattr(board, x_pin))
        self._down = AnalogIn(getattr(board, y_pin))

    def poll(self) -> None:
        self.x = _position(self._across.value)
        self.y = _position(self._down.value)
        self.held = self._direction(self.x, LEFT, RIGHT) | self._direction(self.y, UP, DOWN)

    def _direction(self, position: int, low: int, high: int) -> int:
        button = low if position < 0 else high
        return button if abs(position) >= (_RELEASE if self.held & button else _PRESS) else 0


def _position(value: int) -> int:
    size = min(max(abs(value - _CENTRE) - _DEAD_ZONE, 0) * FULL // _TRAVEL, FULL)
    return -size if value < _CENTRE else size
