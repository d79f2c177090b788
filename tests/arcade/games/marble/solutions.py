"""The shipped levels and their stored solutions."""

from pathlib import Path

from carom_arcade.games.marble.rules import SECOND, Rules
from carom_sim.gesture import Gesture
from carom_sim.script import read_recording
from carom_tools.checking.marble_chart import Chart
from carom_tools.checking.marble_player import ModelPlayer, tilt_of

LEVELS = sorted((Path(__file__).parents[4] / "levels/marble").glob("*.txt"))


def solution_path(level):
    return level.parent / "solutions" / f"{level.stem}.input"


def stored_tilts(level):
    """The solution's tilt at each tick, up to the line that lets go."""
    changes = read_recording(solution_path(level)).changes
    gesture = Gesture()
    tilts = []
    for frame in range(max(changes)):
        gesture = changes.get(frame, gesture)
        held = gesture.buttons
        pad = ("RIGHT" in held) - ("LEFT" in held), ("DOWN" in held) - ("UP" in held)
        tilts.append(tilt_of(pad))
    return tilts


def model_runs(course, seeds, most_seconds=180):
    chart = Chart(course)
    for seed in seeds:
        player = ModelPlayer(Rules(course), chart, seed)
        player.play(most_seconds * SECOND)
        yield player
