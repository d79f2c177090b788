"""Choosing one of the levels that the player flashed, and the game to play it in."""

from carom_arcade import GAMES
from carom_arcade.arcade import Arcade
from carom_arcade.chooser import choose_level
from carom_arcade.pack_file import PackFile


def choose_own_level(arcade: Arcade, path: str, game_names: tuple[str, ...]) -> None:
    """Set `arcade.game` and `arcade.first`, unless the player goes back."""
    with PackFile(path) as pack:
        index = 0
        while True:
            if len(pack) > 1:
                index = choose_level(arcade, len(pack), index, pack.name)
                if index < 0:
                    return
            game = pack.level(index).settings.get("game", "").lower()
            if game not in GAMES:
                arcade.stage.clear()
                arcade.show()
                # A plain maze is most at home in Marble.
                lines = ("Play it in",)
                choice = arcade.ask(pack.name(index), game_names, lines, game_names.index("Marble"))
                game = game_names[choice].lower() if choice >= 0 else ""
            if game or len(pack) == 1:
                arcade.game = game
                arcade.first = index
                return
