"""Bounce's loop, which joins its rules to its view."""

from __future__ import annotations

import gc

from carom import Maze, Rng
from carom_arcade.bounce.panel import Panel
from carom_arcade.bounce.rules import Bounce
from carom_arcade.bounce.tour import Tour
from carom_arcade.bounce.view import View
from carom_handheld import A
from carom_handheld.handheld import Handheld
from carom_handheld.layout import Layout, columns_to_fill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.pack import Pack

_RANDOM_MAZE_ROWS = 8


def play(handheld: Handheld, rng: Rng, pack: Pack | None) -> None:
    """Run Bounce until the board is switched off."""
    view = View(handheld.display.width, handheld.display.height, handheld.profile.labels)
    columns = columns_to_fill(_RANDOM_MAZE_ROWS, view.width, view.height)
    tour = Tour(pack, rng, columns, _RANDOM_MAZE_ROWS)
    rules = Bounce(rng)
    panel = Panel(handheld, view)
    while True:
        _enter_next_maze(tour, rules, view)
        # Play allocates nothing, so a collection now is the only one until the next maze.
        gc.collect()
        handheld.show(view.scene)
        _play_maze(handheld, rules, view, panel)
        handheld.sound.hush()


def _enter_next_maze(tour: Tour, rules: Bounce, view: View) -> None:
    name, maze = tour.advance()
    layout = Layout(maze, view.width, view.height)
    part = tour.lap % layout.parts
    wall_ids = layout.wall_ids(part)
    # With no score to compare across boards, Bounce can size its physics to match its pixels.
    # The part in view is a closed maze of its own, or the balls would drift out of sight.
    rules.enter(
        Maze(layout.columns, layout.rows, wall_ids),
        radius=layout.units(layout.ball) // 2,
        thickness=layout.units(layout.wall),
    )
    view.enter(layout, part, wall_ids, name)
    view.show_settings(rules)
    view.draw(rules.world)


def _play_maze(handheld: Handheld, rules: Bounce, view: View, panel: Panel) -> None:
    """Return when the player asks for another maze."""
    tilt = handheld.tilt
    while True:
        for _ in range(handheld.clock.wait()):
            handheld.tick()
            pressed = panel.tick(handheld.buttons.pressed)
            if rules.gravity and tilt.use_sensor:
                tilt.poll()
                rules.lean(tilt.x, tilt.y)
            rules.tick(pressed)
            view.tick(rules.world)
            if rules.loudness:
                handheld.sound.blip(rules.pitch, rules.loudness)
            if pressed:
                view.show_settings(rules)
                if pressed & A:
                    return
        view.meter.count_frame(handheld.clock)
        view.draw(rules.world)
        handheld.display.refresh()
