from collections import deque
from types import SimpleNamespace

import pytest

import carom_handheld
from carom_handheld import DOWN, LEFT, MENU, RIGHT, UP, A
from carom_sim.hardware.boards import BOARDS, BUTTONS


@pytest.fixture
def started(opened):
    def start(board="pybadge"):
        device, handheld = opened(board)
        return device, handheld.buttons

    return start


def hold(device, *names):
    device.hold(names)
    device.advance()


def poll(buttons):
    buttons.poll()
    return buttons.held, buttons.pressed


@pytest.mark.parametrize("board", BOARDS)
def test_each_button_is_pressed_once_and_held_until_released(started, board):
    device, buttons = started(board)
    for name in BUTTONS:
        bit = getattr(carom_handheld, name)
        hold(device, name)
        assert poll(buttons) == (bit, bit)
        assert poll(buttons) == (bit, 0)
        hold(device)
        assert poll(buttons) == (0, 0)


def test_a_tap_between_two_polls_counts(started):
    device, buttons = started()
    hold(device, "A")
    hold(device)
    assert poll(buttons) == (0, A)


def test_a_release_lost_to_a_full_queue_leaves_no_button_stuck(started):
    device, buttons = started()
    hold(device, "UP")
    buttons.poll()
    for _ in range(40):
        hold(device, "UP", "B")
        hold(device, "UP")
    hold(device, "A")
    assert poll(buttons)[0] == A


def test_a_button_with_two_keys_is_held_while_either_is(started):
    device, buttons = started()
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


@pytest.mark.parametrize(
    ("x", "y", "button"), [(1, 0, RIGHT), (-1, 0, LEFT), (0, 1, DOWN), (0, -1, UP)]
)
def test_a_stick_that_trembles_at_the_threshold_presses_once(started, x, y, button):
    device, buttons = started("pygamer")
    states = []
    for push in (0.45, 0.55, 0.45, 0.55, 0.4, 0.3, 0.45, 0.55):
        device.stick(x * push, y * push)
        states.append(poll(buttons))
    up, down, held = (0, 0), (button, button), (button, 0)
    assert states == [up, down, held, held, held, up, up, down]


def test_a_stick_gives_diagonals_and_flicks_beside_the_keys(started):
    device, buttons = started("pygamer")
    device.stick(0.7, -0.7)
    hold(device, "A")
    assert poll(buttons) == (RIGHT | UP | A, RIGHT | UP | A)
    device.stick(-0.7, -0.7)
    assert poll(buttons) == (LEFT | UP | A, LEFT)
