import dataclasses
import textwrap

import pytest

from carom_sim.hardware.boards import BOARDS
from player import unshortened

SOURCES = unshortened("carom_handheld")

OPEN = """
    import time
    from carom_handheld.opening import open_handheld
    handheld = open_handheld()
    while True:
        time.sleep(1)
"""


@pytest.fixture
def run(handheld):
    """Starts a code.py beside Carom's libraries on a simulated board."""

    def start(code, board="pybadge", **changes):
        board = dataclasses.replace(BOARDS[board], **changes)
        return handheld(board=board, files=SOURCES | {"code.py": textwrap.dedent(code)})

    return start


@pytest.fixture
def opened(handheld):
    """Gives a simulated device, and the Handheld that its profile opens on it."""

    def start(board="pybadge", files=None, **options):
        files = SOURCES | {"code.py": textwrap.dedent(OPEN)} | (files or {})
        device = handheld(board=board, files=files, **options)
        device.advance()
        return device, device.modules["__main__"].handheld

    return start
