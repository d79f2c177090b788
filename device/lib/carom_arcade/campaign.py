"""A game's run of levels: which comes next, and the card that ends each."""

from __future__ import annotations

from displayio import Group
from micropython import const

from carom.pack import Pack
from carom_arcade import GAMES, LOCKED, Leave, records, tunes
from carom_arcade.dialog import Dialog
from carom_arcade.unloading import unload
from carom_handheld import icons
from carom_handheld.text import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom.level import Level
    from carom_arcade.arcade import Arcade

# A player who is stuck may leave this many levels behind.
_SKIPS = const(2)
_DEAF_TICKS = const(15)


class Campaign:
    """The game's own levels, or the player's if the arcade has those.

    A result is a number in which less is better, and `describe` puts one in a few characters.
    """

    def __init__(self, arcade: Arcade, describe: Callable[[int], str]) -> None:
        self._arcade = arcade
        self._describe = describe
        self._saves = arcade.handheld.saves
        self._is_own = arcade.pack is not None
        # The game's own pack is open only between levels, to spare the heap.
        self._path = f"{__file__.rpartition('/')[0]}/{arcade.game}/levels.pack"
        if arcade.pack is None:
            with open(self._path, "rb") as file:
                self._count = len(Pack(file))
        else:
            self._count = len(arcade.pack)
        self._level: Level | None = None
        self.index = arcade.first if self._is_own else max(self._plates().find(b"\0"), 0)
        self._must_choose = not (self._is_own or arcade.direct)
        self._waits_for_hint = not arcade.direct

    def next_level(self) -> Level | None:
        """The level to play now, or None if the player has backed out of choosing one."""
        if self._arcade.pack is not None:
            return self._next_in(self._arcade.pack)
        with open(self._path, "rb") as file:
            return self._next_in(Pack(file))

    def _next_in(self, pack: Pack) -> Level | None:
        arcade = self._arcade
        self._level = None
        arcade.stage.clear()
        plates = self._plates()
        # Erasing progress may have locked the next level.
        if self._must_choose or (plates and plates[self.index] == LOCKED):
            from carom_arcade.chooser import choose_level

            unload("carom_arcade.chooser")
            index = choose_level(
                arcade, len(pack), self.index, lambda at: self._caption(pack.name(at), at), plates
            )
            if index < 0:
                return None
            self.index = index
        level = self._level = pack.level(self.index)
        game = level.settings.get("game", "").lower()
        if game in GAMES and game != arcade.game and not arcade.direct:
            arcade.first = self.index
            raise Leave(game)
        arcade.title = level.name
        arcade.hint = level.settings.get("hint", "")
        arcade.hint_is_due = self._waits_for_hint and bool(arcade.hint) and not self._record()[0]
        arcade.has_levels = self._count > 1
        self._waits_for_hint = True
        return level

    def gave_up(self) -> bool:
        """Call it when `arcade.tick` is true. Returns whether to restart the same level."""
        self._must_choose = self._arcade.wants_levels
        return not self._must_choose

    def won(self, result: int, stars: int, par: str) -> bool:
        """Save and show a result, with 1 to 3 stars. Returns whether to restart the same level."""
        arcade = self._arcade
        arcade.handheld.sound.silence()
        result = min(result, records.MAX_RESULT)
        old_stars, best = self._record()
        is_record = not old_stars or result < best
        if is_record or stars > old_stars:
            self._keep(max(stars, old_stars), result if is_record else best)
        lines = ["", "", f"{self._describe(result)}, par {par}"]
        if old_stars:
            lines.append("New best!" if is_record else "Best " + self._describe(best))
        is_last = self.index + 1 == self._count
        options = ["Next", "Retry", "Levels" if arcade.has_levels else "Leave"][int(is_last) :]
        is_finale = is_last and not self._is_own and min(self._plates()) > 0
        title = "All clear!" if is_finale else "Level clear"
        dialog = Dialog(arcade.stage, title, options, lines, int(is_last))
        x, y = dialog.place(0, 0)
        big = Group(scale=2, x=x - 3 * icons.SIZE + 1, y=y - 1)
        big.append(icons.stars(stars, 0, 0))
        dialog.group.append(big)
        tune = tunes.RECORD if stars == 3 or (old_stars and is_record) else tunes.WIN
        choice = options[arcade.run(dialog, _DEAF_TICKS, tune)]
        if choice == "Leave":
            raise Leave
        self.index += choice == "Next"
        self._must_choose = choice == "Levels"
        return choice == "Retry"

    def _record(self) -> tuple[int, int]:
        game = self._arcade.game
        if self._is_own and self._level:
            return records.own_record(self._saves, records.own_key(game, self._level))
        return records.shipped_record(self._saves, game, self.index)

    def _keep(self, stars: int, result: int) -> None:
        game = self._arcade.game
        if self._is_own and self._level:
            records.keep_own_record(self._saves, records.own_key(game, self._level), stars, result)
        else:
            records.keep_shipped_record(self._saves, game, self.index, stars, result)

    def _plates(self) -> bytes:
        plates = []
        skipped = 0
        for index in range(0 if self._is_own else self._count):
            stars, _ = records.shipped_record(self._saves, self._arcade.game, index)
            plates.append(stars or (LOCKED if skipped > _SKIPS else 0))
            skipped += not stars
        return bytes(plates)

    def _caption(self, name: str, index: int) -> str:
        stars, best = records.shipped_record(self._saves, self._arcade.game, index)
        if self._is_own or not stars:
            return name
        result = ": " + self._describe(best)
        return shorten(name, self._arcade.stage.columns - len(result)) + result
