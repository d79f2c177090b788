import pytest

from carom_sim.device import Device
from carom_sim.hardware.boards import BOARDS
from carom_tools.drive.contents import app_files, write_folder
from carom_tools.emulator import Lockstep

SPRITE = """
import board, displayio, keypad, supervisor, time
display = board.DISPLAY
palette = displayio.Palette(1)
palette[0] = 0x40C080
sprite = displayio.TileGrid(displayio.Bitmap(5, 5, 1), pixel_shader=palette)
group = displayio.Group()
group.append(sprite)
display.root_group = group
keys = keypad.Keys((board.SW_A, board.SW_Y), value_when_pressed=False)
def move():
    sprite.x += 1
    sprite.y = supervisor.ticks_ms() % 200
    while event := keys.events.get():
        sprite.x += 10 + 7 * event.key_number
"""
LOOPS = {
    "sleeping": "while True:\n    move()\n    time.sleep(0.025)",
    "drawing": "display.auto_refresh = False\nwhile True:\n    move()\n    display.refresh()",
    "at a rate": "display.auto_refresh = False\nwhile True:\n    move()\n"
    "    display.refresh(target_frames_per_second=30)",
}


def compare(firmware, files, folder, frames, buttons):
    """Holds each frame on firmware to the simulator's. Returns how many pictures there were."""
    pictures = []
    run = Lockstep(
        firmware,
        files,
        frames=frames,
        buttons=buttons,
        on_frame=lambda: pictures.append(run.screenshot().tobytes()),
    )
    run.run()
    assert len(pictures) == frames
    write_folder(files, folder)
    with Device(folder, BOARDS["pimoroni_picosystem"]) as device:
        for frame, picture in enumerate(pictures):
            device.hold(buttons.get(frame, device.held))
            device.advance()
            is_same = device.screenshot().tobytes() == picture
            assert is_same, f"frame {frame} differs"
    return len(set(pictures))


def test_bounce_matches_the_simulator_through_buttons_and_the_clock_wrap(firmware, tmp_path):
    buttons = {5: {"RIGHT"}, 6: set(), 12: {"UP", "B"}, 20: set(), 30: {"A"}, 31: {"LEFT"}}
    assert compare(firmware, app_files(game="bounce", seed=7), tmp_path, 125, buttons) > 100


def test_a_map_matches_the_simulator(firmware, tmp_path, hook):
    files = app_files(game="bounce", seed=3, maps=[hook])
    assert compare(firmware, files, tmp_path / "drive", 10, {}) > 5


def test_a_notice_matches_the_simulator(firmware, tmp_path):
    files = app_files() | {"carom_start.txt": b"game: (Quoits) & jig-saw?"}
    assert compare(firmware, files, tmp_path, 3, {}) == 1


@pytest.mark.parametrize("loop", LOOPS)
def test_any_way_of_pacing_matches_the_simulator(firmware, tmp_path, loop):
    files = {"code.py": (SPRITE + LOOPS[loop]).encode()}
    buttons = {3: {"A"}, 4: {"MENU"}, 9: set()}
    assert compare(firmware, files, tmp_path, 16, buttons) > 6


def test_work_and_heap_are_measured_without_the_rests_and_the_stand_ins(firmware):
    code = b"""
import board, gc, time
board.DISPLAY.auto_refresh = False
big = bytearray(50_000)
time.sleep(0.017)
big = None
gc.collect()
for passes in (0, 0, 1000, 2000, 0, 0):
    for _ in range(passes):
        pass
    time.sleep(0.017)
time.sleep(1)
"""
    cost = Lockstep(firmware, {"code.py": code}, frames=12, buttons={}, time_start_up=True).run()
    times = cost.frame_ms
    assert (list(times), cost.worst_frame) == ([1, 2, 3, 4, 5, 6, 7], 4)
    assert times[2] < 0.5
    assert times[4] == pytest.approx(2 * times[3], rel=0.05)
    assert cost.start_up_ms > times[2]
    assert cost.heap_kept_bytes < 2000 < 50_000 < cost.heap_peak_bytes < 55_000


def test_a_program_that_never_looks_at_the_clock_still_gets_its_frames(firmware):
    code = (SPRITE + "while True:\n    if keys.events.get():\n        sprite.x = 50").encode()
    run = Lockstep(firmware, {"code.py": code}, frames=10, buttons={2: {"A"}})
    cost = run.run()
    assert (cost.frames, cost.stalled_at, cost.frame_ms) == (10, 0, {})
    assert run.screenshot().getbbox() == (50, 0, 55, 5)


def test_boot_py_runs_first_and_a_reload_keeps_the_clock_and_the_nvm(firmware):
    code = b"""
import microcontroller, supervisor, time
print(microcontroller.nvm[0], supervisor.ticks_ms() % 1000)
time.sleep(0.05)
if microcontroller.nvm[0] == 8:
    microcontroller.nvm[0] = 9
    supervisor.reload()
"""
    boot = b"import microcontroller\nmicrocontroller.nvm[0] += 1\nprint('booted')"
    lines = []
    files = {"code.py": code, "boot.py": boot}
    Lockstep(firmware, files, frames=60, buttons={}, nvm=b"\7", on_line=lines.append).run()
    assert lines == ["booted", "8 912", "9 978"]
