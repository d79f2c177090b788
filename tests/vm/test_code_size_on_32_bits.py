"""Code and its names are most of a board's heap, and the 32-bit VM can weigh both.

Only firmware shows whether a game fits: see tests/arcade/test_games_on_firmware.py. These ceilings
are a little above what the code weighed when that test last ran. Raise one only after running it.
"""

import dataclasses
import inspect
import re
from functools import cache

import pytest

from carom_arcade.catalogue import game_names
from carom_sim.hardware.boards import BOARDS
from carom_tools.drive.bytecode import linked_sources
from carom_tools.drive.contents import app_files, write_folder
from carom_tools.drive.packages import PACKAGES
from carom_tools.playing.kit_device import KitDevice

# Bytes of the modules that are in memory while each game is played.
MOST_CODE = {
    "tanks": 89_000,
    "cannon": 85_000,
    "marble": 83_000,
    "bounce": 75_000,
    "golf": 77_500,
    "pool": 85_500,
}
# A board takes 7,700 bytes more at its 1,261st name. It has more of them built in than the VM has.
# Each game must stay under that with the menu and the kit. The launcher restarts between games.
MOST_NAMES = 1230

WEIGH = """
import gc
sources = {sources!r}
kept = [None] * len(sources)
micropython.qstr_info()
gc.collect()
before = gc.mem_alloc()
for index in range(len(sources)):
    kept[index] = compile(sources[index][1], sources[index][0], "exec")
gc.collect()
micropython.qstr_info()
print(gc.mem_alloc() - before)
"""


@cache
def arcade():
    """The arcade's drive, with its modules joined as a board gets them."""
    files = app_files(seed=1)
    modules = {name: data for name, data in files.items() if name[:4] + name[-3:] == "lib/.py"}
    return {name: files[name] for name in files.keys() - modules} | linked_sources(modules)


def weigh(micropython, paths):
    """The bytes and the names that these files of the arcade's drive take once compiled."""
    files = arcade()
    printed = micropython(WEIGH.format(sources=[(path, files[path].decode()) for path in paths]))
    names_before, names = map(int, re.findall(r"n_qstr=(\d+)", printed))
    for_names_before, for_names = map(int, re.findall(r"n_total_bytes=(\d+)", printed))
    return int(printed.split()[-1]) - (for_names - for_names_before), names - names_before


def files_in_use(game):
    """The files of the game's objects, whose code stays even if its module has been forgotten."""
    files, seen, unread = set(), set(), [game]
    while unread:
        item = unread.pop()
        if id(item) in seen:
            continue
        seen.add(id(item))
        if isinstance(item, list | tuple):
            unread += item
        elif type(item).__module__.split(".")[0] in PACKAGES:
            methods = filter(inspect.isfunction, vars(type(item)).values())
            files |= {method.__globals__["__file__"].lstrip("/") for method in methods}
            unread += vars(item).values()
    return files


@pytest.mark.parametrize("game", game_names())
def test_the_code_that_a_game_keeps_in_memory_has_not_grown(micropython, tmp_path, game):
    board = dataclasses.replace(BOARDS["pimoroni_picosystem"], free_heap_bytes=10_000)
    write_folder(arcade() | {"carom_start.txt": f"game: {game}".encode()}, tmp_path)
    with KitDevice(tmp_path, board) as device:
        device.advance(3)
        modules = [module for name, module in device.modules.items() if name.startswith("carom")]
        paths = {module.__file__.lstrip("/") for module in modules} | files_in_use(device.game)
    code, _ = weigh(micropython, sorted(paths))
    assert 0.8 * MOST_CODE[game] < code <= MOST_CODE[game]


@pytest.mark.parametrize("game", game_names())
def test_a_game_has_few_enough_names(micropython, game):
    unplayed = rf"/games/(?!{game}/)\w+/(?!__init__)" + "|_crowd" * (game != "pool")
    paths = [path for path in arcade() if path.endswith(".py")]
    _, names = weigh(micropython, [path for path in paths if not re.search(unplayed, path)])
    assert 0.8 * MOST_NAMES < names <= MOST_NAMES
