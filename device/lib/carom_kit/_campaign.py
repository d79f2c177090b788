"""A game's run of levels: choosing one and starting it."""

from __future__ import annotations

from carom_draw.colours import ART
from carom_draw.making import read_picture
from carom_draw.text import shorten
from carom_kit._records import all_stars, open_count, own_key, record_of, shipped_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit._playing import Playing


def open_campaign(playing: Playing, first: int | None) -> None:
    """Start a level, or ask the player for one."""
    levels = playing.levels
    if first is not None:
        levels.index = first
    elif not levels.are_flashed:
        levels.index = max(all_stars(playing).find(b"\0"), 0)
    if levels.are_flashed or playing.direct or first is not None:
        play_level(playing, levels.index, True)
    else:
        choose_level(playing)


def choose_level(playing: Playing) -> None:
    from carom_kit._chooser import Chooser

    runner = playing.runner
    levels = playing.levels
    pack = levels._open()

    def caption(index: int) -> str:
        name = pack.name(index)
        stars, best = shipped_record(runner.handheld.saves, playing.owner, index)
        if levels.are_flashed or not stars:
            return name
        result = ": " + playing.game.describe(best)
        return shorten(name, runner.stage.columns - len(result)) + result

    def go_on(index: int | None) -> None:
        if index is not None:
            runner.later(playing.play_level, index, True)
        elif playing.back:
            runner.later(playing.back)

    stars = all_stars(playing)
    Chooser(runner, len(levels), caption, go_on).show(levels.index, stars, open_count(stars))


def play_level(playing: Playing, index: int, may_hint: bool) -> None:
    levels = playing.levels
    levels.index = index
    level = levels[index]
    if levels.are_flashed:
        game = level.settings.get("game", "").lower()
        if not playing.direct and playing.runner.host.takes_over(game, index):
            return
        # It is taken now, because the game may change the level in play.
        playing.own_key = own_key(playing.owner, level)
    # It is read now, as the level may leave no room for the code that reads it.
    playing.star = playing.star or read_picture(ART + "star", 2, zoom=playing.runner.stage.scale)
    is_new = not record_of(playing)[0]
    playing.runner.later(playing.start, level, may_hint and is_new and "hint" in level.settings)
