from collections import deque
from types import SimpleNamespace

import pytest

import carom_handheld
from carom_handheld import MENU, A
from carom_sim.boards import BOARDS, BUTTONS

CODE = """
    import time
    import board
    from carom_handheld.handheld import Handheld
    from carom_handheld.profiles import PROFILES
    buttons = Handheld(PROFILES[board.board_id], board.DISPLAY).buttons
    while True:
        time.sleep(1)
"""


def started(run, board="pybadge"):
    device = run(CODE, board)
    device.advance()
    return device, device.modules["__main__"].buttons


def hold(device, *names):
    device.hold(names)
    device.advance()


def poll(buttons):
    buttons.poll()
    return buttons.held, buttons.pressed


@pytest.mark.parametrize("board", BOARDS)
def test_each_button_is_pressed_once_and_held_until_released(run, board):
    device, buttons = started(run, board)
    for name in BUTTONS:
        bit = getattr(carom_handheld, name)
        hold(device, name)
        assert poll(buttons) == (bit, bit)
        assert poll(buttons) == (bit, 0)
        hold(device)
        assert poll(buttons) == (0, 0)


def test_a_tap_between_two_polls_counts(run):
    device, buttons = started(run)
    hold(device, "A")
    hold(device)
    assert poll(buttons) == (0, A)


def test_a_release_lost_to_a_full_queue_leaves_no_button_stuck(run):
    device, buttons = started(run)
    hold(device, "UP")
    buttons.poll()
    for _ in range(40):
        hold(device, "UP", "B")
        hold(device, "UP")
    hold(device, "A")
    assert poll(buttons)[0] == A


def test_a_button_with_two_keys_is_held_while_either_is(run):
    device, buttons = started(run)
    queue = deque()

    def get_into(event):
        if not queue:
            return False
        event.__init__(*queue.popleft())
        return True

    keys = SimpleNamespace(events=SimpleNamespace(overflowed=False, get_into=get_into))
    buttons = device.modules["carom_handheld.buttons"].Buttons(keys, (MENU, MENU))
    queue.extend([(0, True), (1, True), (0, False)])
    assert poll(buttons)[0] == MENU
    queue.append((1, False))
    assert poll(buttons)[0] == 0
