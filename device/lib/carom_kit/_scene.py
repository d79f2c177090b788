"""What the runner deals in: its scenes, its host, and what the drive asks for at power-on."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Host(Protocol):
        """What a game is played in: the arcade, or nothing but itself."""

        # Whether the player can leave a game for a menu.
        has_menu: bool
        # The saves that "Erase progress" forgets: these names, and all that add a slash and more.
        progress: tuple[str, ...]
        # The name of the save with the records of the player's own levels.
        own_records: str

        def home(self) -> None:
            """No scene is left, so put one up: the menu, or a game."""

        def takes_over(self, game: str, index: int) -> bool:
            """Whether the player's level `index`, which names `game`, will be played elsewhere."""


class Scene:
    """A game in play, a dialog or a menu. They lie in a stack, and only the top one is ticked."""

    # Whether the scene has something where the top line is.
    hides_top_line = False

    def tick(self) -> None:
        """Move on by 1/60 s."""

    def draw(self) -> None:
        """Bring the stage up to date. Every scene in the stack is asked, once a frame."""

    def resume(self) -> None:
        """Slow work is over, and the scene is on top."""

    def cover(self, is_covered: bool) -> None:
        """Another scene has been put on this one, or taken off it."""

    def close(self) -> None:
        """The scene has been taken off the stack."""


class Start:
    """The contents of the start file. Without a `game`, the arcade shows its menu."""

    def __init__(self) -> None:
        self.game: str | None = None
        self.seed: int | None = None
        self.levels: str | None = None
        self.stop_on_error = False
        self.painter: str | None = None


class StartError(ValueError):
    """Something on the drive keeps a game from starting. Its arguments are a title and a cause."""
