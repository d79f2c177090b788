import dataclasses
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from carom_sim.hardware.boards import BOARDS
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
