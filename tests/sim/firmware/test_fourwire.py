import pytest

from carom_sim.hardware.boards import BOARDS
from carom_sim.language.crash import CrashError

DIRECT = """
import array, board, displayio, struct, time
display = board.DISPLAY
display.auto_refresh = False
display.root_group = None
RED = bytes((0xF8, 0))
def send(x, y, width, height, data):
    display.bus.send(0x2A, struct.pack(">HH", x, x + width - 1))
    display.bus.send(0x2B, struct.pack(">HH", y, y + height - 1))
    display.bus.send(0x2C, data)
bitmap = displayio.Bitmap(2, 3, 65536)
bitmap.fill(0x00F8)
"""


@pytest.mark.parametrize("board", BOARDS)
def test_a_program_that_only_sends_gets_a_frame_for_each_sleep(boot, board):
    code = "for x in range(9):\n    send(x, 20, 2, 3, bitmap)\n    time.sleep(0.017)"
    device = boot(DIRECT + code, board=board)
    device.advance(3)
    assert device.screenshot().getbbox() == (0, 20, 4, 23)
    assert (device.dirty_areas, device.pixels_drawn) == ([(2, 20, 2, 3)], 18)


@pytest.mark.parametrize(
    "data",
    [
        "RED * 6",
        "bytearray(RED * 6)",
        "array.array('H', [0xF8] * 6)",
        "memoryview(RED * 9)[2:14]",
        "bitmap",
        "memoryview(bitmap)",
        "memoryview(array.array('H', [0xF8] * 9))[:6]",
    ],
)
def test_any_buffer_can_be_sent(boot, data):
    device = boot(f"{DIRECT}send(0, 0, 3, 9, {data})")
    device.advance()
    assert device.screenshot().getbbox() == (0, 0, 3, 2)
    assert device.screenshot().crop((0, 0, 3, 2)).getcolors() == [(6, (255, 0, 0))]


def test_a_loop_that_only_sends_still_ends_frames(boot):
    device = boot(DIRECT + "whole = RED * 160 * 128\nwhile True:\n    send(0, 0, 160, 128, whole)")
    device.advance(3)
    assert 0 < len(device.dirty_areas) < 300


def test_the_estimate_charges_sends_and_displayio_each_at_its_own_rate(boot):
    code = "send(0, 0, 2, 3, bitmap)\ndisplay.refresh()\ntime.sleep(9)"
    device = boot(DIRECT + code, board="pimoroni_picosystem")
    device.advance()
    assert device.dirty_areas == [(0, 0, 2, 3), (0, 0, 240, 240)]
    sends_ms = device.draw_ms - device.board.draw_ms([(0, 0, 240, 240)])
    assert sends_ms == pytest.approx(3 * 0.021 + 20 * 8 / 31_250)
    device.advance()
    assert device.draw_ms == 0


def test_fill_row_sends_nothing(boot):
    device = boot(DIRECT + "display.fill_row(0, bytearray(320))\ntime.sleep(9)")
    device.advance()
    assert (device.pixels_drawn, device.draw_ms) == (0, 0)


def test_a_released_bus_is_refused(run):
    with pytest.raises(CrashError, match="deinitialized"):
        run(DIRECT + "displayio.release_displays()\nsend(0, 0, 1, 1, RED)")


@pytest.mark.parametrize(
    ("command_pin", "set_up", "red"),
    [
        ("GP16", "wake()", 255),
        ("GP16", "bus = BusDisplay(bus, START, width=64, height=32, auto_refresh=False).bus", 255),
        ("GP15", "wake()", 0),
        ("GP16", "bus.send(0x11, b'')", 0),
        ("GP16", "wake(); bus.reset()", 0),
    ],
)
def test_a_wired_bus_draws_only_on_the_panels_pins_and_once_woken(boot, command_pin, set_up, red):
    device = boot(
        f"""
        import board, busio, fourwire
        from busdisplay import BusDisplay
        START = bytes((0x11, 0x80, 9, 0x29, 0))
        spi = busio.SPI(board.GP18, board.GP19)
        bus = fourwire.FourWire(spi, command=board.GP16, reset=board.GP20)
        def wake():
            bus.send(0x11, b"")
            bus.send(0x29, b"")
        {set_up}
        bus.send(0x2C, bytes((0xF8, 0)))
        """,
        board="raspberry_pi_pico",
        wiring={"SCK": "GP18", "MOSI": "GP19", "DC": command_pin, "RESET": "GP20"},
        screen=(64, 32),
    )
    device.advance()
    assert device.screenshot().getpixel((0, 0)) == (red, 0, 0)
