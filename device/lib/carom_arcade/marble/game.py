"""Marble's controls, and its choice of mode."""

from __future__ import annotations

from carom_arcade.unloading import unload
from carom_handheld import DOWN, LEFT, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade

# There is heap for the code of one mode at a time.
_ONE_MODE = (
    "carom.pack carom_arcade.campaign carom_arcade.marble.levels carom_arcade.marble.endless "
    "carom_arcade.marble.mazes"
)


def play(arcade: Arcade) -> None:
    """Run Marble until the player leaves."""
    controls = [(UP | DOWN | LEFT | RIGHT, "roll"), (B, "hold: retry")]
    aim = "Roll to the flag, against the clock."
    if arcade.handheld.tilt.use_sensor:
        controls.append((A, "set as flat"))
        aim = "Tilt the board to roll to the flag."
    arcade.introduce(aim, controls)
    if arcade.direct or arcade.pack is not None:
        _play_levels(arcade)
        return
    mode = 0
    while True:
        arcade.stage.clear()
        arcade.show()
        last = mode
        mode = arcade.ask("Marble", ("Levels", "Endless"), (), mode)
        if mode < 0:
            return
        if mode != last:
            unload(_ONE_MODE)
        (_play_endless if mode else _play_levels)(arcade)


def _play_levels(arcade: Arcade) -> None:
    from carom_arcade.marble.levels import play_levels

    play_levels(arcade)


def _play_endless(arcade: Arcade) -> None:
    from carom_arcade.marble.endless import play_endless

    play_endless(arcade)
