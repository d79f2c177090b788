import gc
import re
import weakref
import zlib
from pathlib import Path

import pytest

from carom import Maze
from carom.level import Level
from carom_arcade.catalogue import game_names
from carom_handheld.save_reader import open_saves
from carom_sim.hardware.boards import BOARDS
from carom_sim.language.crash import CrashError
from carom_tools.drive.contents import app_files
from carom_tools.levels.packing import pack_levels
from player import MENU

PACK = pack_levels([Level("one", Maze(3, 3)), Level("two", Maze(5, 2))])
START = "carom_start.txt"


def with_pack(data):
    return {START: b"levels: my.pack", "my.pack": data}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({START: b"levels: my.pack"}, "my.pack is missing"),
        ({START: b"levels: lib"}, "lib is missing"),
        (with_pack(b""), "my.pack: not a level pack"),
        (with_pack(PACK[:-1]), "my.pack: pack is damaged"),
        ({START: b"seed: many"}, "carom_start.txt line 1: seed must be"),
        ({START: b"game: pong"}, "no game 'pong'"),
    ],
)
def test_a_fault_on_the_drive_is_told_and_a_goes_to_the_menu(play, capsys, files, words):
    player = play(files)
    player.device.advance(30)
    assert words in player.text
    assert player.device.screenshot().getbbox()
    assert words in capsys.readouterr().out
    player.tap("A")
    assert player.text == MENU


def test_damage_in_a_later_level_is_told_on_reaching_it(play):
    files = with_pack(PACK[:-1] + bytes([PACK[-1] ^ 1]))
    for start, buttons in [(b"game: bounce\n", ["A"]), (b"", ["A", "RIGHT"])]:
        player = play(files | {START: start + files[START]})
        assert "damaged" not in player.text
        player.tap(*buttons)
        assert "damaged in level 2" in player.text


def test_an_unknown_board_is_named_on_a_screen_that_stays(play, capsys):
    player = play(id="home_made")
    player.device.advance(120)
    assert "no profile for home_made. Describe its wiring in carom_board.py" in player.text
    assert "no profile for home_made" in capsys.readouterr().out
    assert not player.device.finished


def test_an_unknown_board_with_no_display_is_named_on_the_console(play, capsys):
    code = b"import board\ndel board.__dict__['DISPLAY']\n"
    code += b"from carom_arcade.launcher import main\nmain()"
    assert play({"code.py": code}, id="home_made").device.finished
    assert "no profile for home_made" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("board", "extras"),
    [("pimoroni_picosystem", set()), ("pybadge", {"lis3dh"}), ("pygamer", {"lis3dh", "stick"})],
)
def test_a_plain_start_compiles_only_what_the_board_needs(play, capsys, board, extras):
    optional = [
        "game",
        "pack",
        "_notice",
        "_campaign",
        "advice",
        "own_board",
        "profile_check",
        "lis3dh",
        "stick",
    ]
    files = {
        name: data + f"\nprint('compiled {Path(name).stem}')\n".encode()
        for name, data in app_files().items()
        if name.endswith(".py") and Path(name).stem in optional
    }
    assert {Path(name).stem for name in files} == set(optional)
    assert play(files, board=board).text == MENU
    assert set(re.findall(r"compiled (\w+)", capsys.readouterr().out)) == extras


NEWER = b"Crm\x02\x00\x00" + zlib.crc32(b"Crm\x02\x00\x00").to_bytes(4, "little")
UNREADABLE = pytest.mark.parametrize(
    ("data", "title", "keep", "erase"),
    [(b"hi-score: 9000", "Unreadable save", "B", "A"), (NEWER, "Newer save", "A", "B")],
)


@UNREADABLE
def test_a_save_that_cannot_be_read_is_told_and_may_be_kept(play, data, title, keep, erase):
    player = play(nvm=bytearray(data.ljust(8192, b"\xff")))
    assert title in player.text
    assert f"{keep}: keep" in player.text
    player.tap(keep)
    player.choose("Settings")
    player.tap("RIGHT", "B")
    assert player.text == MENU + " Not saved"
    assert player.device.nvm_writes == 0


@UNREADABLE
def test_once_erased_it_is_not_told_again(play, data, title, keep, erase):
    player = play(nvm=bytearray(data.ljust(8192, b"\xff")))
    player.tap(erase)
    assert play(nvm=player.device.nvm).text == MENU


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem", "tinycircuits_thumby_color"])
def test_a_power_cut_in_the_game_s_save_gives_the_old_the_new_or_a_notice(play, capsys, board):
    rp = board != "pybadge"
    outcomes = []
    for cut in (0, 1, 19, 20):
        nvm = bytearray(b"\xff" * (4096 if rp else 8192))
        open_saves(nvm, rp).put({"sound": b"\x02\x00"})
        player = play(board=board, nvm=nvm)
        player.device.cut_power_in_nvm_write(cut)
        player.choose("Settings")
        player.tap("RIGHT", "RIGHT", "B")
        assert player.device.finished
        player = play(board=board, nvm=nvm)
        if player.text == MENU:
            player.choose("Settings")
        fresh = "No save: starting afresh" in capsys.readouterr().out
        outcomes.append("afresh" if fresh else player.lit or player.text[:15])
    lost = ["afresh", "Unreadable save", "Unreadable save"]
    assert outcomes == [*(["Volume <2>"] * 3 if rp else lost), "Volume <4>"]


TANKS = "from carom_kit import Game\nclass Tanks(Game):\n    def start(self, level):\n        "
BROKEN = {
    "as it loads": "raise ValueError('no luck')",
    "as a level starts": TANKS + "raise ValueError('no luck')",
    "in play": TANKS + "pass\n    def draw(self):\n        raise ValueError('no luck')",
    "for want of memory": TANKS + "raise MemoryError('no luck')",
}


@pytest.mark.parametrize("when", BROKEN)
def test_on_a_board_a_game_that_breaks_says_so_and_gives_way_to_the_menu(play, capsys, when):
    player = play({START: b"version: 1", "lib/carom_arcade/games/tanks/game.py": BROKEN[when]})
    player.choose("Tanks")
    assert re.match("Something broke .*Error: no luck See the console", player.text)
    assert re.search(r"Traceback.*tanks/game.py.*no luck", capsys.readouterr().out, re.DOTALL)
    player.tap("A")
    player.choose("Bounce")
    assert "25 balls" in player.text


@pytest.mark.parametrize("when", BROKEN)
def test_in_the_simulator_it_fails_loudly(play, when):
    player = play({"lib/carom_arcade/games/tanks/game.py": BROKEN[when]})
    with pytest.raises(CrashError, match="no luck"):
        player.choose("Tanks")


# The menu has these from power-on, unlisted. After a game with displayio it imports them again.
DIRECT_PAINTER = {
    f"carom_draw.{name}"
    for name in ("composer", "direct_painter", "inking", "tiling", "typist", "wire")
}


@pytest.mark.parametrize("game", game_names())
def test_a_game_is_in_memory_only_while_it_is_played(play, game):
    player = play()
    modules = player.device.modules
    at_menu = {name for name in modules if name.startswith("carom")}
    player.choose(game.title())
    assert "carom_arcade.menu" not in modules
    while player.lit or " 1 2 3" in player.text:
        player.tap("A")
    code = weakref.ref(modules[f"carom_arcade.games.{game}.game"].__dict__[game.title()].tick)
    player.leave()
    player.device.advance(5)
    gc.collect()
    assert code() is None
    assert {name for name in modules if name.startswith("carom")} - DIRECT_PAINTER == at_menu
    assert player.lit == game.title()


def test_a_painter_is_in_memory_only_while_it_paints(play):
    player = play()
    stage = player.device.modules["carom_draw.stage"].Stage.current
    for change in (lambda: player.choose("Tanks"), player.leave) * 2:
        code = weakref.ref(type(stage.painter).__init__)
        change()
        player.device.advance(5)
        gc.collect()
        assert code() is None


PONG = """
from carom_kit import Game

class Pong(Game):
    def start(self, level):
        self.screen.show(level)
        self.screen.text("Pong in " + level.name)

    def tick(self):
        if self.buttons.up.pressed:
            self.win(4)
"""


@pytest.mark.parametrize(
    ("package", "menu"),
    [("", MENU.replace("Settings", "Pong↓")), ("PLACE = 0", "Pong " + MENU[:-9] + "↓")],
)
def test_a_new_folder_is_a_new_game_with_levels_and_saves_of_its_own(play, package, menu):
    folder = "lib/carom_arcade/games/pong/"
    files = {"__init__.py": package, "game.py": PONG, "levels.pack": PACK}
    player = play({folder + name: data for name, data in files.items()})
    assert player.text.replace(" ↓", "↓") == menu
    player.choose("Pong")
    player.tap("A", "A")
    assert player.text == "Pong in one"
    player.tap("UP")
    player.wait_for("Level clear")
    assert sorted(open_saves(player.device.nvm, False).names()) == ["last", "pong"]


@pytest.mark.parametrize("game", game_names())
def test_firmware_without_terminalio_and_fontio_shows_the_same(play, game):
    modules = BOARDS["pybadge"].modules
    assert modules >= {"terminalio", "fontio"}
    pictures = []
    for player in play(), play(modules=modules - {"terminalio", "fontio"}):
        player.choose(game.title())
        while player.lit or " 1 2 3" in player.text:
            player.tap("A")
        player.tap("MENU")
        assert "Resume" in player.text
        pictures.append(player.device.screenshot())
    assert pictures[0] == pictures[1]


def test_such_firmware_also_shows_a_notice(play):
    player = play({START: "seed: x"}, modules=BOARDS["pybadge"].modules - {"terminalio", "fontio"})
    assert player.text.startswith("Bad start file")


@pytest.mark.parametrize(
    ("options", "settings", "restarts"),
    [
        ({"free_heap_bytes": 59_000}, (), True),
        ({"free_heap_bytes": 60_000}, (), False),
        ({"free_heap_bytes": 59_000}, ("Settings", "Meter", "Done"), False),
        ({"free_heap_bytes": 59_000, "game": "bounce"}, (), False),
    ],
)
def test_a_short_heap_is_renewed_by_a_restart_that_loses_nothing(play, options, settings, restarts):
    player = play(**options)
    if "game" not in options:
        player.choose(*settings, "Bounce")
    first_run = player.code
    player.leave()
    assert (player.text, player.lit.strip()) == (MENU, "Bounce")
    assert (player.code is not first_run) == restarts


def test_a_board_that_cannot_save_does_not_restart(play):
    player = play(nvm=bytearray(b"\1" * 8192), free_heap_bytes=10_000)
    player.tap("B")  # Keep what is there.
    player.choose("Bounce")
    first_run = player.code
    player.leave()
    assert player.code is first_run
