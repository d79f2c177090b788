import os
import shutil
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from carom_tools.drive.flashing.late_writes import digest
from carom_tools.drive.flashing.manifest import Manifest

MANIFEST = "carom_backup/manifest.json"
APP = {"code.py": b"app", "lib/carom/maze.py": b"maze", "lib/one.py": b"one"}
COMPILED = {"code.py": b"app", "lib/carom/maze.mpy": b"C maze", "lib/one.mpy": b"C one"}
needs_links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")


def test_only_our_own_stale_files_are_removed(drive):
    before = drive.files()
    drive.flash({"old/a": b"ours", "edited": b"ours", "lib/own.py": b"own"})
    drive.add({"edited": b"theirs"})
    drive.flash({})
    assert drive.files() == before | {"edited": b"theirs"}
    assert "old" not in drive.tree()


@pytest.mark.parametrize("app", [APP, COMPILED])
@pytest.mark.parametrize(
    "name",
    [
        *("code.txt", "CODE.TXT", "Code.PY", "code.py/a", "carom.py", "Carom/a.py", "one.mpy"),
        *("lib", "lib/carom", "lib/carom.mpy", "lib/carom/maze.py/a", "lib/one/a"),
        *("lib/one.py", "lib/one.mpy", "lib/carom/MAZE.py", "lib/carom/maze.mpy"),
    ],
)
def test_what_would_hide_or_block_the_app_is_kept_and_restored(new_drive, app, name):
    drive = new_drive({name: b"theirs"})
    before = drive.tree()
    drive.flash(app)
    assert drive.files() == app
    assert drive.tree()[f"carom_backup/1/{name}"] == b"theirs"
    drive.restore()
    assert drive.tree() == before


def test_a_folder_in_another_letter_case_is_the_same_folder(new_drive):
    drive = new_drive({"LIB/ONE.PY": b"one"})
    drive.flash(APP)
    assert drive.files().keys() == {"code.py", "LIB/carom/maze.py", "LIB/ONE.PY"}
    drive.restore()
    assert drive.tree() == {"LIB": None, "LIB/ONE.PY": b"one"}


def test_source_and_compiled_files_replace_each_other(new_drive):
    drive = new_drive()
    for app in (APP, COMPILED, APP):
        drive.flash(app)
        assert drive.files() == app
    assert "carom_backup/1" not in drive.tree()


def test_restore_keeps_all_that_the_owner_did_in_between(carom, drive):
    before = drive.tree()
    drive.flash(APP)
    drive.add({"code.py": b"second", "code.txt": b"text", "lib/carom/new.py": b"new"})
    drive.flash(APP | {"code.py": b"newer app"})
    drive.add({"code.py": b"third", "lib/one.py": b"edited", "lib/own.py": b"own, edited"})
    out = carom("flash", "--drive", drive, "--restore").out
    assert "is now carom_kept_2/code.py" in out
    assert drive.tree() == before | {
        "code.txt": b"text",
        "lib/carom": None,
        "lib/carom/new.py": b"new",
        "lib/one.py": b"edited",
        "lib/own.py": b"own, edited",
        "carom_kept": None,
        "carom_kept/code.py": b"second",
        "carom_kept_2": None,
        "carom_kept_2/code.py": b"third",
    }


def test_what_the_owner_put_in_the_backup_folder_stays(carom, drive):
    before = drive.add({"carom_backup/1/notes": b"notes"}).tree()
    drive.flash(APP)
    assert "carom_backup stays" in carom("flash", "--drive", drive, "--restore").out
    assert drive.tree() == before


NAMES = st.sampled_from(
    [*APP, "code.txt", "lib", "lib/carom", "lib/carom/own.py", "lib/one/a", "lib/one.mpy", "carom"]
)
FEWER = settings(max_examples=settings().max_examples // 4)
APPS = st.sampled_from([APP, COMPILED, {"lib/carom/maze.py": b"2"}, {"lib/one/a.py": b"a"}, {}])


@FEWER
@example({"lib/one/a": None}, [{"lib/one/a.py": b"a"}, APP, {"lib/one/b.py": b"b"}])
@given(st.dictionaries(NAMES, st.sampled_from([None, b"", b"one", b"app"])), st.lists(APPS))
def test_any_drive_comes_back_exactly_after_any_flashes(new_drive, entries, apps):
    drive = new_drive()
    for name, data in entries.items():
        with suppress(OSError):
            drive.add({name: data})
    before = drive.tree()
    for app in apps:
        drive.flash(app)
        assert app.items() <= drive.files().items()
    drive.restore()
    assert drive.tree() == before
    shutil.rmtree(drive.path.parent)


@FEWER
@given(st.lists(NAMES | APPS | st.none(), max_size=12))
def test_no_history_loses_a_file_of_the_owners(new_drive, events):
    drive, made = new_drive(), set()
    for number, event in enumerate([*events, None]):
        if isinstance(event, str):
            with suppress(OSError):
                overwritten = drive.tree().get(event)
                drive.add({event: b"own %d" % number})
                made = made - {overwritten} | {b"own %d" % number}
        elif event is None:
            drive.restore()
        else:
            drive.flash(event)
    assert set(drive.files().values()) == made
    assert "carom_backup" not in drive.tree()
    shutil.rmtree(drive.path.parent)


@pytest.mark.parametrize("options", [[], ["--restore"]])
@pytest.mark.parametrize(
    "damage",
    [
        lambda good: b"",
        lambda good: b"[]",
        lambda good: good[:-20],
        lambda good: good.replace(b"one.py", b"own.py"),
        lambda good: Manifest(written={"../a": []}).to_bytes(),
        lambda good: Manifest(written={"C:/a": []}).to_bytes(),
        lambda good: Manifest(written={"a": "text"}).to_bytes(),
        lambda good: Manifest(written={"CAROM_BACKUP/1/code.py": []}).to_bytes(),
        lambda good: Manifest(folders=["/a"]).to_bytes(),
        lambda good: Manifest(kept=["lib/own.py"]).to_bytes(),
        lambda good: Manifest(kept=["carom_backup/1/../../a"]).to_bytes(),
    ],
)
def test_a_damaged_or_edited_manifest_changes_nothing(carom, drive, damage, options):
    drive.flash(APP)
    before = drive.add({MANIFEST: damage(drive.tree()[MANIFEST])}).tree()
    result = carom("flash", "--drive", drive, *options)
    assert result.code == 2
    assert "manifest.json: this record is damaged or was edited" in result.err
    assert drive.tree() == before


def test_a_later_manifest_version_is_refused(carom, new_drive):
    drive = new_drive({"code.py": b"app", "carom_backup/1/code.py": b"mine"})
    drive.add({MANIFEST: b'{"version": 2}'})
    assert "another version" in carom("flash", "--drive", drive).err


@needs_links
def test_a_link_is_moved_and_never_followed(new_drive):
    drive, elsewhere = new_drive(), new_drive({"one.py": b"one", "empty": None})
    (drive.path / "lib").symlink_to(elsewhere.path)
    manifest = Manifest(written={"lib/one.py": [digest(b"one")]}, folders=["lib/empty"])
    drive.add({MANIFEST: manifest.to_bytes()})
    drive.flash(APP)
    assert drive.files() == APP
    drive.restore()
    assert (drive.path / "lib").readlink() == elsewhere.path
    assert elsewhere.tree() == {"one.py": b"one", "empty": None}
