"""Marble's run of levels, or of the player's own mazes."""

from __future__ import annotations

from micropython import const

from carom_arcade.campaign import Campaign
from carom_arcade.marble.course import Course
from carom_arcade.marble.table import TENTH, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade

# The par of a level that has none: tenths of a second for each move of its route, and to spare.
_TENTHS_A_MOVE = const(6)
_SPARE_TENTHS = const(30)


def stars(tenths: int, par: int) -> int:
    """Three within `par` seconds, two within half as long again, and one for finishing."""
    return 1 + (tenths <= 15 * par) + (tenths <= 10 * par)


def play_levels(arcade: Arcade) -> None:
    """Play until the player goes back from choosing one."""
    campaign = Campaign(arcade, lambda tenths: f"{tenths // 10}.{tenths % 10}s")
    while _play_level(arcade, campaign):
        pass


def _play_level(arcade: Arcade, campaign: Campaign) -> bool:
    """Returns False if the player chose none. A function, so that each maze is let go in turn."""
    level = campaign.next_level()
    if level is None:
        return False
    course = Course(level)
    moves = 0
    if arcade.pack is None:
        # Heap is short. The game's own levels need their markers no more, and no flood fill.
        level.markers.clear()
    else:
        from carom_arcade.marble.routes import find_goal

        moves = find_goal(course)
    given = level.settings.get("par", "")
    par = int(given) if given.isdigit() else (moves * _TENTHS_A_MOVE + _SPARE_TENTHS) // 10
    table = Table(arcade, course, f"#{campaign.index + 1}", f"par {par}")
    arcade.begin()
    while True:
        arcade.handheld.tilt.level()
        if table.play():
            tenths = table.rules.ticks // TENTH
            # A player's own level is known by its walls, so its doors must be as they were.
            course.unlock(0)
            again = campaign.won(tenths, stars(tenths, par), str(par))
        else:
            again = campaign.gave_up()
        if not again:
            return True
        table.restart()
