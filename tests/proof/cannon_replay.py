"""Replays button input through Cannon's rules, on CPython or the 32-bit VM."""

from carom import Maze
from carom.level import Level
from carom_arcade.games.cannon.preview import Preview
from carom_arcade.games.cannon.rules import Rules


def replay(level, ticks, lock, roams=False):
    """Play `ticks`, the buttons held at each, inside `lock`.

    `level` is plain data, as `as_data` gives. Returns the shots, the targets left, all the
    events that happened, and a hash of every tick's state, the preview's included.
    """
    width, height, walls, markers, settings = level
    rules = Rules(Level("", Maze(width, height, walls), markers, settings), roams)
    preview = Preview(rules)
    ball = rules.ball
    before = digest = events = 0
    with lock:
        for held in ticks:
            rules.tick(held, held & ~before)
            if rules.events:
                preview.forget()
            preview.tick()
            before = held
            events |= rules.events
            state = ball.x + 3 * ball.y + 5 * rules.aim.vx + 7 * rules.aim.vy + rules.events
            for place in preview.path:
                state += place
            digest = (digest * 31 + state) % 1_000_003
    return [rules.shots, rules.targets, events, digest]


def as_data(level):
    maze = level.maze
    return maze.width, maze.height, maze.wall_ids(), level.markers, level.settings
