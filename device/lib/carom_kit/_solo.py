"""Running one game by itself, from the top of the drive."""

from __future__ import annotations

from micropython import const

from carom_draw.mistakes import mistake
from carom_kit._boot import boot
from carom_kit._playing import Playing
from carom_kit._scene import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit._game import Game
    from carom_kit._runner import Runner

_LONGEST_TITLE = const(18)


class Solo(Host):
    """Whenever the game is left, it starts again."""

    def __init__(self, runner: Runner, game: type[Game]) -> None:
        self._runner = runner
        self._game = game
        # No game of the arcade has a colon in its name, so the saves of the two never meet.
        self._owner = "game:" + (game.title or game.__name__)
        self.progress = (self._owner,)
        self.own_records = self._owner + "/.own"

    def home(self) -> None:
        runner = self._runner
        own_level = 0 if runner.start.levels else None
        runner.push(Playing(runner, self._game, "", self._owner, own_level, True))


def run_alone(game: type[Game]) -> None:
    title = game.title
    if not isinstance(title, str) or len(title) > _LONGEST_TITLE or "/" in title:
        raise mistake("title", _LONGEST_TITLE, title)
    runner = boot(())
    if runner:
        runner.run(Solo(runner, game))
