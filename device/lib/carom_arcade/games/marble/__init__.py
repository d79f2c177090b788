"""Marble: tilt a maze to roll a marble to its goal, against the clock."""

PLACE = 3
