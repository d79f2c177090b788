"""Tunes for any game, all in C major: pairs of a MIDI pitch, or 0 for a rest, and its ticks."""

START = (72, 5, 79, 10)
PICKUP = (84, 3, 88, 3, 91, 6)
WIN = (72, 6, 76, 6, 79, 6, 84, 18)
RECORD = (79, 5, 84, 5, 88, 5, 91, 10, 88, 5, 91, 20)
LOSE = (67, 8, 64, 8, 60, 20)
