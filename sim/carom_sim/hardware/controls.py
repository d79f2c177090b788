"""What the player's hands are doing."""

from dataclasses import dataclass


@dataclass
class Controls:
    """Both pairs run from -1 to 1, with right and down positive."""

    held: frozenset[str] = frozenset()
    stick: tuple[float, float] = (0, 0)
    tilt: tuple[float, float] = (0, 0)

    def stick_position(self) -> tuple[float, float]:
        """Where the stick is, given that a held direction pushes it all the way."""
        x = ("RIGHT" in self.held) - ("LEFT" in self.held)
        y = ("DOWN" in self.held) - ("UP" in self.held)
        return x or self.stick[0], y or self.stick[1]
