"""Finding out which board this is, and opening its parts. None of it is needed again."""

from __future__ import annotations

import os

import board
import digitalio
import keypad
import microcontroller

from carom_handheld import BUTTONS
from carom_handheld.buttons import Buttons
from carom_handheld.handheld import Handheld
from carom_handheld.profiles import OWN_BOARD_FILE, PROFILES, BoardError, Profile
from carom_handheld.save_reader import open_saves
from carom_handheld.sound import Sound
from carom_handheld.tilt import Tilt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

# Scan about once a tick. The default, 20 ms, would add a frame of lag to some presses.
_SCAN_SECONDS = 0.015
# Presses and releases kept while the board is busy. The default, 64, takes 290 bytes more.
_EVENTS = 16


def open_handheld() -> Handheld:
    """This board, by the user's own profile or else by ours. Raises BoardError."""
    if OWN_BOARD_FILE in (name.lower() for name in os.listdir("/")):
        from carom_handheld.own_board import open_own_board

        return open_own_board(assemble)
    profile = PROFILES.get(board.board_id)
    display = getattr(board, "DISPLAY", None)
    if profile is None or display is None:
        cause = (
            f"Carom has no profile for {board.board_id}. Describe its wiring in "
            f"{OWN_BOARD_FILE} beside code.py: see docs/boards.md."
        )
        raise BoardError("Unknown board", cause, display)
    return assemble(profile, display)


def assemble(profile: Profile, display: BusDisplay) -> Handheld:
    """The handheld that `profile` describes."""
    saves = open_saves(microcontroller.nvm, os.uname().sysname.lower().startswith("rp2"))
    buttons = _open_buttons(profile)
    tilt = Tilt(profile, buttons)
    sound = Sound(profile, saves.get("sound"))
    handheld = Handheld(display, profile.labels, buttons, tilt, sound, saves)
    handheld.takes_pixels = profile.direct_pixels
    if profile.gain:
        handheld.gain = pin = digitalio.DigitalInOut(getattr(board, profile.gain))
        pin.pull = digitalio.Pull.UP
    return handheld


def _open_buttons(profile: Profile) -> Buttons:
    stick = None
    if profile.stick:
        from carom_handheld.stick import Stick

        stick = Stick(*profile.stick)
    pairs = profile._keys()
    if not profile.shift_register:
        pins = [getattr(board, str(pin)) for pin, _ in pairs]
        keys = keypad.Keys(
            pins, value_when_pressed=False, pull=True, interval=_SCAN_SECONDS, max_events=_EVENTS
        )
        return Buttons(keys, [BUTTONS[button] for _, button in pairs], stick)

    wiring = [0] * (max(int(bit) for bit, _ in pairs) + 1)
    for bit, button in pairs:
        wiring[int(bit)] = BUTTONS[button]
    clock, data, latch = (getattr(board, pin) for pin in profile.shift_register)
    register = keypad.ShiftRegisterKeys(
        clock=clock,
        data=data,
        latch=latch,
        key_count=len(wiring),
        value_when_pressed=True,
        interval=_SCAN_SECONDS,
        max_events=_EVENTS,
    )
    return Buttons(register, wiring, stick)
