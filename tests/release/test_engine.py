import runpy
from pathlib import Path

from carom.pack import Pack


def test_the_engine_gives_the_same_answers_on_a_pc(capsys):
    runpy.run_path("engine_tour.py")
    assert capsys.readouterr().out == Path("engine_tour.out").read_text()


def test_the_engine_gives_the_same_answers_on_a_board(handheld, stored, capsys):
    Path("program/code.py").write_bytes(Path("engine_tour.py").read_bytes())
    handheld(stored / "program", files={"levels.pack": Path("levels.pack").read_bytes()}).advance()
    assert capsys.readouterr().out == Path("engine_tour.out").read_text()


def test_a_pack_in_python_opens():
    pack = Pack(runpy.run_path("levels.py")["PACK"])
    assert [pack.level(index).name for index in range(len(pack))] == ["The Vault", "maze"]
