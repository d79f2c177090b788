"""The arcade's tunes, all in C major: pairs of a MIDI pitch, or 0 for a rest, and ticks."""

TITLE = bytes((72, 6, 79, 6, 76, 6, 84, 9, 0, 3, 81, 6, 84, 18))
START = bytes((72, 5, 79, 10))
PICKUP = bytes((84, 3, 88, 3, 91, 6))
WIN = bytes((72, 6, 76, 6, 79, 6, 84, 18))
RECORD = bytes((79, 5, 84, 5, 88, 5, 91, 10, 88, 5, 91, 20))
LOSE = bytes((67, 8, 64, 8, 60, 20))
