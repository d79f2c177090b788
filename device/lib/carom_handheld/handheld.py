"""The board in the player's hands. `opening` makes it."""

from __future__ import annotations

from carom_handheld.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from displayio import Group

    from carom_handheld.buttons import Buttons
    from carom_handheld.saves import Saves
    from carom_handheld.sound import Sound
    from carom_handheld.tilt import Tilt


class Handheld:
    """A board's display, buttons, tilt, sound, saves and clock.

    A game's loop asks `clock.wait()` how many ticks are due, calls `tick` in each of them, and
    then calls `display.refresh()`, which sends only the areas that changed.
    """

    def __init__(
        self,
        display: BusDisplay,
        labels: tuple[str, str, str],
        buttons: Buttons,
        tilt: Tilt,
        sound: Sound,
        saves: Saves,
    ) -> None:
        # Automatic refresh runs between bytecodes, and would show half-moved scenes.
        display.auto_refresh = False
        self.display = display
        self.labels = labels
        self.buttons = buttons
        self.tilt = tilt
        self.sound = sound
        self.saves = saves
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
