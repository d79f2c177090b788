"""Marble's rules driven by a list of tilts. It also runs on the 32-bit VM."""

from carom import Maze
from carom.level import Level
from carom_arcade.games.marble.course import Course
from carom_arcade.games.marble.rules import Rules


class Replay:
    """`events` gathers all that has happened, and `trace` is a checksum of the marble's path."""

    def __init__(self, width, height, walls, markers):
        self.rules = Rules(Course(Level("", Maze(width, height, walls), markers)))
        self.events = self.trace = 0

    def run(self, stretches):
        """Play (ticks, tilt x, tilt y) in turn from the start. This allocates nothing."""
        rules = self.rules
        ball = rules.ball
        rules.restart()
        for ticks, x, y in stretches:
            for _ in range(ticks):
                rules.tick(x, y)
                self.events |= rules.events
                self.trace = (self.trace * 31 + ball.x + 3 * ball.y) % 1000003

    def state(self):
        rules = self.rules
        return rules.won, rules.ticks, rules.keys, self.events, self.trace
