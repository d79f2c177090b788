"""Tanks: a duel in a maze, with shells that ricochet."""

PLACE = 1
