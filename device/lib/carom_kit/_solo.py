"""Running one game by itself, from the top of the drive."""

from __future__ import annotations

from micropython import const

from carom_draw import mistake
from carom_kit._game import Game
from carom_kit._loan import Loan
from carom_kit._playing import Playing
from carom_kit._runner import Runner

_LONGEST_TITLE = const(18)


class Solo:
    """Whenever the game is left, it starts again."""

    has_menu = False

    def __init__(self, runner: Runner, game: type[Game]) -> None:
        self._runner = runner
        self._game = game
        # No game of the arcade has a colon in its name, so the saves of the two never meet.
        self._owner = "game:" + (game.title or game.__name__)
        self.progress: tuple[str, ...] = (self._owner,)
        self.own_records = self._owner + "/.own"

    def home(self) -> None:
        runner = self._runner
        from carom_draw.loading import show_progress

        show_progress(runner.stage, 2)
        own_level = 0 if runner.start.levels else None
        runner.push(Playing(runner, self._game, "", self._owner, own_level, True))

    def takes_over(self, game: str, index: int) -> bool:
        return False


def run_alone(game: type[Game]) -> None:
    title = game.title
    if not isinstance(title, str) or len(title) > _LONGEST_TITLE or "/" in title:
        raise mistake("title", _LONGEST_TITLE, title)
    if game.painter not in ("", "displayio"):
        raise mistake("painter", game.painter)
    if game.tick is Game.tick:
        print(f"{game.__name__} has no method tick(self), so nothing in it will move.")
    loan = Loan()
    runner = _power_on(game.painter)
    loan.end()
    if runner:
        runner.run(Solo(runner, game))


def _power_on(painter: str) -> Runner | None:
    """A function of its own, so that nothing holds on to the code that starts the board."""
    from carom_kit._power_on import power_on

    return power_on((), painter)
