"""What MENU opens in Bounce: the volume and mute, with the meter below."""

from carom_arcade.bounce.view import View
from carom_handheld import LEFT, MENU, RIGHT, B
from carom_handheld.handheld import Handheld

# A run of changes is saved once: this long after the last, or when the panel closes.
_SAVE_TICKS = 120
_SAMPLE_TUNE = bytes((72, 4, 79, 8))


class Panel:
    """While open, it takes left, right and B from the game, which goes on."""

    def __init__(self, handheld: Handheld, view: View) -> None:
        self._handheld = handheld
        self._view = view
        self._open = False
        self._ticks_to_save = 0

    def tick(self, pressed: int) -> int:
        """Obey a mask of newly pressed buttons, and return those that are left for the game."""
        if pressed & MENU:
            self._open = not self._open
            self._view.toggle_panel()
            self._ticks_to_save = min(self._ticks_to_save, 1)
        if self._open and pressed:
            sound = self._handheld.sound
            if pressed & (LEFT | RIGHT | B):
                step = bool(pressed & RIGHT) - bool(pressed & LEFT)
                sound.adjust(sound.volume + step, bool(pressed & B) and not sound.muted)
                sound.play(_SAMPLE_TUNE)
                self._ticks_to_save = _SAVE_TICKS
            self._view.show_sound(sound.volume, sound.muted)
            pressed &= ~(LEFT | RIGHT | B)
        if self._ticks_to_save:
            self._ticks_to_save -= 1
            if not self._ticks_to_save:
                self._handheld.save_sound()
        return pressed
