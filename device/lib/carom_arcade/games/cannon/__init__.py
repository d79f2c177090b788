"""Cannon: set the angle and power, and hit every target in few shots."""

PLACE = 2
