"""What only CircuitPython itself can show: allocation, its own nvm and its own error messages."""

import re
from pathlib import Path

import pytest

from carom_tools.drive.stripping import strip
from carom_tools.emulator import PicoSystem, run_on_firmware
from player import unshortened

SOURCES = {name: strip(source) for name, source in unshortened("carom_handheld").items()}
EXAMPLE = (Path(__file__).parents[2] / "examples/own_board/carom_board.py").read_text()
PICOSYSTEM_PINS = {
    2: "SW_UP", 3: "SW_DOWN", 4: "SW_LEFT", 5: "SW_RIGHT", 6: "SW_A", 7: "SW_B", 8: "SW_Y",
    14: "AUDIO", 16: "LCD_DC", 17: "LCD_CS", 18: "LCD_SCLK", 19: "LCD_MOSI", 20: "LCD_RESET",
    21: "BACKLIGHT",
}  # fmt: skip
REWIRED = re.sub(r"GP(\d+)", lambda pin: PICOSYSTEM_PINS[int(pin[1])], EXAMPLE)

# A PicoSystem has no sensor or stick, so their drivers run on a mock.
PLAY = """
import gc, time, microcontroller
from carom_handheld.opening import open_handheld
from carom_handheld.lis3dh import Lis3dh
from carom_handheld.save_reader import open_saves
from carom_handheld import stick

class Bus:
    value = 32768  # The stick is in the middle, or it would overrule the sensor.
    def writeto(self, address, data):
        pass
    def writeto_then_readfrom(self, address, register, counts):
        counts[0] = 16000
        counts[1] = -8000

def play():
    for tick in range(30):
        handheld.tick()
        tilt.x
        sound.blip(60 + tick, 1000 * tick)
        if tick == 15:
            sound.play(b"\\x45\\x03\\x00\\x01\\x51\\x03")
        time.sleep(0.005)

handheld = open_handheld()
tilt, sound = handheld.tilt, handheld.sound
tilt.sensor, tilt.has_sensor = Lis3dh(Bus(), 0x19, ("+x", "+y")), True
stick.AnalogIn = lambda pin: Bus()
handheld.buttons.stick = stick.Stick("GP0", "GP1")
gc.collect()
free = gc.mem_free()
play()
print("allocated", free - gc.mem_free(), "tilt", tilt.x, tilt.y)

handheld.saves.put({"tanks": b"x" * 3000})
sound.adjust(5, True)
handheld.saves.put({"sound": sound.settings()})
print("records", bytes(microcontroller.nvm[0:4096]).count(b"Crm"))
handheld.saves.put({"tanks": b"y" * 3000})
saves = open_saves(microcontroller.nvm, True)
print(saves.state, list(saves.get("sound")), saves.get("tanks") == b"y" * 3000)
"""

OPEN = """
from carom_handheld.opening import BoardError, open_handheld
try:
    open_handheld()
except BoardError as error:
    print(error.args[1])
"""


def run(firmware, code, board_file):
    files = SOURCES | {"code.py": code.encode(), "carom_board.py": board_file.encode()}
    return run_on_firmware(firmware, files, seconds=10).splitlines()


def test_the_example_opens_play_allocates_nothing_and_saves_reach_the_flash(firmware):
    lines = run(firmware, PLAY, REWIRED)
    assert lines == ["allocated 0 tilt 32768 -16384", "records 2", "saved [5, 1] True"]


def test_a_mistake_in_a_board_file_is_told_with_its_line(firmware):
    (line,) = run(firmware, OPEN, "import board\n\nboard.GP99\n")
    assert line == "carom_board.py line 3: 'module' object has no attribute 'GP99'"


def test_a_speaker_whose_timer_the_backlight_holds_gets_its_pulses_from_pio(firmware):
    # As on a Thumby Color. On a PicoSystem it is the green LED's pin that shares that timer.
    code = b"""
import board, gc, sys
from carom_handheld.speaker import open_voice
buzzer = open_voice(("pwm", "LED_G"))
free = 0  # A new global would allocate.
gc.collect()
free = gc.mem_free()
buzzer.strike(69, 1.0, True)
free -= gc.mem_free()
print("struck", "carom_handheld.pio_pulses" in sys.modules, free)
while True:  # The emulator's PIO keeps time only while the processor is awake.
    pass
"""
    board = PicoSystem(firmware, SOURCES | {"code.py": code}, draw_console=False)
    assert board.run_until(10, "struck")
    assert board.console.split() == ["struck", "True", "0"]
    board.run_until(board.seconds + 0.02)
    edges = []
    board._chip._mcu.gpio[13].add_listener(lambda new, old: edges.append((board.seconds, new.name)))
    board.run_until(board.seconds + 0.01)
    first = [level for _, level in edges].index("HIGH")
    rise, fall, next_rise = (seconds for seconds, _ in edges[first : first + 3])
    assert 1 / (next_rise - rise) == pytest.approx(440, rel=0.002)
    assert (fall - rise) / (next_rise - rise) == pytest.approx(1 / 6, rel=0.01)
