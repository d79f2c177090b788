"""The endless mode: maze after maze on one clock, which each tops up."""

from __future__ import annotations

from micropython import const

from carom_arcade import records, tunes
from carom_arcade.dialog import Dialog
from carom_arcade.marble.course import BUMPER, HOLE, KEYS
from carom_arcade.marble.mazes import generate, top_up
from carom_arcade.marble.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade

# The index of the level that brings in each feature.
FIRST_LEVELS = ((HOLE, 4), (BUMPER, 9), (KEYS, 13))
_LEVELS = const(24)
_DEAF_TICKS = const(30)


def play_endless(arcade: Arcade) -> None:
    """Play runs until the player goes back."""
    saves = arcade.handheld.saves
    features = 0
    for feature, first in FIRST_LEVELS:
        for index in range(first, _LEVELS):
            if records.shipped_record(saves, arcade.game, index)[0]:
                features |= feature
    arcade.title = "Endless"
    arcade.has_levels = False
    arcade.hint = "Each maze adds time. Don't run out."
    arcade.hint_is_due = not saves.get("endless")
    while _play_run(arcade, features):
        pass


def _play_run(arcade: Arcade, features: int) -> bool:
    """Returns whether the player wants another."""
    saves = arcade.handheld.saves
    best = (saves.get("endless") + b"\0")[0]
    cleared = clock = 0
    try:
        while True:
            arcade.stage.clear()
            course, moves = generate(cleared, features, arcade.rng)
            clock = top_up(clock, cleared, moves)
            table = Table(arcade, course, f"#{cleared + 1}", f"best {best}", clock)
            arcade.begin()
            # Later mazes follow at once, while the board may still be leaning.
            if not cleared:
                arcade.handheld.tilt.level()
            if not table.play():
                return True
            if not table.rules.won:
                break
            cleared += 1
            clock -= table.rules.ticks
            del table
    finally:
        # Also for a player who leaves in mid-run.
        arcade.handheld.sound.silence()
        if cleared > best:
            saves.put({"endless": bytes((min(cleared, 255),))})
    lines = (f"Mazes cleared: {cleared}", "New best!" if cleared > best else f"Best: {best}")
    dialog = Dialog(arcade.stage, "Time's up", ("Again", "Back"), lines)
    return arcade.run(dialog, _DEAF_TICKS, tunes.RECORD if cleared > best else tunes.LOSE) == 0
