"""Cannon: set the angle and power, and hit every target in few shots."""

PLACE = 2


def describe(shots: int) -> str:
    return f"{shots} shot" + "s" * (shots != 1)
