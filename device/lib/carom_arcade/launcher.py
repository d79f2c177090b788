"""The way between the menu and the games. Only one of them is in memory at a time."""

from __future__ import annotations

from carom_arcade import GAMES_FOLDER, title_of
from carom_kit._dialog import Dialog  # noqa: F401 (it must stay in memory, so no loan may import it)
from carom_kit._loan import Loan
from carom_kit._runner import Runner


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
            from carom_arcade.starting import restart_if_crowded

            restart_if_crowded(self.runner, self.game)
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
    from carom_arcade.starting import start_arcade

    return start_arcade(Launcher, Launcher.own_records)
