from pathlib import Path

import pytest

import carom_arcade
from carom_tools.maps import read_maps
from carom_tools.packing import pack_levels

LEVELS = Path(__file__).parents[2] / "levels"


@pytest.mark.parametrize("game", ["cannon", "marble"])
def test_the_shipped_pack_holds_the_24_text_levels(game, capsys):
    levels = read_maps(sorted((LEVELS / game).glob("*.txt")))
    pack = Path(carom_arcade.__file__).parent / game / "levels.pack"
    assert pack.read_bytes() == pack_levels(levels), (
        f"run: carom pack levels/{game}/*.txt -o {pack}"
    )
    assert [level.settings["game"] for level in levels] == [game] * 24
    assert "warning" not in capsys.readouterr().err
