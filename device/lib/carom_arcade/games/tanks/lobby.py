"""What comes between matches: the ladder of opponents, the arena, and the card of the result."""

from __future__ import annotations

from micropython import const

from carom.level import Level
from carom_arcade.games.tanks.arena import Arena
from carom_kit import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.games.tanks.game import Tanks

_NAMES = ("Rookie", "Veteran", "Ace")

# About how many pixels a tile has, on a small screen and on a large one. Larger tiles would cost
# too much heap, and their tanks too much time.
_TILES = (22, 30)
_LARGE_SCREEN = const(240)


class Lobby:
    """It saves the `strength` last chosen, and in `beaten` a bit for each that has been beaten."""

    def __init__(self, game: Tanks) -> None:
        self._game = game

    def open(self) -> None:
        game = self._game
        game.strength = game.saves.get("strength", int(game.direct)) % len(_NAMES)
        if game.direct:
            self._play_match()
        else:
            self._offer_opponents()

    def _offer_opponents(self) -> None:
        game = self._game
        beaten = game.saves.get("beaten", 0)
        names = [f"{name:8}" + " ★"[beaten >> at & 1] for at, name in enumerate(_NAMES)]
        rung = self._next_rung()
        lit = rung if rung is not None and beaten >> game.strength & 1 else game.strength
        game.ask("Your opponent", names, self._meet, lit=lit)

    def _meet(self, strength: int | None) -> None:
        game = self._game
        if strength is None:
            game.leave()
            return
        game.strength = strength
        game.saves.put("strength", strength)
        self._play_match()

    def _play_match(self) -> None:
        game = self._game
        screen = game.screen
        tile = _TILES[screen.width >= _LARGE_SCREEN]
        size = (min((screen.width + 4) // tile, 12), min(screen.height // tile, 9))
        name = ""
        arena = None
        if game.levels.are_flashed:
            from carom_arcade.games.tanks.own_arena import own_arena

            level = game.levels[game.levels.index]
            name = level.name
            arena = own_arena(level, game.rng, size, (screen.width, screen.height), game.notify)
        game.arena = arena or Arena(*size)
        game.rival_name = _NAMES[game.strength]
        game.play(Level(name, game.arena.maze))

    def end_match(self, own: int, other: int) -> None:
        game = self._game
        self._options = ["Play again"] + ["Next arena"] * (len(game.levels) > 1)
        self._options += ["Opponent", "Leave"]
        if own > other:
            game.saves.put("beaten", game.saves.get("beaten", 0) | 1 << game.strength)
            rung = self._next_rung()
            self._options.insert(0, "Ending" if rung is None else "On to " + _NAMES[rung])
        game.sound.play(tunes.WIN if own > other else tunes.LOSE)
        title = "You win!" if own > other else _NAMES[game.strength] + " wins"
        game.ask(title, self._options, self._go_on, f"{own} - {other}")

    def _next_rung(self) -> int | None:
        """The weakest opponent that has not been beaten."""
        beaten = self._game.saves.get("beaten", 0)
        for strength in range(len(_NAMES)):
            if not beaten >> strength & 1:
                return strength
        return None

    def _go_on(self, index: int | None) -> None:
        game = self._game
        choice = self._options[-1 if index is None else index]
        if choice == "Leave":
            game.leave()
        elif choice == "Ending":
            game.play_ending(self._offer_opponents)
        elif choice == "Opponent":
            self._offer_opponents()
        elif choice.startswith("On to"):
            self._meet(self._next_rung())
        else:
            if choice == "Next arena":
                self._find_next_arena()
            self._play_match()

    def _find_next_arena(self) -> None:
        """Go on to the next flashed level that is not another game's, if there is one."""
        levels = self._game.levels
        for later in range(levels.index + 1, levels.index + len(levels)):
            if levels[later % len(levels)].settings.get("game", "tanks").lower() == "tanks":
                levels.index = later % len(levels)
                return
