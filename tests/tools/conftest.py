from types import SimpleNamespace

import pytest

from carom_tools.cli import main


@pytest.fixture
def carom(capsys):
    """Runs the command in this process, and gives its `code`, `out` and `err`."""

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run


@pytest.fixture
def hook(tmp_path):
    """A small map file."""
    path = tmp_path / "hook.txt"
    path.write_text("+-+-+-+\n|S|  G|\n+ + +-+\n|     |\n+-+-+-+\n")
    return path
