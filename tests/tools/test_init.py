import ast
import errno
import subprocess
import sys
from pathlib import Path

import pytest


def test_a_new_game_passes_its_tests_plays_and_is_flashed(carom, tmp_path):
    game = tmp_path / "my game"
    result = carom("init", game)
    assert result.code == 0
    assert all(command in result.out for command in ("carom play .", "pytest", "carom flash ."))
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=game, check=True, timeout=120)
    played = carom("play", game, "--headless", "--frames", 5)
    assert (played.code, played.err) == (0, "")
    assert carom("flash", game, "-o", tmp_path / "game.zip").code == 0


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("coin_hunt-2", "Coin Hunt 2"),
        ("été", "Ete"),
        ("迷路", "My Game"),
        ("a／b", "A B"),  # noqa: RUF001
        ('it\'s "x"\\\nUFO', 'It\'s "x"\\ UFO'),
        ("a very long names for it", "A Very Long Names"),
    ],
)
def test_the_title_comes_from_the_folders_name(carom, tmp_path, monkeypatch, name, title):
    (tmp_path / name / ".git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / name)
    assert " cd " not in carom("init", ".").out
    nodes = ast.walk(ast.parse(Path("code.py").read_bytes()))
    assigned = {ast.unparse(n.targets[0]): n.value for n in nodes if isinstance(n, ast.Assign)}
    assert assigned["title"].value == title


@pytest.mark.parametrize(
    ("name", "message"),
    [(".", "holds mine.txt"), ("mine.txt", "is a file"), ("a/b", "no such folder")],
)
def test_a_place_that_is_taken_is_refused(carom, tmp_path, name, message):
    (tmp_path / "mine.txt").write_text("mine")
    result = carom("init", tmp_path / name)
    assert result.code == 2
    assert message in result.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("name", [".", "new"])
def test_a_failed_write_leaves_nothing(carom, tmp_path, monkeypatch, name):
    def write(path, data):
        path.touch()
        if path.name == "test_game.py":
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write)
    assert "cannot write: No space" in carom("init", tmp_path / name).err
    assert list(tmp_path.iterdir()) == []
