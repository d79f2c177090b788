"""Bounce's loop, which joins its rules to its view."""

from __future__ import annotations

from carom_arcade.bounce.rules import Bounce
from carom_arcade.bounce.tour import Tour, cut_out
from carom_arcade.bounce.view import View
from carom_handheld import DOWN, LEFT, RIGHT, UP, A, B
from carom_handheld.layout import Layout, columns_to_fill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade

_RANDOM_MAZE_ROWS = 8
_CONTROLS = ((UP | DOWN, "more, fewer"), (LEFT | RIGHT, "speed"), (A, "new maze"), (B, "gravity"))


def play(arcade: Arcade) -> None:
    """Run Bounce until the player leaves."""
    arcade.introduce("Nothing to win. Just watch.", _CONTROLS)
    stage = arcade.stage
    columns = columns_to_fill(_RANDOM_MAZE_ROWS, stage.width, stage.height)
    tour = Tour(arcade.pack, arcade.first, arcade.rng, columns, _RANDOM_MAZE_ROWS)
    rules = Bounce(arcade.rng)
    while True:
        _play_maze(arcade, rules, _enter_next_maze(arcade, tour, rules))
        arcade.handheld.sound.silence()


def _enter_next_maze(arcade: Arcade, tour: Tour, rules: Bounce) -> View:
    stage = arcade.stage
    stage.clear()
    name, maze = tour.advance()
    layout = Layout(maze, stage.width, stage.height)
    part = tour.lap % layout.parts
    arcade.title = f"{name[:10]} {part + 1}/{layout.parts}" if layout.parts > 1 else name
    # With no score to compare across boards, Bounce can size its physics to match its pixels.
    # The part in view is a closed maze of its own, or the balls would drift out of sight.
    rules.enter(
        cut_out(layout, part),
        radius=layout.units(layout.ball) // 2,
        thickness=layout.units(layout.wall),
    )
    return View(stage, layout, rules)


def _play_maze(arcade: Arcade, rules: Bounce, view: View) -> None:
    """Return when the player asks for another maze."""
    handheld = arcade.handheld
    tilt = handheld.tilt
    arcade.begin()
    while True:
        for _ in range(arcade.frame()):
            if arcade.tick():
                rules.scatter()
            pressed = handheld.buttons.pressed
            if pressed & A:
                return
            if pressed & (UP | DOWN):
                rules.change_count(pressed & UP)
                view.draw()
                arcade.resume()
            if rules.gravity and tilt.use_sensor:
                tilt.poll()
                rules.lean(tilt.x, tilt.y)
            rules.tick(pressed)
            view.tick(pressed)
            if rules.loudness:
                handheld.sound.blip(rules.pitch, rules.loudness)
        view.draw()
