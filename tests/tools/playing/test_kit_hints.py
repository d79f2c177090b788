"""What an author is told on the PC when a kit game goes wrong."""

import pytest

from carom_sim.language.crash import CrashError
from carom_tools.cli import main

GAME = """
from carom_kit import Game, run
class Putt(Game):
    def start(self, level):
        self.screen.disc(1, 1)
    def tick(self):
        pass
"""


def test_a_game_that_is_never_run_is_told_so(handheld, tmp_path, capsys):
    (tmp_path / "code.py").write_text(GAME)
    assert main(["play", str(tmp_path), "--headless"]) == 0
    assert capsys.readouterr().err.count("run(YourGame)") == 1
    device = handheld(tmp_path)
    device.advance(2)
    with pytest.raises(RuntimeError, match=r"run\(YourGame\)"):
        assert device.text


def test_a_traceback_gives_the_kits_functions_their_own_names(handheld, tmp_path):
    (tmp_path / "code.py").write_text(GAME + "run(Putt)")
    with pytest.raises(CrashError, match=r"screen\.py\", line \d+, in _shown"):
        handheld(tmp_path).advance(2)
