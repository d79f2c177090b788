import os
import stat
from itertools import count
from pathlib import Path

import pytest

from carom_sim.hardware.startup import startup_file
from carom_tools.drive.flashing.manifest import NOTICE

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


OLD_LIBRARIES = {"lib/a/one.py": b"old 1", "lib/a/two.py": b"old 2", "lib/a/gone.py": b"old 3"}
NEW_LIBRARIES = {"lib/a/one.py": b"new 1", "lib/a/two.py": b"new 2", "lib/b/more.py": b"new 3"}


@pytest.mark.parametrize(
    ("owners", "old", "new"),
    [
        ({}, {"code.py": b"same"}, {"code.py": b"same"}),
        ({"main.py": b"mine"}, {"code.py": b"old"}, {"code.py": b"new"}),
        ({"code.py": b"mine"}, {"code.py": b"old"}, {"main.py": b"new"}),
        ({"main.txt": b"mine"}, {"main.py": b"old"}, {"code.py": b"new"}),
        ({"code.py": b"mine"}, {"code.py": b"old"}, {}),
        ({"code.py": b"mine"}, {}, {}),
        ({"code.py": b"same"}, {}, {"code.py": b"same"}),
    ],
)
def test_no_program_runs_with_some_new_libraries_and_not_others(new_drive, owners, old, new):
    start = new_drive(owners)
    original = start.tree()
    start.flash(OLD_LIBRARIES | old)
    tree = start.tree()
    start.flash(NEW_LIBRARIES | new)
    whole = start.files()
    assert whole[startup_file(whole)] == (new or owners)[startup_file(whole)]
    notices = 0
    for drive in every_cut(new_drive, tree, lambda drive: drive.flash(NEW_LIBRARIES | new)):
        files = drive.files()
        running = files.get(startup_file(files))
        notices += running == NOTICE
        # While FAT replaces a file there is none, and the libraries are then all old or all new.
        if running not in (None, NOTICE) and NEW_LIBRARIES.items() & files.items():
            assert NEW_LIBRARIES.items() <= files.items()
        if running is not None and running in old.values() and old != new:
            assert not NEW_LIBRARIES.items() & files.items()
        drive.flash(NEW_LIBRARIES | new)
        assert drive.files() == whole
        drive.restore()
        assert drive.tree() == original
    assert notices > 5


def test_the_owners_program_returns_only_after_its_files(new_drive):
    start = new_drive({"code.py": b"mine", "lib/a.py": b"my a", "lib/b/c.py": b"my c"})
    original = start.files()
    start.flash({"code.py": b"app", "lib/a.py": b"a", "lib/b/c.py": b"c"})
    for drive in every_cut(new_drive, start.tree(), lambda drive: drive.restore()):
        assert drive.files().get("code.py") != b"mine" or drive.files() == original


def test_an_empty_file_of_the_owners_is_not_taken_for_a_late_write_of_ours(new_drive):
    original = {"code.py": b"", "lib": None, "lib/b.py": b""}
    for drive in every_cut(new_drive, original, lambda drive: drive.flash(SECOND)):
        drive.restore()
        assert drive.tree() == original
