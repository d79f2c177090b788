"""What a game reads of the buttons and the tilt."""

import pytest

from carom import ONE
from carom_sim.hardware.boards import BOARDS

WATCH = """
    def tick(self):
        button = self.buttons.{}
        flags = (button.pressed, button.held, button.repeated, button.released)
        if any(flags) or button.ticks:
            log.append(("".join(name * flag for name, flag in zip("PHRL", flags)), button.ticks))
"""
TILT = "def tick(self): log.append((self.tilt.x, self.tilt.y))"


@pytest.mark.parametrize("name", ["up", "down", "left", "right", "a", "b"])
def test_a_button_is_pressed_then_held_then_released_with_its_ticks(kit, name):
    player = kit(WATCH.format(name))
    player.hold(name.upper(), 3)
    player.device.advance(5)
    assert player.code.log[1:] == [("PHR", 1), ("H", 2), ("H", 3), ("L", 3)]


def test_a_held_button_waits_a_third_of_a_second_and_then_repeats_ten_times_a_second(kit):
    player = kit(WATCH.format("left"))
    player.hold("LEFT", 40)
    assert [ticks for flags, ticks in player.code.log[1:] if "R" in flags] == [1, 21, 27, 33, 39]


def test_a_tap_within_a_slow_frame_is_both_pressed_and_released(kit):
    stall = "    def draw(self):\n        __import__('time').sleep(0.06)"
    player = kit(WATCH.format("a") + stall)
    for _ in range(8):
        player.hold("A", 1)
        player.device.advance(12)
    flags = [flags for flags, _ in player.code.log[1:]]
    assert "PRL" in flags
    assert sum("P" in one for one in flags) == sum("L" in one for one in flags) == 8


@pytest.mark.parametrize("board", BOARDS)
def test_the_d_pad_gives_x_and_y(kit, board):
    player = kit(board=board)
    buttons = player.game.buttons
    for held, way in [("RIGHT", (1, 0)), ("LEFT UP", (-1, -1)), ("DOWN", (0, 1)), ("", (0, 0))]:
        player.device.hold(held.split())
        player.device.advance(2)
        assert (buttons.x, buttons.y) == way


@pytest.mark.parametrize("name", ["a", "b"])
@pytest.mark.parametrize("dialog", ["pause", "ask"])
def test_the_press_that_closes_a_dialog_never_reaches_the_game(kit, name, dialog):
    player = kit(WATCH.format(name))
    if dialog == "pause":
        player.tap("MENU")
    else:
        player.game.ask("Well?")
        player.device.advance(3)
    assert player.lit
    player.hold(name.upper(), 40)
    player.device.advance(5)
    assert (player.lit, player.code.log[1:]) == ("", [])
    player.tap(name.upper())
    assert player.code.log[1] == ("PHR", 1)


def test_a_direction_that_was_let_go_under_a_dialog_does_not_stick(kit):
    player = kit()
    player.device.press("RIGHT")
    player.device.advance(3)
    player.tap("MENU")
    player.device.release("RIGHT")
    player.tap("B")
    assert (player.game.buttons.x, player.game.buttons.right.held) == (0, False)


def tilted(player, x, y):
    player.device.tilt(x, y)
    player.device.advance(2)
    return player.code.log[-1]


def test_the_tilt_is_true_gravity_until_it_is_levelled(kit):
    player = kit(TILT)
    assert player.game.tilt.has_sensor
    assert tilted(player, 0.5, -0.25) == (ONE // 2, -ONE // 4)
    player.game.tilt.level()
    assert tilted(player, 0.5, -0.25) == (0, 0)
    # A third of 1 g is about 20 degrees.
    assert tilted(player, 0.5, 0.09) == (0, ONE)
    assert tilted(player, -0.5, -0.25) == (-ONE, 0)


@pytest.mark.parametrize(("is_levelled", "after"), [(True, 0), (False, ONE // 2)])
def test_a_pause_levels_the_tilt_again_only_if_the_game_had_levelled_it(kit, is_levelled, after):
    player = kit(TILT)
    if is_levelled:
        player.game.tilt.level()
    player.tap("MENU")
    player.device.tilt(0.5, 0)
    player.choose("Resume")
    assert tilted(player, 0.5, 0) == (after, 0)


@pytest.mark.parametrize("board", ["pybadge", "pygamer", "pimoroni_picosystem"])
def test_a_held_d_pad_is_a_full_tilt_with_or_without_a_sensor(kit, board):
    player = kit(TILT, board=board)
    assert player.game.tilt.has_sensor == BOARDS[board].has_accelerometer
    player.device.press("UP")
    assert tilted(player, 0.5, 0.5) == (0, -ONE)
