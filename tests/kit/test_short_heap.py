"""What the kit does to save heap, on a simulated board that says that it has little."""

import pytest

from carom import Maze
from carom.level import Level

SHORT = 10_000
LEVELS = [Level(name, Maze(4, 3)) for name in ("one", "two")]
SET_UP = {"carom.pack", "carom_draw.staging", "carom_draw.making", "carom_kit._campaign"}
HOOKS = """
def resume(self): log.append('resume')
def suspend(self): log.append('suspend')
def unload(self): log.append('unload')
"""


def without_room_for(module):
    """A file in place of one of Carom's modules, which fails as loading on a full heap does."""
    return {f"lib/{module}.py": "raise MemoryError"}


def test_set_up_code_is_forgotten_only_if_the_heap_is_short(kit):
    assert set(kit(levels=LEVELS).device.modules) >= SET_UP
    player = kit(levels=LEVELS, free_heap_bytes=SHORT)
    assert not SET_UP & set(player.device.modules)
    player.game.win(1)
    player.wait_for("Level clear")
    player.choose("Next")
    assert player.code.log == ["one", "two"]
    assert player.game.levels.stars(0) == 3
    assert not SET_UP & set(player.device.modules)


def test_a_module_of_the_users_own_keeps_its_variables(kit):
    body = "def start(self, level): import tally; tally.count += 1; log.append(tally.count)"
    player = kit(body, files={"tally.py": "count = 0"}, free_heap_bytes=SHORT)
    player.tap("MENU")
    player.choose("Restart")
    assert player.code.log == [1, 2]


def test_a_game_is_told_before_play_goes_on_and_when_its_level_is_over(kit):
    player = kit(HOOKS, levels=LEVELS)
    log = player.code.log
    assert log == ["one", "resume"]
    log.clear()
    player.tap("MENU")
    player.choose("Settings", "Done")
    assert log == ["suspend"]
    log.clear()
    player.choose("Resume")
    player.game.win(1)
    player.wait_for("Level clear")
    assert log == ["resume"]
    player.choose("Next")
    assert log == ["resume", "unload", "two", "resume"]


@pytest.mark.parametrize(
    ("module", "way"),
    [("_settings", "Settings"), ("_controls_card", "Controls"), ("_meter", "Settings Meter")],
)
def test_a_dialog_that_has_no_room_leaves_the_game_paused(kit, module, way):
    player = kit(files=without_room_for(f"carom_kit/{module}"))
    player.tap("MENU")
    player.choose(*way.split())
    assert "No room for that now" in player.text
    player.choose("Resume")
    assert player.code.log == [""]


def test_a_value_that_there_is_no_room_to_write_is_held_and_said_not_to_be_saved(kit):
    player = kit(files=without_room_for("carom_handheld/save_log"))
    assert player.game.saves.put("best", 7) is False
    player.device.advance(2)
    assert "Not saved" in player.text
    assert player.game.saves.get("best", 0) == 7


def test_the_meter_gives_way_to_a_game_that_needs_its_heap(kit):
    player = kit(
        "def resume(self):\n    if 'full' in log:\n        log.pop()\n        raise MemoryError"
    )
    player.tap("MENU")
    player.choose("Settings", "Meter", "Done")
    player.code.log.append("full")
    player.choose("Resume")
    assert "No room for that now" in player.text
    player.tap("MENU")
    player.choose("Settings")
    assert "Meter <off>" in player.text
