from pathlib import Path

import pytest


@pytest.fixture(
    params=[
        ["show"],
        ["pack", "-o", "out"],
        ["play", "--headless", "--frames", "1", "--map"],
        ["flash", "--drive", "drive", "--dry-run", "--map"],
    ]
)
def command(request, tmp_path, monkeypatch):
    """Each command that takes a map, to be run in a new folder that has a board's drive."""
    monkeypatch.chdir(tmp_path)
    Path("drive").mkdir()
    Path("drive/boot_out.txt").write_text(
        "Adafruit CircuitPython 10.2.1 on 2026-01-01; PyBadge with samd51j19\nBoard ID:pybadge\n"
    )
    return request.param
