"""Real mazes, with answers from an independent reader. They are kept outside the repository."""

import json
from pathlib import Path

import pytest

MAZES = Path(__file__).parents[5] / "shared/mazes"
if not MAZES.is_dir():
    pytest.skip("../shared/mazes is absent", allow_module_level=True)
ANSWERS = json.loads((MAZES / "expected.json").read_text())


def closed(answer):
    right, bottom = answer["width"] - 1, answer["height"] - 1

    def border(x, y):
        return (x == 0) | (y == 0) << 1 | (x == right) << 2 | (y == bottom) << 3

    walls = [
        "".join(f"{int(digit, 16) | border(x, y):x}" for x, digit in enumerate(row))
        for y, row in enumerate(answer["walls"])
    ]
    return answer | {"walls": walls}


@pytest.mark.parametrize("name", ANSWERS)
def test_a_real_maze_reads_to_its_answer_before_and_after_packing(carom, tmp_path, name):
    packs = [tmp_path / "out.pack", tmp_path / "out.py"]
    for pack in packs:
        assert carom("pack", MAZES / name, "-o", pack).code == 0
    (tmp_path / "shown").write_text(carom("show", MAZES / name).out)
    for path in (MAZES / name, *packs, tmp_path / "shown"):
        assert json.loads(carom("show", path, "--json").out) == closed(ANSWERS[name])


@pytest.mark.parametrize("name", ANSWERS)
def test_a_real_maze_plays(carom, tmp_path, name):
    def picture(*options):
        path = tmp_path / "shot.png"
        command = ["play", "--game", "bounce", "--headless", "--frames", 3, "--screenshot", path]
        assert carom(*command, *options).code == 0
        return path.read_bytes()

    answer = tmp_path / f"{Path(name).stem}.json"
    answer.write_text(json.dumps(ANSWERS[name]))
    assert picture("--map", MAZES / name) == picture("--map", answer) != picture()


def test_only_the_maze_with_a_walled_off_goal_gets_that_warning(carom):
    warned = [name for name in ANSWERS if "unreachable" in carom("show", MAZES / name).err]
    assert warned == ["keri_32_fake.maze"]
