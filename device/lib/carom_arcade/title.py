"""The title screen: the menu of games, over a live maze."""

from __future__ import annotations

from displayio import Group, TileGrid

from carom_arcade import tunes
from carom_arcade.dialog import Dialog
from carom_handheld import A, art
from carom_handheld.text import GLYPH_HEIGHT, GLYPH_WIDTH, line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade
    from carom_arcade.backdrop import Backdrop

GAME_NAMES = ("Tanks", "Cannon", "Marble", "Bounce")
_OWN_LEVELS = "Your levels"
_SETTINGS = "Settings"

# The O is a ball.
_LOGO = (
    "..######...#####...#######.....ooooo....###...###",
    ".#######..#######..########...ooo**oo...####.####",
    "###......###...###.###...###.oooooo*oo..#########",
    "###......###...###.###...###.ooooooooo..#########",
    "###......#########.########..ooooooooo..###.#.###",
    "###......#########.#######...ooooooooo..###...###",
    "###......###...###.###..###..ooooooooo..###...###",
    ".#######.###...###.###...###..ooooooo...###...###",
    "..######.###...###.###...###...ooooo....###...###",
)


def choose_game(arcade: Arcade, own_levels: str | None, seed: int) -> None:
    """Set `arcade.game` and `arcade.first`. `own_levels` is the path of the player's pack."""
    options = ([_OWN_LEVELS] if own_levels else []) + list(GAME_NAMES) + [_SETTINGS]
    games = [option.lower() for option in options]
    index = games.index(arcade.last_game) if arcade.last_game and arcade.first < 0 else 0
    index = _run_menu(arcade, options, index, own_levels, seed)
    arcade.first = -1
    if own_levels and options[index] == _OWN_LEVELS:
        from carom_arcade.own_levels import choose_own_level

        choose_own_level(arcade, own_levels, GAME_NAMES)
    else:
        arcade.game = games[index]
    if arcade.game:
        _say_loading(arcade)


def _run_menu(
    arcade: Arcade, options: list[str], index: int, own_levels: str | None, seed: int
) -> int:
    stage = arcade.stage
    stage.hud.append(_logo(stage.text_width))
    dialog = Dialog(stage, "", options, (), index, GLYPH_HEIGHT)
    stage.boxes.append(dialog.group)
    arcade.show()
    # The menu is up before the engine is compiled. Buttons pressed meanwhile are kept.
    arcade.frame()
    arcade.frame()
    backdrop = _open_backdrop(arcade, own_levels, seed)
    arcade.show()
    if not arcade.last_game:
        arcade.handheld.sound.play(tunes.TITLE)
    while True:
        backdrop.step()
        pressed = arcade.press()
        if pressed & A:
            arcade.click(pressed)
            if options[dialog.index] != _SETTINGS:
                return dialog.index

            from carom_arcade.settings import edit_settings

            dialog.group.hidden = True
            edit_settings(arcade)
            dialog.group.hidden = False
            arcade.resume()
        elif dialog.move(pressed):
            arcade.click(pressed)


def _open_backdrop(arcade: Arcade, own_levels: str | None, seed: int) -> Backdrop:
    if own_levels:
        from carom_arcade.pack_file import PackFile

        # A pack that did not survive flashing is best heard of at once.
        with PackFile(own_levels):
            pass

    from carom_arcade.backdrop import Backdrop

    return Backdrop(arcade.stage, seed)


def _logo(width: int) -> Group:
    group = Group(scale=2, x=width // 2 - len(_LOGO[0]), y=3)
    group.append(
        TileGrid(art.picture(*_LOGO), pixel_shader=art.inks(art.ACCENT, art.TEXT, art.RED))
    )
    return group


def _say_loading(arcade: Arcade) -> None:
    stage = arcade.stage
    stage.clear()
    text = "Loading"
    x = (stage.text_width - len(text) * GLYPH_WIDTH) // 2
    stage.boxes.append(line(text, art.QUIET_TEXT, x, (stage.text_height - GLYPH_HEIGHT) // 2))
    arcade.show()
