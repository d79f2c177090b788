"""What the drive asks for at power-on."""


class Start:
    """The contents of the start file. Without a `game`, the arcade shows its menu."""

    def __init__(self) -> None:
        self.game: str | None = None
        self.seed: int | None = None
        self.levels: str | None = None
        self.stop_on_error = False


class StartError(ValueError):
    """Something on the drive keeps a game from starting. Its arguments are a title and a cause."""
