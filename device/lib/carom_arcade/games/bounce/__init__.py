"""Bounce: balls in a maze and nothing to win. It is also the first test of a new board."""

PLACE = 4
