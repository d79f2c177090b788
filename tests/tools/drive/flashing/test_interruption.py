import os
import stat
from itertools import count
from pathlib import Path

import pytest

OWN = {
    "code.py": b"mine",
    "CODE.TXT": b"older",
    "lib/b.py": b"theirs",
    "lib/c": b"in the way",
    "a/empty": None,
    # Kept by the first flash, and then the same as what the second writes.
    "same.txt": b"second",
}
FIRST = {"lib/a.py": b"old", "old/stale": b"", "same.txt": b"first", "code.py": b"first"}
SECOND = {"code.py": b"new", "lib/b.py": b"b", "lib/c/d.py": b"d" * 999, "same.txt": b"second"}


class PowerCut(BaseException):
    pass


def cut_short(action, at):
    """Run `action` up to its change number `at`, which is left half done. Returns if it was cut."""
    changes = count()

    def tear(descriptor):
        status = os.fstat(descriptor)
        if stat.S_ISREG(status.st_mode):
            os.ftruncate(descriptor, status.st_size // 2)

    def failing(real, half_done):
        def change(*args, **kwargs):
            number = next(changes)
            if number < at:
                return real(*args, **kwargs)
            if number == at:
                half_done(*args)
            raise PowerCut

        return change

    def drop_target(source, target):
        """FAT removes the old file before it renames the new one."""
        if os.path.exists(target):
            os.unlink(target)

    with pytest.MonkeyPatch.context() as patch:
        for method in ("mkdir", "rmdir", "rename", "unlink"):
            patch.setattr(Path, method, failing(getattr(Path, method), lambda *args: None))
        patch.setattr(Path, "replace", failing(Path.replace, drop_target))
        patch.setattr(os, "fsync", failing(lambda descriptor: None, tear))
        try:
            action()
        except PowerCut:
            return True
    return False


def every_cut(new_drive, tree, action):
    """A copy of `tree` for each point at which `action` can be cut."""
    for at in count():
        drive = new_drive(tree)
        if not cut_short(lambda drive=drive: action(drive), at):
            assert at > 20
            return
        yield drive


@pytest.mark.parametrize("flashed_before", [False, True])
@pytest.mark.parametrize("next_run", [SECOND, FIRST, {"lib/a.py": b"engine"}, None])
def test_a_flash_cut_anywhere_is_finished_and_restored(new_drive, flashed_before, next_run):
    start = new_drive(OWN)
    original = start.tree()
    if flashed_before:
        start.flash(FIRST)
    tree = start.tree()
    if next_run:
        start.flash(next_run)
    for drive in every_cut(new_drive, tree, lambda drive: drive.flash(SECOND)):
        if drive.files().get("code.py") == SECOND["code.py"]:
            assert SECOND.items() <= drive.files().items()
        if next_run:
            drive.flash(next_run)
            assert drive.files() == start.files()
        drive.restore()
        assert drive.tree() == original


@pytest.mark.parametrize("flash_between", [False, True])
def test_a_restore_cut_anywhere_is_finished_by_the_next(new_drive, flash_between):
    start = new_drive(OWN)
    original = start.tree()
    start.flash(FIRST)
    start.add({"code.py": b"edit 1"}).flash(SECOND)
    tree = start.add({"code.py": b"edit 2"}).tree()
    for drive in every_cut(new_drive, tree, lambda drive: drive.restore()):
        if flash_between:
            drive.flash(SECOND)
        drive.restore()
        now = drive.tree()
        later = [now.pop(name) for name in sorted(now) if name.startswith("carom_kept")]
        assert later == [None, b"edit 1", None, b"edit 2"]
        assert now == original


def test_a_flash_cut_again_and_again_still_ends_well(new_drive):
    for at in range(12, 20):
        drive = new_drive(OWN)
        original = drive.tree()
        assert not all(cut_short(lambda d=drive: d.flash(SECOND), at) for _ in range(30))
        assert drive.files() == SECOND
        drive.restore()
        assert drive.tree() == original
