import os
from itertools import pairwise
from pathlib import Path

import pytest

import carom_arcade
from carom_sim.script import read_recording
from carom_tools.levels.maps import read_maps
from carom_tools.levels.packing import pack_levels

LEVELS = Path(__file__).parents[2] / "levels"
PLAYED = sorted(LEVELS.glob("*/*.txt" if os.environ.get("CAROM_LONG") else "*/14-*.txt"))


@pytest.mark.parametrize("game", ["cannon", "marble"])
def test_the_shipped_pack_holds_the_24_text_levels(game, capsys):
    levels = read_maps(sorted((LEVELS / game).glob("*.txt")))
    pack = Path(carom_arcade.__file__).parent / "games" / game / "levels.pack"
    assert pack.read_bytes() == pack_levels(levels), (
        f"run: carom pack levels/{game}/*.txt -o {pack}"
    )
    assert [level.settings["game"] for level in levels] == [game] * 24
    assert "warning" not in capsys.readouterr().err


@pytest.mark.parametrize("level", PLAYED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_stored_solution_wins_from_power_on_as_with_carom_play(handheld, level):
    changes = read_recording(level.parent / "solutions" / f"{level.stem}.input").changes
    device = handheld(game=level.parent.name, maps=[level])
    for frame, end in pairwise([0, *changes, max(changes) + 200]):
        device.hold(changes[frame].buttons if frame else [])
        device.advance(end - frame)
    assert "Level clear" in device.text
