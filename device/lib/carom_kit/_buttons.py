"""The buttons, as a game sees them in one tick."""

from micropython import const

from carom_draw import mistake
from carom_handheld import DOWN, LEFT, MENU, RIGHT, UP, A, B

# A held button first repeats after this many ticks, and then at every sixth.
_REPEAT_DELAY = const(20)
_REPEAT_TICKS = const(6)


class Button:
    """`pressed` and `released` are true for one tick, and `held` for all between.

    `repeated` is true at the press and then ten times a second, as a keyboard's key repeats.
    `ticks` counts how long the button has been held. It keeps that count in the tick of release.
    """

    def __init__(self, bit: int) -> None:
        self._bit = bit
        self._reset()

    def __bool__(self) -> bool:
        raise mistake("buttons")

    def _reset(self) -> None:
        self.pressed = self.held = self.released = self.repeated = False
        self.ticks = 0

    def _update(self, is_pressed: bool, is_held: bool) -> None:
        self.released = not is_held and (self.held or is_pressed)
        self.pressed = is_pressed
        self.held = is_held
        if is_pressed:
            self.ticks = 1
        elif is_held:
            self.ticks += 1
        elif not self.released:
            self.ticks = 0
        waited = self.ticks - 1 - _REPEAT_DELAY
        self.repeated = is_pressed or (is_held and waited >= 0 and not waited % _REPEAT_TICKS)


class Buttons:
    """`up`, `down`, `left`, `right`, `a` and `b`. The kit keeps MENU for the pause.

    `x` and `y` are the d-pad as -1, 0 or 1, rightward and downward.
    """

    def __init__(self) -> None:
        self._all = [Button(bit) for bit in (UP, DOWN, LEFT, RIGHT, A, B, MENU)]
        self.up, self.down, self.left, self.right, self.a, self.b, self._menu = self._all
        self.x = self.y = 0
        self._ignored = 0
        # The buttons that were down in the last tick, and in the one before.
        self._recent = self._earlier = 0

    def _update(self, held: int, pressed: int) -> None:
        """Take in masks from the hardware. Buttons that have been idle for a while cost nothing."""
        self._ignored &= held & ~pressed
        held &= ~self._ignored
        busy = held | pressed | self._recent | self._earlier
        if not busy:
            return
        self._earlier = self._recent
        self._recent = held | pressed
        for button in self._all:
            bit = button._bit
            if busy & bit:
                button._update(pressed & bit > 0, held & bit > 0)
        self.x = self.right.held - self.left.held
        self.y = self.down.held - self.up.held

    def _forget(self) -> None:
        """A dialog has opened or closed. A and B must be let go before they count again."""
        self._ignored = A | B
        self.a._reset()
        self.b._reset()
