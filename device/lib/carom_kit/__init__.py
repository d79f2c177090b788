"""What a game is written with. The names in `__all__` are public, and docs/kit.md explains them."""

from carom_draw import mistake
from carom_draw.colours import (
    BLACK,
    BRICK,
    CYAN,
    FIELD,
    GREEN,
    GREY,
    LAGOON,
    NAVY,
    NIGHT,
    ORANGE,
    RED,
    SAND,
    VIOLET,
    WATER,
    WHITE,
    YELLOW,
)
from carom_kit import tunes
from carom_kit._buttons import Buttons
from carom_kit._game import Game

__all__ = (  # noqa: RUF022 (they are grouped by kind)
    "run", "Game", "Buttons", "tunes",
    "Screen", "Picture", "Sprite", "Sparks", "Text", "Counter",
    "BLACK", "NAVY", "GREY", "WHITE", "RED", "ORANGE", "YELLOW", "GREEN", "CYAN", "VIOLET",
    "NIGHT", "FIELD", "BRICK", "LAGOON", "SAND", "WATER",
)  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.picture import Picture
    from carom_draw.screen import Screen
    from carom_draw.sparks import Sparks
    from carom_draw.sprite import Sprite
    from carom_draw.text import Counter, Text

if not TYPE_CHECKING:

    def __getattr__(name: str) -> type:
        """The screen's classes are imported on first use, so that a menu need not wait for them."""
        if name not in __all__:
            raise AttributeError(name)
        from carom_draw import screen, sparks

        return getattr(sparks if name == "Sparks" else screen, name)


def run(game: "type[Game]") -> None:
    """Play a game until the power goes. Give it the class, as in `run(Putt)`."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise mistake("run", game)
    # Imported only now, so that a game's classes can be imported on a PC with no board.
    from carom_kit._solo import run_alone

    run_alone(game)
