"""Blips and tunes, as a game plays them."""

from __future__ import annotations

from micropython import const

from carom import ONE
from carom._check import check
from carom_draw.mistakes import mistake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from carom_handheld.sound import Sound as HardwareSound

_LOWEST_PITCH = const(24)
_HIGHEST_PITCH = const(108)
_ONE_PER_FULL = const(128)  # The hardware counts in 256ths, and the engine in 32768ths.


class Sound:
    """One voice, which never blocks. A pitch is a MIDI note: 60 is middle C, 72 the next C."""

    def __init__(self, hardware: HardwareSound) -> None:
        self._hardware = hardware

    def blip(self, pitch: int, loudness: int = ONE) -> None:
        """A short sound, with a loudness up to ONE. It gives way to a tune."""
        check("pitch", pitch, _LOWEST_PITCH, _HIGHEST_PITCH)
        self._hardware.blip(pitch, int(loudness) // _ONE_PER_FULL)

    def play(self, tune: Sequence[int]) -> None:
        """Start a tune in place of any other: a pitch or 0 for a rest, its ticks, and so on."""
        if not isinstance(tune, (tuple, list, bytes)) or len(tune) % 2:
            raise mistake("tune", tune)
        for at in range(0, len(tune), 2):
            if tune[at]:
                check("each pitch in a tune", tune[at], _LOWEST_PITCH, _HIGHEST_PITCH)
            check("each note's ticks", tune[at + 1], 1, 600)
        self._hardware.play(tune)
