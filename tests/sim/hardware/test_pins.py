import pytest

from carom_sim.language.crash import CrashError

PICOSYSTEM = "pimoroni_picosystem"
IMPORTS = """
import analogio, board, busio, displayio, keypad, pwmio, storage, time
from digitalio import DigitalInOut, Pull
"""
WATCH = "\nwhile True:\n    seen = read()\n    time.sleep(0.005)"


def reading(device):
    device.advance()
    return device.modules["__main__"].seen


@pytest.mark.parametrize(
    ("board", "code", "kind", "words"),
    [
        ("pybadge", "DigitalInOut(board.D13); DigitalInOut(board.LED)", ValueError, "LED in use"),
        ("pybadge", "board.I2C(); DigitalInOut(board.SDA)", ValueError, "SDA in use"),
        ("pybadge", "board.I2C(); busio.I2C(board.SCL, board.SDA)", ValueError, "SCL in use"),
        ("pybadge", "DigitalInOut(board.TFT_LITE)", ValueError, "TFT_LITE in use"),
        (PICOSYSTEM, "board.SPI()", ValueError, "LCD_SCLK in use"),
        ("pajenicko_picopad", "DigitalInOut(board.GP17)", ValueError, "GP17 in use"),
        (
            PICOSYSTEM,
            "keypad.Keys([board.SW_A], value_when_pressed=False); DigitalInOut(board.SW_A)",
            ValueError,
            "SW_A in use",
        ),
        ("pybadge", "keypad.Keys([board.D5] * 2, value_when_pressed=0)", TypeError, "duplicate"),
        ("pybadge", "pwmio.PWMOut(board.SPEAKER)", ValueError, "Invalid pin"),
        ("pybadge", "analogio.AnalogIn(board.D5)", ValueError, "Invalid pin"),
        ("pybadge", "import audioio; audioio.AudioOut(board.D5)", ValueError, "left_channel"),
        (PICOSYSTEM, "analogio.AnalogIn(board.SW_A)", ValueError, "Invalid pin"),
        (PICOSYSTEM, "analogio.AnalogOut(board.AUDIO)", NotImplementedError, "AnalogOut"),
        (PICOSYSTEM, "busio.I2C(board.GP0, board.GP1)", ValueError, "Invalid pins"),
        (PICOSYSTEM, "busio.I2C(board.GP1, board.GP0)", RuntimeError, "No pull up"),
        (
            PICOSYSTEM,
            "pwmio.PWMOut(board.LED_R); pwmio.PWMOut(board.LED_B, frequency=9)",
            ValueError,
            "Invalid frequency",
        ),
        (PICOSYSTEM, "pwmio.PWMOut(board.AUDIO).frequency = 9", AttributeError, "variable"),
        ("pybadge_lc", "board.I2C()", RuntimeError, "No pull up"),
        ("pybadge", "board.I2C().scan()", RuntimeError, "requires lock"),
        ("pybadge", "b = board.I2C(); b.try_lock(); b.writeto(9, b'')", OSError, "No such device"),
        ("pybadge", "DigitalInOut(13)", TypeError, "must be of type Pin"),
        ("pybadge", "DigitalInOut(board.D5).value = 1", AttributeError, "direction is input"),
        ("pybadge", "DigitalInOut(board.D5).valeu = 1", AttributeError, "valeu"),
        ("pybadge", "board.DISPLAY.colour = 1", AttributeError, "colour"),
        ("pybadge", "p = DigitalInOut(board.D5); p.deinit(); p.value", ValueError, "deinit"),
        ("pybadge", "storage.remount('/')", RuntimeError, "visible via USB"),
    ],
)
def test_refusals_are_the_boards(run, board, code, kind, words):
    with pytest.raises(CrashError, match=words) as crash:
        run(IMPORTS + code, board=board)
    assert type(crash.value.error) is kind


def test_deinit_and_releasing_the_display_free_pins(run):
    code = """
with DigitalInOut(board.D5):
    pass
keypad.Keys([board.D5], value_when_pressed=False).deinit()
first = board.I2C()
same = board.STEMMA_I2C() is first
first.deinit()
displayio.release_displays()
taken = [DigitalInOut(pin) for pin in (board.D5, board.SDA, board.TFT_CS)]
"""
    main = run(IMPORTS + code)
    assert main.same
    assert len(main.taken) == 3


@pytest.mark.parametrize(("pull", "idle"), [("Pull.UP", True), ("Pull.DOWN", False), (None, False)])
def test_a_switch_only_grounds_its_pin(boot, pull, idle):
    code = f"pin = DigitalInOut(board.SW_A); pin.pull = {pull}; read = lambda: pin.value"
    device = boot(IMPORTS + code + WATCH, board=PICOSYSTEM)
    assert reading(device) is idle
    device.press("A")
    assert reading(device) is False


@pytest.mark.parametrize(
    ("options", "seen"),
    [("False", True), ("True", False), ("False, pull=False", False)],
)
def test_keys_see_a_press_only_with_the_right_polarity_and_pull(boot, options, seen):
    code = f"keys = keypad.Keys([board.SW_A], value_when_pressed={options})\n"
    device = boot(IMPORTS + code + "read = lambda: bool(keys.events)" + WATCH, board=PICOSYSTEM)
    device.advance()
    device.press("A")
    assert reading(device) is seen


@pytest.mark.parametrize(("board", "bits"), [("pybadge", "01100010"), ("pygamer", "01100000")])
def test_the_shift_register_can_be_read_by_hand(boot, board, bits):
    code = """
clock, latch, data = map(DigitalInOut, (board.BUTTON_CLOCK, board.BUTTON_LATCH, board.BUTTON_OUT))
clock.switch_to_output()
latch.switch_to_output()
def read():
    latch.value, bits = True, ""
    for _ in range(8):
        clock.value = False
        bits += "1" if data.value else "0"
        clock.value = True
    latch.value = False
    return bits
"""
    device = boot(IMPORTS + code + WATCH, board=board)
    device.press("A", "MENU", "UP")
    assert reading(device) == bits


def test_the_stick_follows_its_position_and_the_directions(boot):
    code = """
x, y = analogio.AnalogIn(board.JOYSTICK_X), analogio.AnalogIn(board.JOYSTICK_Y)
read = lambda: (x.value, y.value)
"""
    device = boot(IMPORTS + code + WATCH, board="pygamer")
    assert reading(device) == (32768, 32768)
    device.stick(0.5, -1)
    assert reading(device) == (49151, 0)
    device.press("LEFT", "DOWN")
    assert reading(device) == (0, 65535)
    with pytest.raises(ValueError, match="from -1 to 1"):
        device.stick(2, 0)
    with pytest.raises(ValueError, match="pybadge has no analog stick"):
        boot("").stick(0, 0)


@pytest.mark.parametrize(("board", "address"), [("pybadge", 0x18), ("pygamer", 0x19)])
@pytest.mark.parametrize(
    ("setup", "register", "expected"),
    [
        ([], 0xA8, (0, 0, 0)),
        ([(0x20, 0x77)], 0xA8, (9600, -5760, -11456)),
        ([(0x20, 0x77), (0x23, 0x18)], 0xA8, (4800, -2880, -5712)),
        ([(0x20, 0x77)], 0x29, (0x2525,) * 3),
    ],
    ids=["powered down", "2 g", "4 g and finer", "without auto-increment"],
)
def test_the_accelerometers_registers(boot, board, address, setup, register, expected):
    code = f"""
import struct
from adafruit_bus_device.i2c_device import I2CDevice
sensor, name, data = I2CDevice(board.I2C(), {address}), bytearray(1), bytearray(6)
with sensor:
    sensor.write_then_readinto(bytes([0x0F]), name)
    for setting in {setup}:
        sensor.write(bytes(setting))
    sensor.write_then_readinto(bytes([{register}]), data)
seen = name[0], struct.unpack("<hhh", data)
"""
    device = boot(IMPORTS + code, board=board)
    device.tilt(0.6, -0.36)
    assert reading(device) == (0x33, expected)


OWN_SCREEN = """
import busdisplay, fourwire
bus = fourwire.FourWire(busio.SPI(board.GP18, board.GP19), command=board.GP16)
display = busdisplay.BusDisplay(bus, bytes(%s), width=64, height=32)
palette = displayio.Palette(1)
palette[0] = 0xFF0000
display.root_group = displayio.Group()
display.root_group.append(displayio.TileGrid(displayio.Bitmap(8, 8, 1), pixel_shader=palette))
"""


@pytest.mark.parametrize(
    ("command_pin", "sequence", "red"),
    [
        ("GP16", [0x11, 0x80, 9, 0x29, 0], 255),
        ("GP15", [0x11, 0x80, 9, 0x29, 0], 0),
        ("GP16", [0x11, 0x01, 0x29], 0),
    ],
)
def test_a_wired_screen_lights_only_if_set_up_rightly(boot, command_pin, sequence, red):
    device = boot(
        IMPORTS + OWN_SCREEN % sequence,
        board="raspberry_pi_pico",
        wiring={"SCK": "GP18", "MOSI": "GP19", "DC": command_pin},
        screen=(64, 32),
    )
    device.advance()
    assert device.screenshot().getpixel((0, 0)) == (red, 0, 0)


@pytest.mark.parametrize("restart", ["supervisor.reload", "microcontroller.reset"])
def test_a_restart_frees_the_pins_and_keeps_nvm(boot, restart):
    code = f"""
import microcontroller, supervisor
DigitalInOut(board.D5)
microcontroller.nvm[0] -= 1
if microcontroller.nvm[0] > 252:
    {restart}()
"""
    device = boot(IMPORTS + code)
    device.advance(5)
    assert (device.nvm[0], device.finished) == (252, True)


@pytest.mark.parametrize("output", ["pwmio.PWMOut", "audiopwmio.PWMAudioOut"])
def test_the_thumby_colors_backlight_holds_the_timer_of_its_speaker(handheld, output):
    code = f"import audiopwmio, board, displayio, pwmio\n{{}}\n{output}(board.SPEAKER)"

    def start(first_line):
        return handheld(
            board="tinycircuits_thumby_color", files={"code.py": code.format(first_line)}
        )

    with pytest.raises(Exception, match=r"RuntimeError: .* in use"):
        start("").advance()
    released = start("displayio.release_displays()")
    released.advance()
    assert released.finished


@pytest.mark.parametrize(
    ("board", "pin", "divisor"), [("pygamer", "A6", 2), ("pimoroni_picosystem", "BAT_SENSE", 3)]
)
def test_the_battery_is_charged(run, board, pin, divisor):
    code = f"import analogio, board\nlevel = analogio.AnalogIn(board.{pin}).value"
    assert run(code, board=board).level == pytest.approx(4 / divisor / 3.3 * 65_535, abs=1)
