"""The board in the player's hands."""

from __future__ import annotations

import os

import board
import microcontroller
from displayio import Group

from carom_handheld.buttons import open_buttons
from carom_handheld.clock import Clock
from carom_handheld.profiles import OWN_BOARD_FILE, PROFILES, Profile
from carom_handheld.saves import Saves
from carom_handheld.sound import Sound
from carom_handheld.tilt import Tilt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


class BoardError(Exception):
    """Carom cannot run here. Its arguments are a title, a cause, and the display or None."""


class Handheld:
    """A board's display, buttons, tilt, sound, saves and clock.

    A game's loop asks `clock.wait()` how many ticks are due, calls `tick` in each of them, and
    then calls `display.refresh()`, which sends only the areas that changed.
    """

    def __init__(self, profile: Profile, display: BusDisplay) -> None:
        # Automatic refresh runs between bytecodes, and would show half-moved scenes.
        display.auto_refresh = False
        self.profile = profile
        self.display = display
        self.saves = Saves(microcontroller.nvm, os.uname().sysname.lower().startswith("rp2"))
        self.buttons = open_buttons(profile)
        self.tilt = Tilt(profile, self.buttons)
        self.sound = Sound(profile, self.saves.get("sound"))
        self.clock = Clock()

    def tick(self) -> None:
        """Poll the buttons and keep a tune going. A game that uses `tilt` polls that itself."""
        self.buttons.poll()
        self.sound.tick()

    def show(self, scene: Group) -> None:
        """Draw a new or much changed scene. That is slow, so the game is not owed the time."""
        # A new root is drawn in one pass. Changed layers would be drawn one by one, overlaps twice.
        self.display.root_group = None  # type: ignore[assignment]
        self.display.root_group = scene
        self.display.refresh()
        self.clock.restart()

    def wait_for(self, buttons: int) -> int:
        """Wait for a press of any of a mask of buttons, and return which. Earlier ones are lost."""
        self.buttons.poll()
        while True:
            self.clock.wait()
            self.tick()
            if self.buttons.pressed & buttons:
                return self.buttons.pressed & buttons


def open_handheld() -> Handheld:
    """This board, by the user's own profile or else by ours. Raises BoardError."""
    if OWN_BOARD_FILE in (name.lower() for name in os.listdir("/")):
        from carom_handheld.own_board import open_own_board

        return open_own_board()
    profile = PROFILES.get(board.board_id)
    display = getattr(board, "DISPLAY", None)
    if profile is None or display is None:
        cause = (
            f"Carom has no profile for {board.board_id}. Describe its wiring in "
            f"{OWN_BOARD_FILE} beside code.py: see docs/boards.md."
        )
        raise BoardError("Unknown board", cause, display)
    return Handheld(profile, display)
