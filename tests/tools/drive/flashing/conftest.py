import os

import pytest

from carom_tools.drive.contents import write_folder
from carom_tools.drive.flashing import late_writes
from carom_tools.drive.flashing.plan import plan_flash
from carom_tools.drive.flashing.restore import plan_restore
from carom_tools.drive.flashing.steps import carry_out


class Drive:
    """A folder that stands for a board's drive."""

    def __init__(self, path):
        self.path = path
        path.mkdir()

    def __fspath__(self):
        return str(self.path)

    __str__ = __fspath__

    def add(self, entries):
        """None stands for a folder."""
        for name, data in entries.items():
            if data is None:
                (self.path / name).mkdir(parents=True, exist_ok=True)
            else:
                write_folder({name: data}, self.path)
        return self

    def boot(self, board="pybadge", version="10.2.1"):
        text = f"Adafruit CircuitPython {version} on 2026-05-01; X with y\r\nBoard ID:{board}\r\n"
        return self.add({"boot_out.txt": text.encode()})

    def tree(self):
        """Every file and folder, in the form that `add` takes."""
        return {
            path.relative_to(self.path).as_posix(): path.read_bytes() if path.is_file() else None
            for path in self.path.rglob("*")
        }

    def files(self):
        """The files outside the backup."""
        tree = self.tree().items()
        return {n: data for n, data in tree if data is not None and "carom_backup" not in n}

    def flash(self, files):
        carry_out(self.path, plan_flash(self.path, files), lambda line: None)

    def restore(self):
        carry_out(self.path, plan_restore(self.path), lambda line: None)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def _own_copies(monkeypatch, tmp_path_factory):
    folder = tmp_path_factory.getbasetemp() / "flashed"
    monkeypatch.setattr(late_writes, "_copies_folder", lambda: folder)


@pytest.fixture
def new_drive(tmp_path_factory):
    return lambda entries=(): Drive(tmp_path_factory.mktemp("pc") / "MY BADGE").add(dict(entries))


@pytest.fixture
def drive(new_drive):
    return new_drive({"code.py": b"mine", "lib/own.py": b"own", "sd": None}).boot()
