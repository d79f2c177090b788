"""Golf's holes and their stored solutions. Run this file to write the solutions again."""

from itertools import pairwise
from pathlib import Path

from carom import Maze
from carom.level import Level
from carom_arcade.games.golf.rules import Rules
from carom_sim.script import read_recording
from carom_tools.checking.findings import Effort
from carom_tools.checking.golf import Golfer, presses_for
from carom_tools.checking.solutions import as_input
from carom_tools.levels.maps import read_maps

SOURCES = sorted((Path(__file__).parents[4] / "levels/golf").glob("*.txt"))


def load(index):
    (level,) = read_maps([SOURCES[index]])
    return level


def solution_path(index):
    return SOURCES[index].parent / "solutions" / f"{SOURCES[index].stem}.input"


def stored_frames(index):
    """The buttons that are held in each frame."""
    changes = read_recording(solution_path(index)).changes
    frames = [()] * min(changes)
    for frame, end in pairwise(changes):
        frames += [tuple(changes[frame].buttons)] * (end - frame)
    return frames


def orders(frames):
    """Those buttons as the arguments of `Rules.tick`."""
    for before, held in pairwise([(), *frames]):
        new = set(held) - set(before)
        turn = ("RIGHT" in held) - ("LEFT" in held)
        yield turn, ("DOWN" in new) - ("UP" in new), "A" in new, "B" in new


def drawn(*rows, **settings):
    """A level with no inner walls, from one character for each tile."""
    markers = [
        (kind, x, y) for y, row in enumerate(rows) for x, kind in enumerate(row) if kind != "."
    ]
    return Level("Test", Maze(len(rows[0]), len(rows)), markers, {"par": "3", **settings})


if __name__ == "__main__":
    for index, source in enumerate(SOURCES):
        level = load(index)
        putts, lie = Golfer(level).play_hole(Effort(60))
        assert lie.is_holed, source
        words = ", then ".join(f"notch {angle} at power {power}" for angle, power in putts)
        solution_path(index).write_text(f"# {words}\n" + as_input(presses_for(Rules(level), putts)))
        print(source.stem, words)
