"""What comes between games: the choice of opponent and table, and the card of the result."""

from __future__ import annotations

from micropython import const

from carom_arcade.games.pool.layouts import LAYOUTS, shipped_table
from carom_kit import BLACK, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_arcade.games.pool.game import Pool
    from carom_arcade.games.pool.rules import Rules
    from carom_kit import Counter, Text

_NAMES = ("Sprat", "Pike", "Shark")
_STRONGEST = const(2)
_FRIEND = const(-1)  # The strength of a game for two players.
# The rows of the first dialog that follow the opponents.
_TWO_PLAYERS = const(3)
_TABLE = const(4)


class Lobby:
    """It saves the `table` last chosen, and in `beaten` three bits a table: one for each opponent.

    Nothing is saved of a player's own table. Its `layout` is the one after the last.
    """

    def __init__(self, game: Pool) -> None:
        self._game = game

    def open(self) -> None:
        game = self._game
        game.layout = game.saves.get("table", 0) % len(LAYOUTS)
        if game.levels.are_flashed:
            game.layout = len(LAYOUTS)
        if game.direct:
            self._play(self._next_rung())
        else:
            self._offer(self._next_rung())

    def end_game(self, rules: Rules, top_line: list[Counter | Text]) -> None:
        game = self._game
        for part in top_line:
            part.colour = BLACK
        is_won = rules.winner == 0 and game.strength != _FRIEND
        if is_won and not game.levels.are_flashed:
            bit = 1 << game.layout * len(_NAMES) + game.strength
            game.saves.put("beaten", game.saves.get("beaten", 0) | bit)
        if is_won and game.strength == _STRONGEST:
            self._crown()
            return
        game.sound.play(tunes.WIN if is_won or game.strength == _FRIEND else tunes.LOSE)
        words = "The black is down."
        if rules.winner != rules.turn:
            words = "A foul on the black." if rules.foul else "The black went down too soon."
        self._is_promoted = is_won
        first = "Play " + (_NAMES[game.strength + 1] if is_won else "again")
        title = "You win!" if is_won else game.players[rules.winner] + " wins"
        game.ask(title, (first, "Change game", "Leave"), self._go_on, words)

    def _go_on(self, index: int | None) -> None:
        game = self._game
        if index == 0:
            self._play(game.strength + self._is_promoted, 1 - game.breaker)
        elif index == 2:
            game.leave()
        else:
            self._offer(self._next_rung())

    def _crown(self) -> None:
        from carom_arcade.games.pool.ending import Ending

        game = self._game
        crowns = sum(self._stars(layout) >> _STRONGEST for layout in range(len(LAYOUTS)))
        game.ceremony = Ending(game, crowns, lambda _: self._offer(_TABLE))
        game.play(shipped_table(0))

    def _stars(self, layout: int) -> int:
        beaten: int = self._game.saves.get("beaten", 0)
        return beaten >> layout * len(_NAMES) & 7

    def _next_rung(self) -> int:
        """The opponent above the strongest that has been beaten on this table."""
        stars = self._stars(self._game.layout)
        return (stars > 0) + (stars > 1)

    def _table(self) -> tuple[Level, list[str]]:
        levels = self._game.levels
        if not levels.are_flashed:
            return shipped_table(self._game.layout), []
        from carom_arcade.games.pool.own_table import own_table

        return own_table(levels[levels.index])

    def _offer(self, lit: int) -> None:
        from carom_arcade.games.pool.scenery import show_table

        game = self._game
        game.ceremony = None
        level, changes = self._table()
        show_table(game.screen, level.maze, game.layout)
        stars = self._stars(game.layout)
        options = [f"{name:10}" + " ★"[stars >> at & 1] for at, name in enumerate(_NAMES)]
        options += ["Two players"] + ["Next table"] * (len(game.levels) != 1)
        game.ask(level.name, options, self._choose, "\n".join(changes), min(lit, len(options) - 1))

    def _choose(self, index: int | None) -> None:
        game = self._game
        levels = game.levels
        if index is None:
            game.leave()
        elif index != _TABLE:
            if not levels.are_flashed and game.layout != game.saves.get("table", 0):
                game.saves.put("table", game.layout)
            self._play(_FRIEND if index == _TWO_PLAYERS else index)
        else:
            if levels.are_flashed:
                levels.index = (levels.index + 1) % len(levels)
            else:
                game.layout = (game.layout + 1) % len(LAYOUTS)
            self._offer(_TABLE)

    def _play(self, strength: int, breaker: int = 0) -> None:
        """Two players take turns to break. Against the computer, the player always does."""
        game = self._game
        game.strength = strength
        game.breaker = breaker if strength == _FRIEND else 0
        game.players = ("P1", "P2") if strength == _FRIEND else ("You", _NAMES[strength])
        level, changes = self._table()
        game.play(level)
        for change in changes:
            game.notify(change)
