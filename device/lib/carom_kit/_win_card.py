"""The card with stars that ends a level of the campaign."""

from __future__ import annotations

from carom_kit._dialog import DEAF_TICKS, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit._playing import Playing


def show_win(
    playing: Playing, stars: int, lines: list[str], is_all_clear: bool, is_next_open: bool
) -> None:
    runner = playing.runner
    levels = playing.levels
    is_last = levels.index + 1 == len(levels)
    has_ending = is_all_clear and bool(playing.game.ending)
    options = ["Ending", "Retry"] if has_ending else ["Retry"] if is_last else ["Next", "Retry"]
    if len(levels) > 1 or runner.host.has_menu:
        options.append("Levels" if len(levels) > 1 else "Leave")

    def go_on(index: int | None) -> None:
        choice = options[-1 if index is None else index]
        levels.index += choice == "Next"
        if choice == "Retry":
            runner.later(playing.game.restart)
        elif choice == "Ending":
            playing.game.play_ending(playing.choose_level)
        elif choice == "Leave":
            runner.go_home()
        elif choice == "Next" and is_next_open:
            runner.later(playing.play_level, levels.index, True)
        else:
            runner.later(playing.choose_level)

    star = playing.star
    title = "All clear!" if is_all_clear else "Level clear"
    lit = len(options) - 1 if options[0] == "Retry" else 0
    card = Dialog(runner, title, options, go_on, lines, lit)
    card.deaf_ticks = DEAF_TICKS
    middle, y = card.place(0, 0)
    width = star.width // card.panel.scale
    for place in range(3):
        card.panel.picture(star, middle - 3 * width // 2 + place * width, y + 4, int(place < stars))
    runner.push(card)
