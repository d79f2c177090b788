"""A game's run of levels: which comes next, which are open, and the card that ends each."""

from __future__ import annotations

from micropython import const

from carom_draw.colours import ART
from carom_draw.picture import read_picture
from carom_draw.text import shorten
from carom_kit import tunes
from carom_kit._dialog import DEAF_TICKS, Dialog
from carom_kit._loan import Loan
from carom_kit._records import (
    MAX_RESULT,
    own_key,
    own_record,
    shipped_record,
    with_own_record,
    with_shipped_record,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_kit._playing import Playing

# A player who is stuck may leave this many levels behind.
_SKIPS = const(2)


class Campaign:
    """Starts a level, or asks the player for one. `back` is called if none is chosen."""

    def __init__(self, playing: Playing, back: Callable[[], None], first: int | None) -> None:
        self._playing = playing
        self._runner = playing.runner
        self._saves = playing.runner.handheld.saves
        self._levels = levels = playing.levels
        self._back = back
        self._own_key = b""  # What a flashed level's record is known by.
        self._options: list[str] = []  # Of the card.
        if first is not None:
            levels.index = first
        elif not levels.are_flashed:
            levels.index = max(self._stars().find(b"\0"), 0)
        if levels.are_flashed or playing.direct or first is not None:
            self._runner.later(self._play, levels.index, not playing.direct)
        else:
            self._runner.later(self.choose)

    def choose(self) -> None:
        self._playing.clear()
        levels = self._levels
        stars = self._stars()
        with Loan():
            from carom_kit._chooser import Chooser

            chooser = Chooser(self._runner, len(levels), self._caption, self._chosen)
            chooser.show(levels.index, stars, self._open_count(stars))

    def won(self, result: int, stars: int | None) -> None:
        """Save and show a result."""
        game = self._playing.game
        par = game.level.settings.get("par", "")
        if stars is None:
            stars = _stars_by_par(result, int(par), game.more_is_better) if par.isdigit() else 3
        result = min(result, MAX_RESULT)
        old_stars, best = self._record()
        is_record = not old_stars or (result > best if game.more_is_better else result < best)
        if is_record or stars > old_stars:
            self._keep(max(stars, old_stars), result if is_record else best)
        lines = ["", "", game.describe(result) + (", par " + par if par else "")]
        if old_stars:
            lines.append("New best!" if is_record else "Best " + game.describe(best))
        is_great = stars == 3 or (old_stars and is_record)
        self._runner.handheld.sound.play(tunes.RECORD if is_great else tunes.WIN)
        self._show_card(stars, lines)

    def _show_card(self, stars: int, lines: list[str]) -> None:
        levels = self._levels
        is_last = levels.index + 1 == len(levels)
        options = self._options = ["Retry"] if is_last else ["Next", "Retry"]
        if len(levels) > 1 or self._runner.host.has_menu:
            options.append("Levels" if len(levels) > 1 else "Leave")
        is_finale = is_last and not levels.are_flashed and min(self._stars()) > 0
        title = "All clear!" if is_finale else "Level clear"
        card = Dialog(self._runner, title, options, self._go_on, lines, is_last * len(options) // 2)
        card.deaf_ticks = DEAF_TICKS
        star = read_picture(ART + "star", 2)
        middle, y = card.place(0, 0)
        row = card.panel.grid(star, middle - 3 * star.width // 2, y + 4, 3)
        for lit in range(stars):
            row[lit] = 1
        self._runner.push(card)

    def _go_on(self, index: int | None) -> None:
        choice = self._options[-1 if index is None else index]
        if choice == "Retry":
            self._playing.game.restart()
        elif choice == "Leave":
            self._runner.go_home()
        elif choice == "Next" and self._levels.index + 1 < self._open_count(self._stars()):
            self._play(self._levels.index + 1, True)
        else:
            # Erasing progress may have locked the next level.
            self._levels.index += choice == "Next"
            self.choose()

    def _chosen(self, index: int | None) -> None:
        if index is None:
            self._back()
        else:
            self._play(index, True)

    def _play(self, index: int, may_hint: bool) -> None:
        playing = self._playing
        playing.clear()
        self._levels.index = index
        level = self._levels[index]
        if self._levels.are_flashed:
            game = level.settings.get("game", "").lower()
            if not playing.direct and self._runner.host.takes_over(game, index):
                return
            # It is taken now, because the game may change the level in play.
            self._own_key = own_key(playing.owner, level)
        is_new = not self._record()[0]
        self._runner.later(playing.start, level, may_hint and is_new and "hint" in level.settings)

    def _record(self) -> tuple[int, int]:
        if self._levels.are_flashed:
            return own_record(self._saves, self._runner.host.own_records, self._own_key)
        return shipped_record(self._saves, self._playing.owner, self._levels.index)

    def _keep(self, stars: int, result: int) -> None:
        if self._levels.are_flashed:
            name = self._runner.host.own_records
            value = with_own_record(self._saves, name, self._own_key, stars, result)
        else:
            name = self._playing.owner
            index = self._levels.index
            value = with_shipped_record(self._saves, name, index, stars, result)
        self._runner.save({name: value})

    def _stars(self) -> bytes:
        """Of each level. It is empty for flashed levels, which would all have to be read."""
        levels = self._levels
        return bytes(levels.stars(at) for at in range(0 if levels.are_flashed else len(levels)))

    def _open_count(self, stars: bytes) -> int:
        """Levels from this index on are locked, unless they have been won."""
        unwon = [index for index, count in enumerate(stars) if not count]
        return unwon[_SKIPS + 1] if len(unwon) > _SKIPS + 1 else len(self._levels)

    def _caption(self, index: int) -> str:
        name = self._levels._file.name(index)
        stars, best = shipped_record(self._saves, self._playing.owner, index)
        if self._levels.are_flashed or not stars:
            return name
        result = ": " + self._playing.game.describe(best)
        return shorten(name, self._runner.stage.columns - len(result)) + result


def _stars_by_par(result: int, par: int, more_is_better: bool) -> int:
    """Three for making par, two for missing it by no more than half, and otherwise one."""
    miss = par - result if more_is_better else result - par
    return 1 + (miss <= (par + 1) // 2) + (miss <= 0)
