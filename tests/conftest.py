import dataclasses
import itertools
import os
import textwrap
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from carom_sim.hardware.boards import BOARDS
from carom_tools.levels.packing import pack_levels
from player import Player

# Seeded, so that a failure can be repeated. CAROM_LONG=1 asks for the long run.
settings.register_profile(
    "carom",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=20_000 if os.environ.get("CAROM_LONG") else 200,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("carom")

# A test of the kit adds to this class, or replaces its `start`.
SAMPLE_GAME = """
from carom import ONE, TILE, Maze, Rng, World, random_maze
from carom.doors import Doors
from carom.level import Level
from carom_kit import RED, SAND, WATER, Game, run, tunes

log = []

class Sample(Game):
    def start(self, level):
        log.append(level.name)
        self.screen.show(level)

{body}

run(Sample)
"""


@pytest.fixture(scope="session")
def firmware():
    path = os.environ.get("CAROM_UF2")
    if not path:
        pytest.skip("set CAROM_UF2 to the path of CircuitPython's UF2 file for the PicoSystem")
    return Path(path).resolve()


@pytest.fixture
def play(handheld):
    """Starts the arcade, or a `folder`, for a Player. `changes` are made to the board."""

    def start(files=None, board="pybadge", nvm=None, game=None, maps=(), folder=None, **changes):
        board = dataclasses.replace(BOARDS[board], **changes)
        return Player(handheld(folder, board=board, files=files, nvm=nvm, game=game, maps=maps))

    return start


@pytest.fixture
def kit(play, tmp_path):
    """Starts a small game for a Player: SAMPLE_GAME with `body`, `levels` and images as `art`."""
    numbers = itertools.count()

    def start(body="", levels=(), art=None, **options):
        folder = tmp_path / f"game{next(numbers)}"
        (folder / "art").mkdir(parents=True)
        body = textwrap.indent(textwrap.dedent(body), "    ")
        (folder / "code.py").write_text(SAMPLE_GAME.format(body=body), encoding="utf-8")
        if levels:
            (folder / "levels.pack").write_bytes(pack_levels(levels))
        for name, image in (art or {}).items():
            image.save(folder / "art" / name)
        return play(folder=folder, **options)

    return start
