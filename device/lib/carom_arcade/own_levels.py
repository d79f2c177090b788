"""The list of the levels that the player flashed."""

from __future__ import annotations

from micropython import const

from carom_arcade import package_of, title_of
from carom_draw.colours import BLACK, GREY, NAVY, WHITE, YELLOW
from carom_draw.panel import Panel
from carom_draw.stage import DIALOGS
from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH, shorten
from carom_kit._pack_file import PackFile
from carom_kit._records import own_key, own_record
from carom_kit._scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.launcher import Launcher
    from carom_draw.text import Words

# The game in which a plain maze is most at home.
_FIRST_OFFER = "marble"

_COLUMNS = const(20)
_ROWS = const(5)
_DETAILS_TOP = const(80)
_HEIGHT = const(118)
# A large level is slow to read, so its details wait until the cursor has rested for this long.
_REST_TICKS = const(12)
# Once up or down has been held for this long, each step is a fiftieth of the list.
_RUSH_TICKS = const(90)


class OwnLevels(Scene):
    """Their names, and under those the game, author and record of the one that is lit.

    If a level names no game, left and right choose one. Going back leaves no scene, and so the
    menu returns.
    """

    def __init__(self, launcher: Launcher) -> None:
        runner = self._runner = launcher.runner
        self._launcher = launcher
        self._pack = PackFile(runner.start.levels or "")
        self._index = self._first_shown = launcher.own_level or 0
        games = launcher.games
        offer = _FIRST_OFFER if launcher.own_level is None else launcher.game
        self._offer = games.index(offer) if offer in games else 0
        self._wait = 0

        stage = runner.stage
        width = _COLUMNS * GLYPH_WIDTH
        corner = ((stage.text_width - width) // 2, (stage.text_height - _HEIGHT) // 2)
        self._panel = Panel(stage, DIALOGS, stage.scale, *corner)
        self._heading = self._line(0, YELLOW, BLACK)
        self._rows = [self._line(16 + row * GLYPH_HEIGHT, GREY, BLACK) for row in range(_ROWS)]
        self._details = [
            self._line(_DETAILS_TOP + row * GLYPH_HEIGHT, colour, NAVY)
            for row, colour in enumerate((WHITE, GREY, YELLOW))
        ]
        self._show_names()
        self._show_details()

    def tick(self) -> None:
        runner = self._runner
        buttons = runner.buttons
        across = buttons.right.repeated - buttons.left.repeated
        down = buttons.down.repeated - buttons.up.repeated
        if buttons.a.pressed:
            runner.answer(self._finish, self._index)
        elif buttons.b.pressed or buttons._menu.pressed:
            runner.answer(self._finish, None)
        elif across or down:
            count = self._pack.count
            is_rushing = max(buttons.up.ticks, buttons.down.ticks) > _RUSH_TICKS
            self._index = (self._index + down * max(is_rushing * count // 50, 1)) % count
            self._offer = (self._offer + across) % len(self._launcher.games)
            self._wait = _REST_TICKS if down else 1
            self._show_names()
            for line in self._details if down else ():
                line.write("")
            runner.click()
        elif self._wait:
            self._wait -= 1
            if not self._wait:
                runner.later(self._show_details)

    def close(self) -> None:
        self._panel.remove()

    def _finish(self, index: int | None) -> None:
        self._runner.pop()
        if index is not None:
            named = self._pack.level(index).settings.get("game", "").lower()
            self._launcher.launch(self._game_for(named), index)

    def _game_for(self, named: str) -> str:
        games = self._launcher.games
        return named if named in games else games[self._offer]

    def _show_names(self) -> None:
        count = self._pack.count
        index = self._index
        place = f"{index + 1}/{count}"
        _write(self._heading, "Your levels" + " " * (9 - len(place)) + place)
        first = max(min(self._first_shown, index, count - _ROWS), index - _ROWS + 1, 0)
        self._first_shown = first
        for at, row in enumerate(self._rows, first):
            _write(row, " " + self._pack.name(at) if at < count else "")
            row.recolour(*((NAVY, YELLOW) if at == index else (GREY, BLACK)))

    def _show_details(self) -> None:
        level = self._pack.level(self._index)
        named = level.settings.get("game", "").lower()
        game = self._game_for(named)
        author = level.settings.get("author")
        saves = self._runner.handheld.saves
        stars, best = own_record(saves, self._launcher.own_records, own_key(game, level))
        describe = getattr(package_of(game), "describe", str)
        size = f"{level.maze.width}x{level.maze.height}"
        lines = (
            f" {title_of(game)}, {size}" if game == named else f" ←{title_of(game)}→ {size}",
            " by " + author if author else "",
            f" {'★' * stars} Best {describe(best)}" if stars else "",
        )
        for row, words in enumerate(lines):
            _write(self._details[row], words)

    def _line(self, y: int, colour: int, paper: int) -> Words:
        return self._panel.text(" " * _COLUMNS, colour, 0, y, paper)


def _write(line: Words, words: str) -> None:
    line.write(shorten(words, _COLUMNS))
