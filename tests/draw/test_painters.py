"""The two painters give the same pixels in every frame, and the direct one gives them cleanly."""

import dataclasses
import os
import random
import re
import shutil
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from arcade.trip import LEGS, Trip, own, own_levels
from carom import Maze
from carom.level import Level
from carom_arcade.catalogue import game_names
from carom_sim.hardware.boards import BOARDS
from carom_sim.hardware.screen import PIXEL_BYTES
from carom_sim.hardware.screen_bus import ScreenBus
from carom_tools.bench.games import progress, script
from carom_tools.drive.bytecode import compile_kit
from carom_tools.drive.contents import app_files
from carom_tools.drive.packages import ARCADE, package_files
from carom_tools.emulator import Lockstep
from carom_tools.levels.packing import pack_levels
from player import SCREENS, Player, flashed

LONG = pytest.mark.skipif(
    not os.environ.get("CAROM_LONG"), reason="set CAROM_LONG=1 for the long run"
)
BOARD = "pimoroni_picosystem"
# A send blocks, and sound must be served between two of them.
MOST_SEND_BYTES = 1500


def cases(kinds, quick):
    """Each kind at each size of screen. All but the `quick` pairs are left for the long run."""
    return [
        pytest.param(
            kind,
            size,
            id=f"{getattr(kind, '__name__', kind)}-{size[0]}x{size[1]}",
            marks=() if (kind, size) in quick else LONG,
        )
        for kind in kinds
        for size in SCREENS
    ]


def start_file(painter, seed=1, more=""):
    return {"carom_start.txt": f"errors: stop\nseed: {seed}\npainter: {painter}\n{more}"}


def painter_of(device):
    """Only displayio is ever left with a group to show."""
    return "displayio" if device.modules["board"].DISPLAY.root_group else "direct"


def noise(width, height, colours, rng):
    """A picture of these colours at random, with some clear pixels."""
    pixels = [bytes(4), *(colour.to_bytes(3) + b"\xff" for colour in colours)]
    data = b"".join(rng.choices(pixels, [len(colours) / 3] + [1] * len(colours), k=width * height))
    return Image.frombytes("RGBA", (width, height), data)


@pytest.fixture(scope="module")
def scenery(tmp_path_factory):
    """The folder of the game in scenery/, with its art, and levels for two pages of the chooser."""
    folder = tmp_path_factory.mktemp("scenery")
    shutil.copy(Path(__file__).parent / "scenery/code.py", folder)
    rng = random.Random(1)
    colours = [rng.getrandbits(24) for _ in range(200)]
    # These are the inks from 0 up, from which the direct painter takes one to stand for clear.
    dark = [red << 19 | green << 13 for red in range(6) for green in range(8)]
    art = {
        "dark": noise(7, 7, dark, rng),
        "motley": noise(6 * 9, 8, colours + dark, rng),
        "speck": noise(2 * 3, 2, [0, 0xFFFFFF], rng),
        "large": noise(3 * 51, 47, [0, *colours[:9]], rng),
        "wide": noise(341, 7, colours[:3], rng),
    }
    (folder / "art").mkdir()
    for name, image in art.items():
        image.save(folder / f"art/{name}.png")
    levels = [Level(f"Scene {number}", Maze(2, 2)) for number in range(30)]
    (folder / "levels.pack").write_bytes(pack_levels(levels))
    return folder


@pytest.fixture(autouse=True)
def _painting_takes_no_time(monkeypatch):
    """The simulator would end a frame in the middle of painting one of the most crowded scenes."""
    monkeypatch.setattr("carom_sim.hardware.clock._FREE_WORK_US", 10_000_000)


@pytest.fixture
def twins(handheld):
    """Starts a device with the direct painter, which a twin with the other follows frame by frame.

    `files` gives the extra files for a painter.
    """

    def start(size, files, folder=None, has_progress=False):
        board = dataclasses.replace(BOARDS[BOARD], width=size[0], height=size[1])
        device, twin = (
            handheld(
                folder, board=board, files=files(name), nvm=progress() if has_progress else None
            )
            for name in ("direct", "displayio")
        )
        advance = device.advance

        def advance_both(frames=1):
            twin.hold(device.held)
            for _ in range(frames):
                advance()
                twin.advance()
                assert (painter_of(device), painter_of(twin)) == ("direct", "displayio")
                longest = max(device._hardware.screen_bus.send_lengths, default=0)
                assert longest <= MOST_SEND_BYTES
                if pixels_of(device) != pixels_of(twin) and not device._runner().meter:
                    box = ImageChops.difference(device.screenshot(), twin.screenshot()).getbbox()
                    pytest.fail(f"frame {device.frame - 1} differs in {box}: {device.text}")

        device.advance = advance_both
        return device

    return start


def pixels_of(device):
    return device._hardware.screen_bus.screen._pixels


def watch(player, scenes, rng):
    """Let so many scenes go by, and move about in each dialog before closing it."""
    last = player.game.number + scenes
    for _ in range(200 * scenes):
        if player.game.number == last:
            return
        if player.lit:
            player.tap(rng.choice(["UP", "DOWN", "B"]))
        elif rng.random() < 0.01:
            player.tap("MENU")
        else:
            player.device.advance()
    pytest.fail(f"the scenes stand still at: {player.text}")


def enter(device):
    player = Player(device)
    while not player.game.ticks:
        player.tap("A")
    return player


@pytest.mark.parametrize(("seed", "size"), cases(range(8), list(enumerate(SCREENS))))
def test_random_scenes_look_the_same_with_both_painters(twins, scenery, seed, size):
    player = enter(twins(size, lambda name: start_file(name, seed + size[0]), scenery))
    rng = random.Random(seed)
    watch(player, 8, rng)
    while "Resume" not in player.text:
        player.tap("MENU")
    player.choose("Settings", "Done", "Levels")
    assert " 1 " in player.text
    player.tap("LEFT")  # This turns to the chooser's last page.
    assert " 1 " not in player.text
    player.tap("UP", "DOWN", "RIGHT", "DOWN", "B")


def arcade_files(more=""):
    """For each painter, the files of an arcade in which no game asks for a painter of its own."""
    games = {
        name: patched
        for name, source in package_files()[ARCADE].items()
        if name.endswith("/game.py")
        and (patched := re.sub(rb"""(['"])displayio\1""", b"''", source)) != source
    }
    return lambda painter: games | start_file(painter, more=more)


@pytest.mark.parametrize(("game", "size"), cases(game_names(), [("marble", (240, 240))]))
def test_a_recorded_game_looks_the_same_with_both_painters(twins, game, size):
    plan = script(game)
    device = twins(size, arcade_files(), has_progress=True)
    for frame in range(plan.frames):
        device.hold(plan.buttons.get(frame, device.held))
        device.advance()
    assert type(device.game).__name__.lower() == game


@pytest.mark.parametrize(("leg", "size"), cases(LEGS, [(own, (160, 128))]))
def test_a_trip_looks_the_same_with_both_painters(twins, leg, size):
    levels = flashed(*own_levels()) if leg is own else {}
    files = arcade_files("levels: my.pack\n" if levels else "")
    trip = Trip(twins(size, lambda painter: levels | files(painter), has_progress=True))
    leg(trip)
    assert trip.is_at_menu


def is_calm(game, code):
    """Whether the frame that has just ended only had what a game does in play."""
    return 2 < game.ticks < code.CALM_TICKS


@pytest.mark.parametrize(("seed", "size"), cases(range(3), [(0, size) for size in SCREENS]))
def test_in_play_no_pixel_is_sent_a_value_that_it_does_not_keep(
    handheld, scenery, monkeypatch, seed, size
):
    sent = []  # For each row of each send, where it is in the screen's memory, and its bytes.
    send = ScreenBus.send

    def noted(bus, command, data):
        before = len(bus.dirty_areas)
        send(bus, command, data)
        for x, y, width, height in bus.dirty_areas[before:]:
            for row in range(y, y + height):
                at = (row * size[0] + x) * PIXEL_BYTES
                sent.append((at, bus.screen._pixels[at : at + width * PIXEL_BYTES]))

    monkeypatch.setattr(ScreenBus, "send", noted)
    board = dataclasses.replace(BOARDS[BOARD], width=size[0], height=size[1])
    player = enter(handheld(scenery, board=board, files=start_file("direct", seed + size[0])))
    device = player.device
    player.code.Scenery.play_wildly = lambda _: None
    player.tap("B", "B", "B")  # This sends the tips away.
    rows = 0
    for _ in range(11 * player.code.SCENE_TICKS):
        sent.clear()
        ticks = player.game.ticks
        device.advance()
        # The tick after a new level or page comes at once, so such a frame is painted twice.
        if player.game.ticks == ticks + 1 < player.code.SCENE_TICKS:
            kept = pixels_of(device)
            wrong = [at for at, row in sent if kept[at : at + len(row)] != row]
            assert [divmod(at // PIXEL_BYTES, size[0]) for at in wrong] == [], device.frame
            rows += len(sent)
    assert rows > 1000


def test_firmware_paints_the_simulators_pictures_and_allocates_nothing(firmware, handheld, scenery):
    extra = {name: text.encode() for name, text in start_file("direct", 3).items()}
    trip = Trip(handheld(scenery, board=BOARD, files=extra))
    device = trip.device
    calm = []
    while not trip.game.ticks:
        trip.tap("A")
    last = trip.game.number + 8  # Some later scenes are more than a board's heap can hold.
    while trip.game.number < last:
        if trip.lit:
            trip.tap("B")
            continue
        device.advance()
        if is_calm(trip.game, trip.code):
            calm.append(device.frame - 1)
    pictures = {}

    def look():
        pictures[run.measurement.frames - 1] = zlib.crc32(run.screenshot().tobytes())

    files = compile_kit(app_files(folder=scenery, extra=extra))
    run = Lockstep(firmware, files, frames=device.frame, buttons=trip.buttons, on_frame=look)
    heap = run.run().frame_heap_bytes
    assert [frame for frame, crc in trip.pictures.items() if pictures[frame] != crc] == []
    assert len(calm) > 30
    assert {frame: heap[frame] - heap[frame - 1] for frame in calm} == dict.fromkeys(calm, 0)
