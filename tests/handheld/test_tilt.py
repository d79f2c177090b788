import dataclasses

import pytest

from carom_handheld import ONE
from carom_sim.hardware.boards import BOARDS

WITH_SENSOR = [name for name, board in BOARDS.items() if board.has_accelerometer]


def read(handheld):
    handheld.tick()
    return handheld.tilt.x, handheld.tilt.y


@pytest.mark.parametrize("board", WITH_SENSOR)
@pytest.mark.parametrize("address", [0x18, 0x19])
def test_each_axis_reads_both_ways_at_either_address(opened, board, address):
    device, handheld = opened(dataclasses.replace(BOARDS[board], accelerometer_address=address))
    for x, y in [(1, 0), (-1, 0), (0, 1), (0, -1), (0.5, -0.25), (0, 0)]:
        device.tilt(x, y)
        assert read(handheld) == (x * ONE, y * ONE)


def test_levelling_makes_the_present_grip_flat(opened):
    device, handheld = opened()
    device.tilt(-0.25, 0.5)
    handheld.tilt.level()
    assert read(handheld) == (0, 0)
    device.tilt(0, 0.375)
    assert read(handheld) == (3 * ONE // 4, -3 * ONE // 8)
    device.tilt(1, 0)
    assert read(handheld) == (ONE, -ONE // 2)
    handheld.tilt.unlevel()
    assert read(handheld) == (ONE, 0)


def test_noise_does_not_move_the_reading(opened):
    device, handheld = opened()
    readings = set()
    for noise in (0, 0.01, -0.01):
        device.tilt(0.5 + noise, noise)
        readings.add(read(handheld))
    assert readings == {(ONE // 2, 0)}


@pytest.mark.parametrize("board", BOARDS)
def test_the_d_pad_tilts_where_there_is_no_sensor_or_it_is_not_wanted(opened, board):
    device, handheld = opened(board)
    assert handheld.tilt.has_sensor == (board in WITH_SENSOR)
    handheld.tilt.has_sensor = False
    handheld.tilt.level()
    device.tilt(0.3, 0.3)
    for button, x, y in [("LEFT", -1, 0), ("RIGHT", 1, 0), ("UP", 0, -1), ("DOWN", 0, 1)]:
        device.hold([button])
        device.advance()
        assert read(handheld) == (x * ONE, y * ONE)


def test_a_diagonal_on_the_d_pad_is_no_steeper(opened):
    device, handheld = opened("pimoroni_picosystem")
    device.hold(["LEFT", "DOWN"])
    device.advance()
    assert read(handheld) == (-181 * ONE // 256, 181 * ONE // 256)


def test_a_stick_tilts_in_proportion_outside_its_dead_zone(opened):
    device, handheld = opened("pygamer")
    handheld.tilt.has_sensor = False
    readings = []
    for push in (0.1, 0.25, 0.5, 0.95):
        device.stick(push, -push)
        readings.append(read(handheld))
    assert readings == [(tilt * ONE // 256, -tilt * ONE // 256) for tilt in (0, 39, 118, 256)]


def test_a_sensor_that_stops_answering_gives_way_to_the_d_pad(opened):
    device, handheld = opened()
    handheld.tilt.sensor._address = 0x20
    device.hold(["UP"])
    device.advance()
    assert read(handheld) == (0, -ONE)


def test_a_sensor_may_be_mounted_at_a_turn(opened):
    source = (
        "from carom_handheld.profiles import PROFILES\n"
        "PROFILE = PROFILES['pybadge']\n"
        "PROFILE.tilt_axes = ('-y', '+x')"
    )
    device, handheld = opened(files={"carom_board.py": source})
    device.tilt(0.25, 0.5)
    assert read(handheld) == (-ONE // 2, ONE // 4)
