"""The board in the player's hands."""

from busdisplay import BusDisplay
from displayio import Group

from carom_handheld.buttons import Buttons
from carom_handheld.clock import Clock
from carom_handheld.profiles import Profile


class Handheld:
    """A board's display, buttons and clock.

    A game's loop asks `clock.wait()` how many ticks are due, polls `buttons` in each of them, and
    then calls `display.refresh()`, which sends only the areas that changed.
    """

    def __init__(self, profile: Profile, display: BusDisplay) -> None:
        self.profile = profile
        self.display = display
        self.buttons = Buttons(profile.keys.open(), profile.keys.buttons)
        self.clock = Clock()
        # Automatic refresh runs between bytecodes, and would show half-moved scenes.
        display.auto_refresh = False

    def show(self, scene: Group) -> None:
        """Draw a new or much changed scene. That is slow, so the game is not owed the time."""
        # A new root is drawn in one pass. Changed layers would be drawn one by one, overlaps twice.
        self.display.root_group = None  # type: ignore[assignment]
        self.display.root_group = scene
        self.display.refresh()
        self.clock.restart()

    def wait_for(self, buttons: int) -> None:
        """Return when one of a mask of buttons is pressed. Earlier presses do not count."""
        self.buttons.poll()
        while True:
            self.clock.wait()
            self.buttons.poll()
            if self.buttons.pressed & buttons:
                return
