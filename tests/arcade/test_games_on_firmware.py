"""What only CircuitPython itself can show of the games: their heap, and their true picture.

The simulator finds the way, and the firmware follows it.
"""

import dataclasses
import zlib
from bisect import bisect_left
from pathlib import Path

import pytest

import carom_tools
from arcade.trip import LEGS, Trip, endless, marble, own, own_levels
from carom_arcade.catalogue import game_names
from carom_sim.hardware.boards import BOARDS
from carom_tools.bench.games import HEAP, progress
from carom_tools.drive.bytecode import compile_kit
from carom_tools.drive.contents import app_files
from carom_tools.emulator import FirmwareError, Lockstep
from player import flashed

# The largest games need more than HEAP at 320x240, and so does the richest of a player's levels.
LARGER_HEAP = 134_000
OUR_LEGS = [leg for leg in LEGS if leg is not own]
ROUNDS = 4
STARTER = Path(carom_tools.__file__).parent / "starter"
# With this little free, the simulator restarts between games, as the firmware does.
BOARD = dataclasses.replace(BOARDS["pimoroni_picosystem"], free_heap_bytes=40_000)
WIDE_BOARD = dataclasses.replace(BOARDS["pajenicko_picopad"], free_heap_bytes=40_000)
# A display that boot.py makes takes the place of the board's own, and none of the heap.
WIDE_BOOT = b"""
import board, busdisplay, busio, displayio, fourwire
displayio.release_displays()
spi = busio.SPI(board.LCD_SCLK, board.LCD_MOSI)
bus = fourwire.FourWire(spi, command=board.LCD_DC, chip_select=board.LCD_CS, baudrate=31_250_000)
busdisplay.BusDisplay(bus, b"", width=320, height=240, auto_refresh=False)
"""


def as_bytes(files):
    return {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}


def follow(firmware, files, trip, nvm=None, heap=HEAP):
    """Hold the firmware to the trip's pictures and to a steady heap. Returns the heap by frame."""
    differing = []

    def look():
        frame = run.measurement.frames - 1
        picture = trip.pictures.get(frame)
        if picture is not None and picture != zlib.crc32(run.screenshot().tobytes()):
            differing.append(frame)

    def place(frame):
        noted = list(trip.texts)
        return f"frame {frame} ({trip.texts[noted[bisect_left(noted, frame)]]})"

    frames = trip.device.frame
    files = compile_kit(files)
    run = Lockstep(
        firmware, files, frames=frames, buttons=trip.buttons, nvm=nvm, heap=heap, on_frame=look
    )
    try:
        heap = run.run().frame_heap_bytes
    except FirmwareError as error:
        pytest.fail(f"at {place(min(run.measurement.frames, frames - 1))}: {error}", pytrace=False)
    print(f"{frames} frames, in which the heap in use peaked at {max(heap.values())} bytes")
    assert run.measurement.frames == frames
    assert [place(frame) for frame in differing[:5]] == []
    changes = [
        f"{heap[frame] - heap[frame - 1]:+} bytes at {place(frame)}"
        for play in trip.plays
        for frame in play[1:]
        if heap[frame] != heap[frame - 1]
    ]
    assert not changes, "\n".join(changes[:20])
    return heap


@pytest.mark.parametrize(
    ("heap", "legs"),
    [*((HEAP, [leg]) for leg in OUR_LEGS), (HEAP, OUR_LEGS), (LARGER_HEAP, [own])],
    ids=[*(leg.__name__ for leg in OUR_LEGS), "all of ours", "own"],
)
def test_a_trip_fits_the_heap_and_play_allocates_nothing(firmware, handheld, heap, legs):
    extra = flashed(*own_levels()) if own in legs else {}
    trip = Trip(handheld(board=BOARD, files=extra, nvm=progress()))
    for leg in legs:
        leg(trip)
    files = app_files(seed=1, stop_on_error=True) | as_bytes(extra)
    follow(firmware, files, trip, bytes(progress()), heap)


@pytest.mark.parametrize(
    ("board", "heap", "legs"),
    [(WIDE_BOARD, LARGER_HEAP, LEGS), (BOARDS[WIDE_BOARD.id], 143_000, [marble, endless])],
)
def test_the_trip_fits_the_heap_on_the_largest_screen(firmware, handheld, board, heap, legs):
    """The PicoSystem is told that its panel is as wide as a Picopad's. The rest is cut off.

    The larger heap has only just room for Marble to be given the direct painter, and no restart.
    """
    extra = flashed(*own_levels())
    trip = Trip(handheld(board=board, files=extra, nvm=progress()), (0, 0, 240, 240))
    for leg in legs:
        leg(trip)
    files = app_files(seed=1, stop_on_error=True) | as_bytes(extra) | {"boot.py": WIDE_BOOT}
    follow(firmware, files, trip, bytes(progress()), heap)


def test_the_heap_is_level_over_rounds_of_every_game(firmware, handheld):
    """It has the whole heap, so that no restart hides a leak."""
    trip = Trip(handheld(board=BOARD.id))
    at_menu = []
    for _ in range(ROUNDS):
        for game in game_names():
            trip.choose(game.title())
            while trip.lit or " 1 2 3" in trip.text:
                trip.tap("A")
            trip.fidget()
            trip.leave()
        at_menu.append(trip.device.frame - 1)
    heap = follow(firmware, app_files(seed=1, stop_on_error=True), trip, heap=None)
    # The first round leaves each game's names behind, as a board keeps every name for good.
    levels = [heap[frame] for frame in at_menu]
    print("heap at the menu:", levels)
    assert max(levels) - min(levels) < 500


@pytest.mark.parametrize("game", game_names())
def test_a_game_that_starts_at_power_on_fits_the_heap(firmware, handheld, game):
    trip = Trip(handheld(board=BOARD, game=game))
    trip.fidget()
    trip.leave()
    follow(firmware, app_files(game=game, seed=1, stop_on_error=True), trip)


def test_the_starter_fits_the_heap(firmware, handheld):
    trip = Trip(handheld(STARTER, board=BOARD))
    with trip.playing():
        trip.hold("RIGHT", 60)
    assert trip.game.taken.value == 1
    trip.look_round_the_pause()
    trip.tap("MENU")
    trip.choose("Levels")
    trip.tap("LEFT", "A")
    trip.fidget()
    follow(firmware, app_files(folder=STARTER, seed=1, stop_on_error=True), trip)


@pytest.mark.parametrize("leg", LEGS)
def test_each_leg_finds_its_way_without_firmware(handheld, leg):
    """The board says that its heap is short, so the kit forgets all the code that it can."""
    board = dataclasses.replace(BOARD, free_heap_bytes=10_000)
    extra = flashed(*own_levels()) if leg is own else {}
    trip = Trip(handheld(board=board, files=extra, nvm=progress()))
    leg(trip)
    assert trip.is_at_menu
