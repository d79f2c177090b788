import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from carom_tools.cli import main


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    """A copy of the stored files, which is the current folder."""
    folder = shutil.copytree(Path(__file__).parent / "stored", tmp_path / "stored")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def carom(capsys):
    """Runs a command line in this process, checks its exit code, and gives `out` and `err`."""

    def run(line, exits=0):
        code = main(line.split())
        out, err = capsys.readouterr()
        assert code == exits, err
        return SimpleNamespace(out=out, err=err)

    return run
