"""The state of the buttons, kept from `keypad`'s events without allocating."""

from __future__ import annotations

import keypad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_handheld.stick import Stick


class Buttons:
    """`held` and `pressed` are masks of buttons. `wiring` gives the button of each key number.

    `pressed` has the buttons that went down between the last two polls, even if they are up again.
    A `stick` acts as the d-pad.
    """

    def __init__(
        self,
        keys: keypad.Keys | keypad.ShiftRegisterKeys,
        wiring: list[int],
        stick: Stick | None = None,
    ) -> None:
        self.held = 0
        self.pressed = 0
        self.stick = stick
        self._keys = keys
        self._events = keys.events
        self._event = keypad.Event()
        self._wiring = wiring
        # A bit for each key rather than each button, since two keys may act as one button.
        self._keys_down = 0

    def poll(self) -> None:
        """Take in what has happened since the last poll. Call it once a tick."""
        self.pressed = 0
        if self._events.overflowed:
            self._start_over()
        event = self._event
        while self._events.get_into(event):
            if event.pressed:
                self._keys_down |= 1 << event.key_number
                self.pressed |= self._wiring[event.key_number]
            else:
                self._keys_down &= ~(1 << event.key_number)
            self._update_held()
        stick = self.stick
        if stick:
            before = stick.held
            stick.poll()
            if stick.held != before:
                self.pressed |= stick.held & ~before
                self._update_held()

    def _update_held(self) -> None:
        self.held = self.stick.held if self.stick else 0
        for number in range(len(self._wiring)):
            if self._keys_down >> number & 1:
                self.held |= self._wiring[number]

    def _start_over(self) -> None:
        # A release may have been dropped, which would leave a button stuck. After the reset,
        # the keys that really are down report a press again.
        self._events.clear()
        self._keys_down = 0
        self._update_held()
        self._keys.reset()
