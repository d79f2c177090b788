import pytest

from carom_sim.hardware.boards import BOARDS

REGISTER = """
import board, keypad, time
keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
    key_count=8, value_when_pressed=True, max_events=4,
)
"""
SWITCHES = """
import board, keypad, time
names = "B A Y X RIGHT DOWN UP LEFT".split()
keys = keypad.Keys([getattr(board, "SW_" + name) for name in names], value_when_pressed=False)
"""
LISTEN = """
seen = []
event = keypad.Event()
while True:
    while keys.events.get_into(event):
        seen.append((event.key_number, event.pressed))
    time.sleep(0.005)
"""


def tap(device, button):
    device.press(button)
    device.advance()
    device.release(button)
    device.advance()


@pytest.mark.parametrize(
    ("board", "keys"), [("pybadge", REGISTER), ("pimoroni_picosystem", SWITCHES)]
)
def test_a_press_of_one_frame_reaches_the_right_key(boot, board, keys):
    device = boot(keys + LISTEN, board=BOARDS[board])
    device.advance()
    for button in ("B", "A", "MENU", "RIGHT", "DOWN", "UP", "LEFT"):
        tap(device, button)
    expected = [(key, pressed) for key in (0, 1, 2, 4, 5, 6, 7) for pressed in (True, False)]
    assert device.modules["__main__"].seen == expected


@pytest.mark.parametrize(
    ("reset", "seen"), [("", [(1, False)]), ("keys.reset()", [(1, True), (1, False)])]
)
def test_a_key_held_from_the_start_gives_a_press_only_after_reset(boot, reset, seen):
    device = boot(REGISTER + reset + LISTEN)
    tap(device, "A")
    assert device.modules["__main__"].seen == seen


def test_keys_on_the_wrong_pin_see_nothing(boot):
    device = boot(REGISTER.replace("BUTTON_OUT", "D5") + LISTEN)
    device.advance()
    tap(device, "A")
    assert device.modules["__main__"].seen == []


def test_a_full_queue_drops_new_events(boot):
    device = boot(REGISTER + "time.sleep(9)")
    device.advance()
    for button in ("A", "B", "UP"):
        tap(device, button)
    events = device.modules["__main__"].keys.events
    assert events.overflowed
    assert [event.key_number for event in iter(events.get, None)] == [1, 1, 0, 0]


def test_an_unknown_button_is_refused(boot):
    with pytest.raises(ValueError, match="unknown button 'START'"):
        boot("").press("START")


@pytest.mark.parametrize(
    ("board", "scanner", "number"),
    [
        ("pimoroni_picosystem", "Keys([board.SW_Y, board.SW_X], value_when_pressed=False)", 1),
        (
            "pygamer",
            "ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, "
            "latch=board.BUTTON_LATCH, key_count=4, value_when_pressed=True)",
            3,
        ),
    ],
)
def test_select_is_the_boards_eighth_button(boot, board, scanner, number):
    code = f"import board, keypad, time\nkeys = keypad.{scanner}\ntime.sleep(0.1)\n"
    device = boot(code + "number = keys.events.get().key_number", board=board)
    device.advance()
    device.press("SELECT")
    device.advance(8)
    assert device.modules["__main__"].number == number
