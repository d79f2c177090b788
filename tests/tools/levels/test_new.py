import json
import os
import shutil
import subprocess

import pytest

from carom.level import GOAL, START, Level
from carom_tools.levels.maps import read_maps
from carom_tools.levels.maps.markers import unreachable_goals


@pytest.mark.parametrize("suffix", ["txt", "tmx", "TMJ"])
def test_a_blank_level_is_a_room_with_a_start_and_a_goal(carom, tmp_path, suffix):
    path = tmp_path / f"R&D é.{suffix}"
    assert carom("new", path, "--size", "3x2").code == 0
    shown = carom("show", path, "--json")
    room = {"width": 3, "height": 2, "walls": ["326", "98c"], "start": [0, 1], "goals": [[2, 0]]}
    assert (json.loads(shown.out), shown.err) == (room, "")
    assert read_maps([path])[0].name == "R&D é"


@pytest.mark.parametrize("size", ["2x1", "1x5", "9x7", "128x128"])
def test_a_seed_gives_one_connected_maze_in_every_format(carom, tmp_path, size):
    shown = set()
    for suffix in ("txt", "tmx", "tmj"):
        carom("new", tmp_path / f"a.{suffix}", "--size", size, "--seed", 0)
        result = carom("show", tmp_path / f"a.{suffix}", "--json")
        shown.add(result.out + result.err)
    (only,) = map(json.loads, shown)
    assert [only["start"]] != only["goals"] != []
    maze = read_maps([tmp_path / "a.txt"])[0].maze
    everywhere = [(GOAL, x, y) for x in range(maze.width) for y in range(maze.height)]
    assert not unreachable_goals(Level("", maze, [(START, *only["start"]), *everywhere]))


def test_the_seed_that_was_drawn_is_told(carom, tmp_path):
    seed = int(carom("new", tmp_path / "a", "--generate").out.split("of seed ")[1].split(",")[0])
    carom("new", tmp_path / "b", "--seed", seed)
    carom("new", tmp_path / "c", "--seed", seed + 1)
    a, b, c = (carom("show", tmp_path / name, "--json").out for name in "abc")
    assert a == b != c


def test_nothing_is_overwritten(carom, tmp_path):
    for name in ("mine.tmx", "carom-tiles.png"):
        (tmp_path / name).write_text("mine")
    result = carom("new", tmp_path / "mine.tmx")
    assert (result.code, "exists already" in result.err) == (2, True)
    assert len(list(tmp_path.iterdir())) == 2
    for name in ("a.tmx", "b.tmj"):
        carom("new", tmp_path / name)
        assert "carom-tiles-2.png" in (tmp_path / name).read_text()
    assert (tmp_path / "mine.tmx").read_text() == "mine"
    assert (tmp_path / "carom-tiles.png").read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "option", "cause"),
    [
        ("a.tmx", "--size=1x1", "--size"),
        ("a.tmx", "--size=129x2", "--size"),
        ("a.tmx", "--size=big", "--size"),
        ("a.tmx", "--seed=-1", "--seed"),
        ("gone/a.tmx", "--generate", "cannot write"),
    ],
)
def test_bad_input_writes_nothing(carom, tmp_path, name, option, cause):
    result = carom("new", tmp_path / name, option)
    assert (result.code, cause in result.err, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
@pytest.mark.parametrize(("ours", "theirs"), [("tmx", "json"), ("tmj", "tmx")])
def test_a_map_that_tiled_saves_again_is_the_same_level(carom, tmp_path, ours, theirs):
    first, second = tmp_path / f"a.{ours}", tmp_path / f"b.{theirs}"
    carom("new", first, "--seed", 5)
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    command = ["tiled", "--export-map", theirs, first, second]
    subprocess.run(command, check=True, env=offscreen, timeout=60)
    assert carom("show", second) == carom("show", first)
