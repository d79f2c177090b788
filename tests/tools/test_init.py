import errno
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_starter_passes_its_own_tests_and_plays_without_a_warning(carom):
    assert "  cd 'games/my putt'\n  carom play ." in carom("init", "games/my putt").out
    pytest_there = [sys.executable, "-m", "pytest", "-q"]
    tests = subprocess.run(pytest_there, cwd="games/my putt", capture_output=True, text=True)
    assert tests.returncode == 0, tests.stdout
    result = carom("play", "games/my putt", "--headless", "--frames", 5)
    assert (result.code, result.err) == (0, "")


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("mini_golf-2", "Mini Golf 2"),
        ('it\'s "a"\\b\nc', "It's A B C"),
        ("crème brûlée", "Creme Brulee"),
        ("迷路", "My Game"),
        ("a／b", "A B"),  # noqa: RUF001 (this wide slash becomes a plain one)
        ("seventeen-letters-long", "Seventeen Letters"),
    ],
)
def test_the_title_is_made_from_the_folders_name(carom, name, title):
    assert carom("init", name).code == 0
    assert f'\n    title = "{title}"\n' in Path(name, "code.py").read_text("ascii")


def test_the_current_folder_may_hold_hidden_files(carom, monkeypatch):
    Path("putt/.git").mkdir(parents=True)
    monkeypatch.chdir("putt")
    assert "cd " not in carom("init", ".").out
    assert 'title = "Putt"' in Path("code.py").read_text()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("work", "not empty, as it holds code.py"),
        ("absent/../work", "not empty"),
        ("work/code.py", "is not a folder"),
        ("work/code.py/game", "cannot write"),
        ("x" * 300, "cannot write"),
    ],
)
def test_a_place_that_is_taken_is_left_alone(carom, name, message):
    Path("work").mkdir()
    Path("work/code.py").write_text("mine")
    result = carom("init", name)
    assert (result.code, result.out) == (2, "")
    assert message in result.err
    assert sorted(Path().rglob("*")) == [Path("work"), Path("work/code.py")]
    assert Path("work/code.py").read_text() == "mine"


@pytest.mark.parametrize("name", ["empty", "empty/new/game"])
def test_a_full_disk_leaves_no_part_of_the_game(carom, monkeypatch, name):
    def write_bytes(path, data):
        path.touch()
        if path.name == "2.txt":
            raise OSError(errno.ENOSPC, "No space left on device")

    Path("empty").mkdir()
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    assert "cannot write: No space" in carom("init", name).err
    assert list(Path().rglob("*")) == [Path("empty")]
