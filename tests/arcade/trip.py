"""A player's trip through all that the arcade can show, found in the simulator by buttons alone.

Each leg starts and ends at the menu, so firmware can follow the same buttons through any of them.
"""

import zlib
from contextlib import contextmanager

from arcade.games.cannon import survey
from arcade.games.marble import solutions
from carom import Maze, Rng, random_maze
from carom.level import Level
from carom_arcade.games.marble import rules as marble_rules
from carom_arcade.games.marble.course import Course
from carom_arcade.games.tanks.rules import KILLED
from carom_sim.script import read_recording
from carom_tools.levels.maps import read_maps
from player import Player

# The frames between the last that is surely play and the one in which a test sees a card.
_CARD_FRAMES = 3


def own_levels():
    """A maze with keys, doors, holes and bumpers, and one that every game must cut or page."""
    (furnished,) = read_maps([solutions.LEVELS[-1]])
    del furnished.settings["game"]
    return furnished, Level("vast", random_maze(64, 64, Rng(1)))


class Trip(Player):
    """Notes by frame the `buttons`, some `pictures` and `texts`, and the stretches of `plays`."""

    def __init__(self, device, part=None):
        """`part` is the box of the screen that `pictures` are of, if not all of it."""
        self.buttons, self.pictures, self.texts, self.plays = {}, {}, {}, []
        advance = device.advance

        def noted(frames=1):
            self.buttons[device.frame] = device.held
            advance(frames)
            self.texts[device.frame - 1] = device.text
            # The meter's figures are the board's own.
            if not (device._runner().meter or "fps" in device.text):
                self.pictures[device.frame - 1] = zlib.crc32(
                    device.screenshot().crop(part).tobytes()
                )

        device.advance = noted
        super().__init__(device)

    @contextmanager
    def playing(self):
        """In these frames the heap must not change."""
        first = self.device.frame
        yield
        self.plays.append(range(first, self.device.frame - _CARD_FRAMES))

    def enter(self):
        """Answer each dialog with its lit option, until the game is being played."""
        while self.lit:
            self.tap("A")

    def fidget(self):
        with self.playing():
            self.tap("RIGHT", "RIGHT", "LEFT", "B", "RIGHT", "LEFT")

    def play_to_card(self, changes, rules):
        """Hold buttons, given by frame, until a card comes up. Returns all the rules' events."""
        events = 0
        with self.playing():
            for frame in range(6000):
                self.device.hold(changes.get(frame, self.device.held))
                self.device.advance()
                events |= rules.events
                if self.lit:
                    break
        assert self.lit, self.text
        self.device.hold([])
        self.device.advance(20)
        return events

    def watch_the_ending(self):
        self.choose("Ending")
        with self.playing():
            self.device.advance(50)
        assert " of 72" in self.text
        self.tap("A")

    def look_round_the_pause(self):
        self.tap("MENU")
        if "Hint" in self.text:
            self.choose("Hint", "OK")
        self.choose("Controls", "OK", "Settings", "Volume", "Meter")
        self.choose("Erase progress", "Keep it", "Done", "Resume")
        with self.playing():
            self.device.advance(70)
        self.tap("MENU")
        self.choose("Settings", "Meter", "Done", "Restart")
        self.enter()


def _solution(path):
    return {frame: gesture.buttons for frame, gesture in read_recording(path).changes.items()}


def tanks(trip):
    trip.choose("Tanks", "Ace")
    trip.look_round_the_pause()
    spin_and_fire = {frame: ["RIGHT", "A"][: 1 + frame // 8 % 2] for frame in range(0, 6000, 8)}
    assert trip.play_to_card(spin_and_fire, trip.game.duel) & KILLED
    trip.choose("Play again")
    trip.fidget()
    trip.leave()


def cannon(trip):
    """It plays the last level, for which the others must have been won."""
    trip.choose("Cannon")
    trip.tap("LEFT", "RIGHT", "A")
    trip.enter()
    trip.look_round_the_pause()
    trip.play_to_card(_solution(survey.solution_path(23)), trip.game.rules)
    assert "All clear!" in trip.text
    trip.watch_the_ending()
    trip.tap("LEFT", "A")
    trip.fidget()
    trip.leave()


def marble(trip):
    """It plays the last level too, then Pinball for its bumpers, and Minefield for a fall."""
    trip.choose("Marble", "Levels")
    trip.tap("A")
    trip.enter()
    trip.look_round_the_pause()
    changes = _solution(solutions.solution_path(solutions.LEVELS[23]))
    events = trip.play_to_card(changes, trip.game.rules)
    assert "All clear!" in trip.text
    assert events & marble_rules.UNLOCKED
    trip.watch_the_ending()
    trip.tap("UP", "A")
    changes = _solution(solutions.solution_path(solutions.LEVELS[18]))
    assert trip.play_to_card(changes, trip.game.rules) & marble_rules.BUMPED
    trip.choose("Levels")
    trip.tap("DOWN", "LEFT", "A")
    with trip.playing():
        trip.hold("RIGHT", 60)
        assert "+2s" in trip.text
        trip.hold("B", 30)
    trip.leave()


def endless(trip):
    trip.choose("Marble", "Endless")
    trip.enter()
    trip.look_round_the_pause()
    level = trip.game.level
    maze = Maze(level.maze.width, level.maze.height, level.maze.wall_ids())
    (model,) = solutions.model_runs(Course(Level("", maze, list(level.markers))), [1])
    with trip.playing():
        for x, y in model.pads:
            trip.device.hold(filter(None, (("", "RIGHT", "LEFT")[x], ("", "DOWN", "UP")[y])))
            trip.device.advance()
    trip.device.hold([])
    trip.wait_for("#2")
    trip.play_to_card({0: ["LEFT"], 10: []}, trip.game.rules)
    assert "Time's up Mazes cleared: 1" in trip.text
    trip.choose("Back")
    trip.leave()


def bounce(trip):
    trip.choose("Bounce")
    trip.tap(*["UP"] * 3)
    assert "50 balls" in trip.text or "No room for more" in trip.text
    trip.look_round_the_pause()
    trip.fidget()
    trip.tap("A")
    trip.fidget()
    trip.leave()


def golf(trip):
    """Each of two players holes the first putt, which brings up the scorecard."""
    trip.choose("Golf")
    trip.tap("UP", "A", "DOWN", "A")  # A second player, and then Meadow.
    trip.enter()
    trip.tap("MENU")
    trip.choose("Resume")
    rules = trip.game.rules
    putt = {0: ["LEFT"], 2: [], 4: ["LEFT", "A"], 6: [], 33: ["A"], 35: []}
    twice = putt | {frame + 150: held for frame, held in putt.items()}
    trip.play_to_card(twice, rules)
    assert "P1: 1 - - - - - 01 P2: 1" in trip.text
    trip.choose("Next hole")
    trip.tap("MENU", "UP", "A")  # Leave.


def pool(trip):
    """The pause, a break too soft to pot, and the computer's turn as far as its stroke."""
    trip.choose("Pool", "Sprat")
    trip.tap("MENU")
    trip.choose("Controls", "OK", "Settings", "Done", "Resume")
    with trip.playing():
        trip.tap(*["DOWN"] * 7, "A")
        for _ in range(400):
            trip.device.advance()
            if "Sprat" in trip.text and not trip.game.table.cue.resting:
                break
    assert "Sprat" in trip.text
    assert not trip.game.table.cue.resting
    trip.leave()


def own(trip):
    for game in ("Tanks", "Cannon", "Marble", "Bounce"):
        for name in ("vast", "The Vault"):
            trip.choose_own(name, game)
            trip.enter()
            trip.fidget()
            trip.tap("MENU")
            trip.choose("Settings", "Done")
            trip.leave()


def erasing(trip):
    trip.choose("Settings", "Meter", "Erase progress", "Erase", "Meter", "Done", "Cannon")
    assert "First Shot 1 2 3" in trip.text
    trip.leave()


LEGS = (tanks, cannon, marble, endless, bounce, golf, pool, own, erasing)
