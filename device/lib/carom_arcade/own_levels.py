"""Choosing one of the levels that the player flashed, and the game to play it in."""

from __future__ import annotations

from carom_arcade import title_of
from carom_kit._chooser import Chooser
from carom_kit._dialog import Dialog
from carom_kit._pack_file import PackFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.launcher import Launcher

# The game in which a plain maze is most at home.
_FIRST_OFFER = "marble"


class OwnLevels:
    """If the player goes back, no scene is left, and so the menu returns."""

    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        self._pack = PackFile(launcher.runner.start.levels or "")
        self._index = 0

    def choose(self) -> None:
        pack = self._pack
        if pack.count > 1:
            Chooser(self._launcher.runner, pack.count, pack.name, self._open).show(self._index)
        else:
            self._open(0)

    def _open(self, index: int | None) -> None:
        if index is None:
            return
        self._index = index
        launcher = self._launcher
        games = launcher.games
        level = self._pack.level(index)
        game = level.settings.get("game", "").lower()
        if game in games:
            launcher.launch(game, index)
            return
        titles = [title_of(name) for name in games]
        lit = games.index(_FIRST_OFFER) if _FIRST_OFFER in games else 0
        dialog = Dialog(launcher.runner, level.name, titles, self._play, ("Play it in",), lit)
        launcher.runner.push(dialog)

    def _play(self, choice: int | None) -> None:
        if choice is not None:
            self._launcher.launch(self._launcher.games[choice], self._index)
        elif self._pack.count > 1:
            self.choose()
