import io
import shutil

import pytest
from PIL import Image

from carom.pack import Pack
from carom_tools.drive import packages
from carom_tools.drive.contents import app_files, write_folder
from carom_tools.errors import InputError

ROOM = b"+---+---+\n| S   G |\n+---+---+\n"
POND = b"+---+---+---+\n| S   ~   Q |\n+---+---+---+\n"


def png(height):
    file = io.BytesIO()
    Image.new("RGB", (1, height)).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def build(tmp_path):
    """Gives a kit game's drive, without the files that every such drive has."""

    def run(own, **options):
        write_folder({"code.py": b"import carom_kit"} | own, tmp_path)
        files = app_files(folder=tmp_path, **options)
        del files["code.py"], files["carom_start.txt"]
        return {name: data for name, data in files.items() if not name.startswith("lib/")}

    return run


def levels(data):
    pack = Pack(data)
    return [pack.level(index) for index in range(len(pack))]


def test_all_pictures_become_one_file(build):
    art = {"art/a.PNG": png(1), "art/a.very.big.png": png(2), "art/Foes/b.3.png": png(3)}
    others = {"art/a.bmp": b"bmp", "d.png": b"png"}
    files = build(art | others)
    assert files.pop("art.pic").startswith(b"CRMI\1\x14\0\0\na\t0 19\nfoes/b\t19 30\1\0\1\0")
    assert files == others


def test_levels_are_packed_in_natural_order_and_the_rest_is_skipped(build, carom, tmp_path):
    names = ["1", "2", "10", "10b", "Cave", "cave-2", "den"]
    (tmp_path / "levels").mkdir()
    assert carom("new", tmp_path / "levels/3.tmx").code == 0
    own = {f"levels/{name}.txt": ROOM for name in names}
    own |= {"levels/README.txt": ROOM, "levels/plan.md": b"Ideas", "levels/old/4.txt": ROOM}
    own |= dict.fromkeys(["levels/a.tsx", "levels/1.input", "levels/1.txt~"], b"?")
    own |= {"levels/tiles.json": b'{"type": "tileset"}', "levels/rules.py": b"A = 1"}
    files = build(own)
    assert files.keys() == {"levels.pack", "levels/rules.py"}
    assert [level.name for level in levels(files["levels.pack"])] == [*names[:2], "3", *names[2:]]


@pytest.mark.parametrize("head", [b"", b"name: Pond\nwind: 3\n", b"carom: 1\n", b"game: tanks\n"])
def test_a_kit_games_markers_and_settings_are_kept_without_a_word(build, capsys, tmp_path, head):
    files = build({"levels/1.txt": head + POND}, maps=[tmp_path / "levels/1.txt"])
    assert files["levels.pack"] == files["carom_levels.pack"]
    [level] = levels(files["levels.pack"])
    assert list(level.markers) == [("S", 0, 0), ("~", 1, 0), ("Q", 2, 0)]
    assert ("wind" in level.settings) == (b"wind" in head)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "drawing", ["#######\n#S ~ Q#\n#######\n", "┌───────────┐\n│ S   ~   Q │\n└───┴───┴───┘\n"]
)
def test_markers_are_kept_in_other_styles_of_drawing(build, drawing):
    [level] = levels(build({"levels/1.txt": drawing.encode()})["levels.pack"])
    assert list(level.markers) == [("S", 0, 0), ("~", 1, 0), ("Q", 2, 0)]


def test_a_level_given_to_the_fixture_takes_the_place_of_the_games_own(build):
    files = build({"levels/1.txt": ROOM, "levels/2.txt": ROOM}, extra={"levels/1.txt": POND})
    assert files.keys() == {"levels.pack"}
    assert [level.maze.width for level in levels(files["levels.pack"])] == [3, 2]


@pytest.mark.parametrize(
    "drawing", [b"#####\n#S G#\n#####\n", b"+---+---+\n  S   G  \n+---+---+\n", b"11 14\n"]
)
def test_other_formats_are_read_as_anywhere(build, carom, tmp_path, drawing):
    files = build({"levels/1.txt": drawing})
    assert carom("pack", tmp_path / "levels/1.txt", "-o", tmp_path / "out").code == 0
    assert files["levels.pack"] == (tmp_path / "out").read_bytes()


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ({"levels/1.txt": POND.replace(b"Q", b"S")}, r"1\.txt, line 2, column 11: a second start"),
        ({"levels/1.txt": b"to be drawn"}, r"1\.txt: found no map"),
        ({"levels/1.txt": ROOM, "Levels.pack": b""}, r"Levels\.pack: Carom makes a file of"),
        ({"art/a.2.png": png(1), "art.pic": b""}, r"art\.pic: Carom makes .* in art/"),
    ],
)
def test_a_fault_is_named(build, own, message):
    with pytest.raises(InputError, match=message):
        build(own)


def test_the_art_and_levels_of_caroms_games_are_converted_again_after_an_edit(
    tmp_path, monkeypatch
):
    for package in packages.PACKAGES:
        (tmp_path / package).mkdir()
    shutil.copytree(packages._LIB / "carom_draw/art", tmp_path / "carom_draw/art")
    monkeypatch.setattr(packages, "_LIB", tmp_path)
    game = tmp_path / "carom_arcade/games/quoits"
    write_folder({"art/a.png": png(1), "levels/1.txt": ROOM, "levels/won/1.input": b""}, game)
    place = "lib/carom_arcade/games/quoits"
    assert packages.package_files()["carom_arcade"].keys() == {
        f"{place}/art.pic",
        f"{place}/levels.pack",
    }
    shutil.copy(game / "levels/1.txt", game / "levels/2.txt")
    assert len(Pack(packages.package_files()["carom_arcade"][f"{place}/levels.pack"])) == 2
