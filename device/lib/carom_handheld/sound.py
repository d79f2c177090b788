"""Blips and short tunes, with a volume and mute. Playing neither blocks nor allocates."""

from __future__ import annotations

from micropython import const

from carom_handheld import ONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from carom_handheld.profiles import Profile

_FIRST_VOLUME = const(3)
# Blips closer than this would blur into a buzz, so only a louder one may follow so soon.
_BLIP_TICKS = const(4)
_LOWEST_PITCH = const(24)
_HIGHEST_PITCH = const(108)
_SEQUENCES = (tuple, list, bytes)


class Sound:
    """One voice, or silence on a board with no speaker. Call `tick` once a tick.

    Pitches are MIDI note numbers: 69 is 440 Hz, and 12 more is an octave up.
    """

    MAX_VOLUME = 5

    def __init__(self, profile: Profile, saved: bytes) -> None:
        """`saved` is what `settings` once returned, or empty."""
        self._voice = self._amplifier = None
        if profile.speaker:
            from carom_handheld.speaker import open_amplifier, open_voice

            self._amplifier = open_amplifier(profile.amplifier) if profile.amplifier else None
            self._voice = open_voice(profile.speaker)
        self.muted = True
        self._tune: Sequence[int] = b""
        self._next = 0
        self._ticks_left = 0
        self._loudness = 0
        if len(saved) >= 2:
            self.adjust(saved[0], saved[1] != 0)
        else:
            self.adjust(_FIRST_VOLUME, False)

    def adjust(self, volume: int, muted: bool) -> None:
        """Set `volume`, kept within 1 to MAX_VOLUME in steps of 6 dB, and `muted`."""
        self.volume = max(1, min(volume, self.MAX_VOLUME))
        self._gain = 1 / (ONE << (self.MAX_VOLUME - self.volume))
        if self._voice and muted != self.muted:
            # The voice may click as it starts or stops, so the amplifier is off at that moment.
            if not muted:
                self._voice.start()
            if self._amplifier:
                self._amplifier.value = not muted
            if muted:
                self._voice.stop()
        self.muted = muted

    def settings(self) -> bytes:
        """The volume and mute, for saving."""
        return bytes((self.volume, int(self.muted)))

    def blip(self, pitch: int, loudness: int = ONE) -> None:
        """A short sound, with a loudness from 0 to ONE. It gives way to a tune."""
        _check_pitch(pitch)
        loudness = min(loudness, ONE)
        if not self._tune and loudness > self._loudness:
            self._loudness = loudness
            self._ticks_left = _BLIP_TICKS
            self._strike(pitch, loudness, False)

    def play(self, tune: Sequence[int]) -> None:
        """Start a tune at the next tick. It is pairs of a pitch, or 0 for a rest, and ticks."""
        if not (isinstance(tune, _SEQUENCES) and len(tune) % 2 == 0):
            raise ValueError(f"a tune is pitches and ticks in turn, as in (72, 6), not {tune!r}")
        for at in range(0, len(tune), 2):
            if tune[at]:
                _check_pitch(tune[at])
            if not (isinstance(tune[at + 1], int) and tune[at + 1] > 0):
                raise ValueError(f"a note's ticks must be 1 or more, not {tune[at + 1]!r}")
        self._tune = tune
        self._next = self._ticks_left = 0

    def hush(self) -> None:
        """End the note that is sounding. Call this before slow work, or a buzzer would drone."""
        if self._voice:
            self._voice.damp()

    def silence(self) -> None:
        """As `hush`, and drop the rest of the tune."""
        self.play(b"")
        self._loudness = 0
        self.hush()

    def tick(self) -> None:
        if self._voice:
            self._voice.tick()
        if self._ticks_left > 1:
            self._ticks_left -= 1
            return
        self._ticks_left = self._loudness = 0
        tune = self._tune
        if not tune:
            return
        self.hush()
        at = self._next
        if at + 1 >= len(tune):
            self._tune = b""
            return
        self._next = at + 2
        self._ticks_left = tune[at + 1]
        if tune[at]:
            self._strike(tune[at], ONE, True)

    def _strike(self, pitch: int, loudness: int, ring: bool) -> None:
        if self._voice and not self.muted:
            self._voice.strike(pitch, loudness * self._gain, ring)


def _check_pitch(pitch: int) -> None:
    if not (isinstance(pitch, int) and _LOWEST_PITCH <= pitch <= _HIGHEST_PITCH):
        raise ValueError(f"a pitch is a MIDI note from 24 to 108, not {pitch!r}")
