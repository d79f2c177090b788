from itertools import count
from textwrap import dedent

import pytest

from carom_tools.drive.contents import write_folder


@pytest.fixture
def program(tmp_path):
    """Writes a code.py, and any other files, into a new folder."""
    numbers = count()

    def write(code, files=None):
        folder = tmp_path / f"drive {next(numbers)}"
        sources = {"code.py": code, **(files or {})}
        write_folder({name: dedent(text).encode() for name, text in sources.items()}, folder)
        return folder

    return write


@pytest.fixture
def boot(handheld, program):
    """Makes a device that has not run yet."""
    return lambda code, files=None, **options: handheld(program(code, files), **options)


@pytest.fixture
def run(boot):
    """Runs some code for a few frames, and gives its globals as attributes."""

    def run_code(code, files=None, frames=1, **options):
        device = boot(code, files, **options)
        device.advance(frames)
        return device.modules["__main__"]

    return run_code
