"""Pins."""

__all__ = ["Pin"]


class Pin:
    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return f"board.{self._name}"
