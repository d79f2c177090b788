import io
import wave

import pytest

from carom_tools.emulator import (
    BUTTONS,
    CodeCrashError,
    PicoSystem,
    SafeModeError,
    TimeLimitError,
    run_on_firmware,
)
from carom_tools.errors import InputError

QUIET = b"import board\nboard.DISPLAY.auto_refresh = False\n"


def test_code_runs_from_its_first_line_and_reads_the_drive(firmware):
    files = {
        "code.py": b"print('first')\nfrom a_long_package_name import big\nprint(big.END)",
        "lib/a_long_package_name/__init__.py": b"",
        "lib/a_long_package_name/big.py": b"#" * 3000 + "\nEND = 'é'".encode(),
    }
    lines = []
    assert run_on_firmware(firmware, files, seconds=5, on_line=lines.append) == "first\né\n"
    assert lines == ["first", "é"]


def test_a_crash_carries_the_traceback_and_the_output(firmware):
    with pytest.raises(CodeCrashError, match=r"(?s)line 4.*ZeroDivisionError") as crash:
        run_on_firmware(firmware, {"code.py": QUIET + b"print('before')\n1 // 0"}, seconds=5)
    assert crash.value.console.startswith("before\n")


def test_safe_mode_is_reported_with_its_cause(firmware):
    code = b"import microcontroller as m\nm.on_next_reset(m.RunMode.SAFE_MODE)\nm.reset()"
    with pytest.raises(SafeModeError, match="microcontroller"):
        run_on_firmware(firmware, {"code.py": code}, seconds=10)


@pytest.mark.parametrize(("seconds", "state"), [(1, "started"), (3.5, "ended")])
def test_the_time_limit_stops_a_run(firmware, seconds, state):
    with pytest.raises(TimeLimitError, match=f"had not {state} after {seconds} s"):
        run_on_firmware(firmware, {"code.py": b"import time\ntime.sleep(9)"}, seconds=seconds)


def test_a_pio_program_still_runs(firmware):
    code = b"""
import array, rp2pio
pull, invert, push = 0x80A0, 0xA0CF, 0x8020
machine = rp2pio.StateMachine(array.array("H", [pull, invert, push]), frequency=1_000_000)
word = array.array("L", [5])
machine.write(word)
machine.readinto(word)
print(hex(word[0]))
"""
    assert run_on_firmware(firmware, {"code.py": QUIET + code}, seconds=4) == "0xfffffffa\n"


def test_buttons_reach_the_code_and_its_drawing_reaches_the_screen(firmware):
    code = f"""
import board, digitalio, displayio
palette = displayio.Palette(1)
palette[0] = 0xFF0000
group = displayio.Group()
group.append(displayio.TileGrid(displayio.Bitmap(20, 10, 1), pixel_shader=palette, x=30, y=200))
board.DISPLAY.root_group = group
board.DISPLAY.refresh()
pins = [(name, digitalio.DigitalInOut(getattr(board, "SW_" + name))) for name in {BUTTONS}]
print("ready")
while True:
    for name, pin in pins:
        if not pin.value:
            print("held", name)
            while not pin.value:
                pass
"""
    times = []
    files = {"code.py": QUIET + code.encode()}
    board = PicoSystem(firmware, files, draw_console=False, on_progress=times.append)
    assert board.run_until(5, "ready")
    picture = board.screenshot()
    assert (picture.getbbox(), picture.getpixel((30, 200))) == ((30, 200, 50, 210), (255, 0, 0))
    for button in BUTTONS:
        board.hold([button])
        assert board.run_until(board.seconds + 0.1, "held")
    assert board.console.splitlines()[1:] == [f"held {button}" for button in BUTTONS]

    later = board.seconds + 0.01
    assert not board.run_until(later, "held")
    assert board.seconds == times[-1] == pytest.approx(later, abs=1e-6)
    with pytest.raises(InputError, match="no button 'START'"):
        board.hold(["START"])


def test_a_caught_traceback_is_only_output(firmware):
    code = b"""
import traceback
try:
    1 // 0
except ZeroDivisionError as error:
    traceback.print_exception(error)
"""
    assert "ZeroDivisionError" in run_on_firmware(firmware, {"code.py": QUIET + code}, seconds=5)


def test_a_code_txt_runs_in_place_of_code_py_as_on_a_board(firmware):
    files = {"code.py": b"print('py')", "Code.txt": b"print('txt')"}
    assert run_on_firmware(firmware, files, seconds=5) == "txt\n"


def test_nvm_is_written_erased_and_kept_through_a_reload(firmware):
    code = b"""
import supervisor
from microcontroller import nvm
print(bytes(nvm[:4]))
if nvm[0] == 255:
    nvm[0:3] = b"abc"
    nvm[1:3] = b"xy"
    supervisor.reload()
"""
    printed = run_on_firmware(firmware, {"code.py": QUIET + code}, seconds=6)
    assert printed.splitlines() == [str(b"\xff" * 4), str(b"axy\xff")]


def test_a_sound_takes_its_own_length_with_a_pause_added(firmware):
    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(2 * 1600))
    code = b"""
import audiocore, audiopwmio, time
speaker = audiopwmio.PWMAudioOut(board.AUDIO)
speaker.play(audiocore.WaveFile("fifth.wav"))
start = time.monotonic()
time.sleep(0.05)
speaker.pause()
time.sleep(0.1)
speaker.resume()
while speaker.playing:
    time.sleep(0.002)
print(time.monotonic() - start)
"""
    files = {"code.py": QUIET + code, "fifth.wav": sound.getvalue()}
    chip_seconds = float(run_on_firmware(firmware, files, seconds=5))
    assert chip_seconds == pytest.approx(0.3, abs=0.02)
