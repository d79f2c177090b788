"""The shipped levels and their stored solutions.

After changing a level or the physics, set the pars and solutions again, and then repack:

    PYTHONPATH=tests python -m arcade.games.marble.solutions
"""

import math
import re
from pathlib import Path
from statistics import median

from arcade.games.marble.model_player import Chart, ModelPlayer, tilt_of
from carom_arcade.games.marble.course import Course
from carom_arcade.games.marble.rules import SECOND, Rules
from carom_sim.gesture import Gesture
from carom_sim.script import read_recording
from carom_tools.levels.maps import read_maps

LEVELS = sorted((Path(__file__).parents[4] / "levels/marble").glob("*.txt"))

# A par is the model player's median time over these runs, with a fifth and a second to spare.
PAR_SEEDS = range(21)
PAR_FACTOR, PAR_EXTRA = 1.2, 1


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


def as_input(pads):
    # A board hears no press of a button that is down at power-on.
    pads = [(0, 0)] * 20 + pads
    lines = []
    for frame, (x, y) in enumerate(pads):
        if frame and pads[frame - 1] != (x, y):
            names = filter(None, (("", "DOWN", "UP")[y], ("", "RIGHT", "LEFT")[x]))
            lines.append(f"{frame} {'+'.join(names) or '-'}\n")
    return "".join(lines) + f"{len(pads)} -\n"


def rewrite(level):
    runs = list(model_runs(Course(read_maps([level])[0]), PAR_SEEDS))
    times = [run.rules.ticks / SECOND for run in runs]
    par = math.ceil(median(times) * PAR_FACTOR + PAR_EXTRA)
    level.write_text(re.sub(r"par: \d+", f"par: {par}", level.read_text()))
    best = min(runs, key=lambda run: (run.falls, run.rules.ticks))
    solution_path(level).write_text(as_input(best.pads))
    print(
        f"{level.stem:20} par {par:2}  median {median(times):4.1f}  worst {max(times):4.1f}  "
        f"within par {sum(time <= par for time in times)}/{len(runs)}  "
        f"falls {sum(run.falls for run in runs)}"
    )


if __name__ == "__main__":
    for path in LEVELS:
        rewrite(path)
