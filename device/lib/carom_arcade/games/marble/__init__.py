"""Marble: tilt a maze to roll a marble to its goal, against the clock."""

PLACE = 3


def describe(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}s"
