"""The levels that a game has to play, read from the drive one at a time."""

from __future__ import annotations

import os

from carom_draw import mistake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_kit._pack_file import PackFile
    from carom_kit._runner import Runner


class Levels:
    """`levels[index]` is a new copy of one. `index` is the one that is being played or is next.

    They are the game's own, unless they `are_flashed`: given by the player with `--map`.
    """

    def __init__(self, runner: Runner, folder: str, owner: str, own_level: int | None) -> None:
        self.index = own_level or 0
        self.are_flashed = own_level is not None
        self._saves = runner.handheld.saves
        self._owner = owner
        self._count = 0
        path = runner.start.levels if self.are_flashed else folder + "/levels.pack"
        if path and (self.are_flashed or "levels.pack" in os.listdir(folder or "/")):
            self._path = path
            self._count = self._open().count

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Level:
        if not 0 <= index < self._count:
            raise mistake("levels", index, self._count)
        return self._open().level(index)

    def stars(self, index: int) -> int:
        """The most stars that one of the game's own levels has earned, or 0 if it is not won."""
        from carom_kit._records import shipped_record

        return shipped_record(self._saves, self._owner, index)[0]

    def _open(self) -> PackFile:
        """It is not kept, so that the code that reads a pack is out of memory in play."""
        from carom_kit._pack_file import PackFile

        return PackFile(self._path)
