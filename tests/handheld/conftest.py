import dataclasses
import textwrap

import pytest

from carom_sim.hardware.boards import BOARDS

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
        return handheld(board=board, files={"code.py": textwrap.dedent(code)})

    return start


@pytest.fixture
def opened(handheld, tmp_path):
    """Gives a simulated device, and the Handheld that its profile opens on it.

    It is a program of its own, so that the libraries keep their private names.
    """
    folder = tmp_path / "opener"
    folder.mkdir()
    (folder / "code.py").write_text(textwrap.dedent(OPEN))

    def start(board="pybadge", files=None, **options):
        device = handheld(folder, board=board, files=files, **options)
        device.advance()
        return device, device.modules["__main__"].handheld

    return start
