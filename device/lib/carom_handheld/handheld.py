"""The board in the player's hands. `opening` makes it."""

from __future__ import annotations

from carom_handheld.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from carom_handheld.buttons import Buttons
    from carom_handheld.saves import Saves
    from carom_handheld.sound import Sound
    from carom_handheld.tilt import Tilt


class Handheld:
    """A board's display, buttons, tilt, sound, saves and clock."""

    # The module carom_board, if there is one. It is held so that its pins and timers stay in use.
    board_file: object = None
    # The pin that sets the amplifier's gain, if there is one. It is held for the same reason.
    gain: object = None
    # Whether the profile says that pixels may be sent straight to the panel.
    takes_pixels = False

    def __init__(
        self,
        display: BusDisplay,
        labels: tuple[str, str, str],
        buttons: Buttons,
        tilt: Tilt,
        sound: Sound,
        saves: Saves,
    ) -> None:
        self.display = display
        self.labels = labels
        self.buttons = buttons
        self.tilt = tilt
        self.sound = sound
        self.saves = saves
        self.clock = Clock()

    def tick(self) -> None:
        """Poll the buttons and keep a tune going."""
        self.buttons.poll()
        self.sound.tick()
        self.tilt.is_stale = True
