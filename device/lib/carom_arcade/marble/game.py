"""Marble's controls, and its choice of mode."""

from __future__ import annotations

from carom_handheld import DOWN, LEFT, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade


def play(arcade: Arcade) -> None:
    """Run Marble until the player leaves."""
    controls = [(UP | DOWN | LEFT | RIGHT, "roll"), (B, "hold: retry")]
    aim = "Roll to the flag, against the clock."
    if arcade.handheld.tilt.use_sensor:
        controls.append((A, "set as flat"))
        aim = "Tilt the board to roll to the flag."
    arcade.introduce(aim, controls)
    mode = 0
    if not arcade.direct and arcade.pack is None:
        arcade.show()
        mode = arcade.ask("Marble", ("Levels", "Endless"))
    # There is heap for the code of one mode at a time.
    if mode == 0:
        from carom_arcade.marble.levels import play_levels

        play_levels(arcade)
    elif mode == 1:
        from carom_arcade.marble.endless import play_endless

        play_endless(arcade)
