"""What differs from board to board, as data. Pins are named as attributes of `board`."""

import board
import keypad

from carom_handheld import DOWN, LEFT, MENU, RIGHT, UP, A, B

# Scan about once a tick. The default, 20 ms, would add a frame of lag to some presses.
_SCAN_SECONDS = 0.015


class Pins:
    """Buttons that each pull a pin of their own low. `wiring` pairs pin names with buttons."""

    def __init__(self, *wiring: tuple[str, int]) -> None:
        self.pins = tuple(pin for pin, _ in wiring)
        self.buttons = tuple(button for _, button in wiring)

    def open(self) -> keypad.Keys:
        pins = [getattr(board, pin) for pin in self.pins]
        return keypad.Keys(pins, value_when_pressed=False, pull=True, interval=_SCAN_SECONDS)


class ShiftRegister:
    """Buttons behind a shift register, which gives `buttons` in order, high when pressed."""

    def __init__(self, *, clock: str, data: str, latch: str, buttons: tuple[int, ...]) -> None:
        self.pins = (clock, data, latch)
        self.buttons = buttons

    def open(self) -> keypad.ShiftRegisterKeys:
        clock, data, latch = (getattr(board, pin) for pin in self.pins)
        return keypad.ShiftRegisterKeys(
            clock=clock,
            data=data,
            latch=latch,
            key_count=len(self.buttons),
            value_when_pressed=True,
            interval=_SCAN_SECONDS,
        )


class Profile:
    """One board: how its `keys` are wired, and what is printed on the one that acts as MENU."""

    def __init__(self, *, keys: "Pins | ShiftRegister", menu_name: str = "MENU") -> None:
        self.keys = keys
        self.menu_name = menu_name


# By `board.board_id`.
PROFILES = {
    "pybadge": Profile(
        keys=ShiftRegister(
            clock="BUTTON_CLOCK",
            data="BUTTON_OUT",
            latch="BUTTON_LATCH",
            buttons=(B, A, MENU, MENU, RIGHT, DOWN, UP, LEFT),
        ),
        menu_name="START",
    ),
    "pimoroni_picosystem": Profile(
        keys=Pins(
            ("SW_UP", UP),
            ("SW_DOWN", DOWN),
            ("SW_LEFT", LEFT),
            ("SW_RIGHT", RIGHT),
            ("SW_A", A),
            ("SW_B", B),
            ("SW_X", MENU),
            ("SW_Y", MENU),
        ),
        menu_name="Y",
    ),
}
