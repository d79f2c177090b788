"""The way between the menu and the games. Only one of them is in memory at a time."""

from __future__ import annotations

import supervisor
from micropython import const

from carom_arcade import GAMES_FOLDER, title_of
from carom_kit._dialog import Dialog  # noqa: F401 (it must stay in memory, so no loan may import it)
from carom_kit._loan import Loan
from carom_kit._runner import Runner

# In bytes of heap. A game that is short of them takes back the direct painter's.
_ROOM_FOR_A_GAME = const(60_000)
_DIRECT_PAINTER = const(14_000)


class Launcher:
    """`game` is the one that is being played or was played last, or empty before the first."""

    has_menu = True
    own_records = "own"

    def __init__(self, runner: Runner, games: tuple[str, ...], progress: tuple[str, ...]) -> None:
        self.runner = runner
        self.games = games
        self.game = ""
        self.own_level: int | None = None  # Where that game began among the player's own levels.
        self.progress = progress
        # The game to play next, where to begin among the player's own levels, and whether the
        # start file asked for it.
        self._next: tuple[str, int | None, bool] | None = None
        if runner.start.game:
            self._next = (runner.start.game, 0 if runner.start.levels else None, True)

    def home(self) -> None:
        if self._next:
            self._show_progress(1)
            self.runner.later(self._play, *self._next)
            self._next = None
        else:
            if self.game and self._needs_fresh_heap():
                supervisor.reload()
            from carom_arcade.menu import Menu

            self.runner.push(Menu(self))

    def launch(self, game: str, own_level: int | None) -> None:
        """Leave whatever is running for `game`."""
        self._next = (game, own_level, False)
        self.runner.go_home()

    def takes_over(self, game: str, index: int) -> bool:
        if game not in self.games or game == self.game:
            return False
        self.launch(game, index)
        return True

    def load_engine(self) -> None:
        """Every game needs the engine and the screen, and they take a while to load."""
        self.runner.loan.keep("carom_kit._playing")

    def _needs_fresh_heap(self) -> bool:
        """A board keeps each game's names until it restarts, and they may crowd the next game out.

        It must not restart if that would lose something, or would go straight into a game.
        """
        runner = self.runner
        if runner.start.game or runner.meter or runner.handheld.saves._unsaved:
            return False
        lent = _DIRECT_PAINTER * (runner.stage.painter.name == "direct")
        return not runner.loan.has_free(_ROOM_FOR_A_GAME - lent)

    def _show_progress(self, thirds: int) -> None:
        from carom_draw.loading import show_progress

        show_progress(self.runner.stage, thirds)

    def _play(self, name: str, own_level: int | None, direct: bool) -> None:
        self.game = name
        self.own_level = own_level
        self.load_engine()
        from carom_kit._playing import Playing

        module = self.runner.loan.hold(f"carom_arcade.games.{name}.game")
        self._show_progress(2)
        game = getattr(module, title_of(name))
        self.runner.push(
            Playing(self.runner, game, f"{GAMES_FOLDER}/{name}", name, own_level, direct)
        )


def main() -> None:
    """Play until the power goes."""
    loan = Loan()
    launcher = _power_on()
    loan.end()
    if launcher:
        launcher.runner.run(launcher)


def _power_on() -> Launcher | None:
    """A function of its own, so that nothing holds on to the code that starts the board."""
    from carom_arcade.catalogue import game_names
    from carom_arcade.old_saves import adopt
    from carom_kit._power_on import power_on

    games = game_names()
    runner = power_on(games)
    if runner is None:
        return None
    return Launcher(runner, games, games + (Launcher.own_records,) + adopt(runner.handheld.saves))
