"""Turns the samples that reach the speaker into a list of sounds that a test can read."""

from typing import NamedTuple

AUDIO_RATE = 22_050
FULL_SCALE = 32_767

# A step in pitch of more than this fraction, about half a semitone, starts a new sound.
_SAME_PITCH = 0.03
# A level that lasts this long is silence. A shorter one may be the top of a square wave.
_STEADY_SAMPLES = AUDIO_RATE // 100


class Sound(NamedTuple):
    """A stretch of sound at one pitch."""

    frame: int  # The first frame in which it was heard.
    frames: int
    frequency: float  # In Hz; 0 for a click that is too short to have a pitch.
    loudness: float  # At its peak, from 0 to 1.


class Listener:
    """Finds the pitch from the moments at which the wave rises through its middle."""

    def __init__(self) -> None:
        self.sounds: list[Sound] = []
        self._position = 0  # In samples.
        self._sounding = False
        self._last_rise: int | None = None
        self._was_high = True
        # How many whole cycles the latest sound has had, and how many samples they took.
        self._cycles = self._span = 0

    def interrupt(self) -> None:
        """The wave may jump now, so do not measure a cycle that spans this moment."""
        self._last_rise = None
        self._was_high = True

    def hear(self, frame: int, samples: list[int]) -> None:
        low, high = min(samples), max(samples)
        if low != high:
            self._note(frame, *self._count_cycles(samples, (low + high) // 2), high - low)
        elif low == 0 or len(samples) >= _STEADY_SAMPLES:
            self._sounding = False
            self.interrupt()
        self._position += len(samples)

    def _count_cycles(self, samples: list[int], middle: int) -> tuple[int, int]:
        highs = bytes([self._was_high] + [sample > middle for sample in samples])
        self._was_high = bool(highs[-1])
        rises = highs.count(b"\0\1")
        if not rises:
            return 0, 0
        first = self._last_rise
        if first is None:
            first, rises = self._position + highs.find(b"\0\1"), rises - 1
        self._last_rise = self._position + highs.rfind(b"\0\1")
        return rises, self._last_rise - first

    def _note(self, frame: int, cycles: int, span: int, swing: int) -> None:
        if not self._sounding or self._is_new_pitch(cycles, span):
            self.sounds.append(Sound(frame, 1, 0, 0))
            self._cycles = self._span = 0
        self._sounding = True
        self._cycles += cycles
        self._span += span
        sound = self.sounds[-1]
        self.sounds[-1] = Sound(
            sound.frame,
            frame - sound.frame + 1,
            round(self._cycles * AUDIO_RATE / self._span, 1) if self._cycles else 0,
            max(sound.loudness, round(swing / 2 / FULL_SCALE, 3)),
        )

    def _is_new_pitch(self, cycles: int, span: int) -> bool:
        if not (cycles and self._cycles):
            return False
        # A rise is timed only to the nearest sample, so allow for that error in both pitches.
        doubt = 1 / span + 1 / self._span
        return abs(cycles / span * self._span / self._cycles - 1) > _SAME_PITCH + doubt
