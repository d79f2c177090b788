"""The stars and the record that a win in the campaign earns."""

from __future__ import annotations

from carom_kit import tunes
from carom_kit._records import MAX_RESULT, all_stars, open_count, record_of, with_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit._playing import Playing


def score_win(playing: Playing, result: int, stars: int | None) -> None:
    """Saving and the card are left for later, so that their code is not in memory all at once."""
    runner = playing.runner
    game = playing.game
    par = game.level.settings.get("par", "")
    if stars is None:
        stars = _stars_by_par(result, int(par), game.more_is_better) if par.isdigit() else 3
    result = min(result, MAX_RESULT)
    old_stars, best = record_of(playing)
    is_record = not old_stars or (result > best if game.more_is_better else result < best)
    if is_record or stars > old_stars:
        values = with_record(playing, max(stars, old_stars), result if is_record else best)
        runner.handheld.saves.assume(values)
        runner.later(runner.save, values)
    lines = ["", "", game.describe(result) + (", par " + par if par else "")]
    if old_stars:
        lines.append("New best!" if is_record else "Best " + game.describe(best))
    is_great = stars == 3 or (old_stars and is_record)
    runner.handheld.sound.play(tunes.RECORD if is_great else tunes.WIN)
    won = all_stars(playing)
    after = playing.levels.index + 1
    is_all_clear = bool(won) and all(won) and (after == len(won) or not old_stars)
    # Erasing progress may have locked the next level.
    runner.later(playing.show_win, stars, lines, is_all_clear, not won or after < open_count(won))


def _stars_by_par(result: int, par: int, more_is_better: bool) -> int:
    """Three for making par, two for missing it by no more than half, and otherwise one."""
    miss = par - result if more_is_better else result - par
    return 1 + (miss <= (par + 1) // 2) + (miss <= 0)
