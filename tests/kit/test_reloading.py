"""A write from the PC does not end a game, and a changed program does not go on running."""

import pytest

from carom_sim.hardware.boards import BOARDS
from carom_tools.drive.bytecode import compile_kit
from carom_tools.drive.contents import app_files, write_folder
from carom_tools.emulator import run_on_firmware
from carom_tools.playing.kit_device import KitDevice
from player import Player

NEXT_PROGRAM = b"import supervisor\nprint('next', supervisor.runtime.autoreload)"
# The board writes to its own drive here, as the emulator's PC cannot.
ON_FIRMWARE = """
import os, storage, supervisor
from carom_kit import Game, run

class Sample(Game):
    def start(self, level):
        storage.remount("/", readonly=False)
        open("/._code.py", "w").close()
        self.saves.put("stray", 1)
        print("playing", supervisor.runtime.autoreload)
        os.utime("/code.py", (1_800_000_000, 1_800_000_000))
        self.leave()

if "._code.py" in os.listdir("/"):
    print("restarted", supervisor.runtime.autoreload)
else:
    run(Sample)
"""


@pytest.fixture
def player(tmp_path):
    write_folder(app_files(seed=1) | {"notes.txt": b"", "._code.py": b""}, tmp_path)
    with KitDevice(tmp_path, BOARDS["pybadge"]) as device:
        yield Player(device)


def reloads(player):
    return player.device.modules["supervisor"].runtime.autoreload


def test_auto_reload_is_off_in_a_game_and_its_dialogs_and_on_in_the_menu(player):
    assert reloads(player)
    player.choose("Bounce")
    assert not reloads(player)
    player.tap("MENU")
    assert not reloads(player)
    player.choose("Leave")
    assert reloads(player)


def test_a_game_of_your_own_has_it_off_unless_it_switches_it_on(kit):
    assert not reloads(kit())
    body = "def resume(self):\n    import supervisor\n    supervisor.runtime.autoreload = True"
    assert reloads(kit(body))


def test_it_stays_off_in_the_menu_if_the_owner_switched_it_off(play):
    code = "import supervisor\nsupervisor.runtime.autoreload = False\n"
    player = play({"code.py": code + "from carom_arcade.launcher import main\nmain()"})
    player.choose("Bounce")
    player.leave()
    assert not reloads(player)


def test_a_stray_write_leaves_the_game_as_it_is(player, tmp_path):
    player.choose("Bounce")
    game = player.game
    write_folder(dict.fromkeys(["notes.txt", "._code.py", ".fseventsd/log"], b"stray"), tmp_path)
    player.tap("MENU")
    player.choose("Resume")
    assert player.game is game


@pytest.mark.parametrize("name", ["code.py", "main.py"])
def test_a_changed_program_runs_at_menu_before_any_library_is_loaded(
    player, tmp_path, capsys, name
):
    player.choose("Bounce")
    (tmp_path / "code.py").unlink()
    write_folder({name: NEXT_PROGRAM, "lib/carom_kit/_pause.py": b"print('half new')"}, tmp_path)
    capsys.readouterr()
    player.tap("MENU")
    assert capsys.readouterr().out == "next True\n"


def test_a_changed_program_saves_nothing(tmp_path):
    code = b"""from carom_kit import Game, run
class Sample(Game):
    def start(self, level): pass
    def tick(self):
        if self.buttons.a.pressed: self.saves.put("a", 1)
run(Sample)"""
    write_folder(app_files(extra={"code.py": code}), tmp_path)
    with KitDevice(tmp_path, BOARDS["pybadge"]) as device:
        device.advance(6)
        write_folder({"code.py": NEXT_PROGRAM}, tmp_path)
        device.tap("A")
        assert (device.finished, device.nvm_writes) == (True, 0)


def test_on_firmware_a_new_time_restarts_the_program_with_auto_reload_on(firmware):
    files = compile_kit(app_files(extra={"code.py": ON_FIRMWARE.encode()}))
    printed = run_on_firmware(firmware, files, seconds=20)
    assert printed.splitlines()[-2:] == ["playing False", "restarted True"]
