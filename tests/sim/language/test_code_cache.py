"""Compiled code is kept between runs, and is never out of date."""

import pytest

from carom_sim.language import code_cache


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(code_cache, "_cache_folder", lambda: tmp_path / "code")
    return tmp_path / "code"


def value_in_a_new_run(source):
    names = {}
    exec(code_cache.kept_code.__wrapped__(source, "a.py"), names)
    return names["x"]


def test_a_second_run_does_not_compile(monkeypatch):
    assert value_in_a_new_run(b"x = 1") == 1
    monkeypatch.delattr(code_cache, "compile_for_device")
    assert value_in_a_new_run(b"x = 1") == 1


def test_new_source_takes_the_place_of_the_old(folder):
    assert [value_in_a_new_run(b"x = %d" % value) for value in (1, 2, 1)] == [1, 2, 1]
    assert len(list(folder.iterdir())) == 1


def test_a_changed_compiler_compiles_again(monkeypatch):
    value_in_a_new_run(b"x = 1")
    monkeypatch.setattr(code_cache, "_compiler_digest", lambda: b"newer")
    monkeypatch.setattr(code_cache, "compile_for_device", lambda *_: compile("x = 2", "", "exec"))
    assert value_in_a_new_run(b"x = 1") == 2


def test_a_damaged_entry_is_compiled_again(folder):
    value_in_a_new_run(b"x = 1")
    (entry,) = folder.iterdir()
    entry.write_bytes(entry.read_bytes()[:-9])
    assert value_in_a_new_run(b"x = 1") == 1


def test_a_cache_that_cannot_be_written_is_done_without(folder):
    folder.write_text("This file is in the folder's way.")
    assert value_in_a_new_run(b"x = 1") == 1
