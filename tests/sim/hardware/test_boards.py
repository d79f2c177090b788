"""Holds each board's names against circuitpython-stubs."""

import re
from importlib import metadata

import pytest

from carom_sim.hardware.boards import BOARDS
from carom_sim.hardware.breadboard import wired_pico

EVERY_BOARD = {**BOARDS, "pico": wired_pico({"SCK": "GP2", "MOSI": "GP3", "DC": "GP4"})}
each_board = pytest.mark.parametrize("board", EVERY_BOARD.values(), ids=EVERY_BOARD)

# The stubs are of 10.3.1 and the simulator is of 10.2.1. These are the differences, from the
# build settings of 10.2.1.
NEW_EVERYWHERE = {"audiofilewriter", "audioi2sin", "picogame", "usb_audio"}
NEW_ON_RP2040 = {"audiodelays", "audiofilters", "audiofreeverb"}
DROPPED_ON_RP = {"i2cioexpander"}
DROPPED = {"pybadge": {"epaperdisplay"}, "pajenicko_picopad": {"_eve", "qrio", "usb", "usb_host"}}
NEVER_LISTED = {"__future__", "gc", "micropython"}


def stub(board):
    path = f"board_definitions/{board.board_id}/__init__.pyi"
    return metadata.distribution("circuitpython-stubs").locate_file(path).read_text()


def listed(board, heading):
    names = re.search(f"{heading}: (.*)", stub(board))[1].split(", ")
    return {name for name in names if name.isidentifier()}


@each_board
def test_modules_are_the_firmwares(board):
    expected = listed(board, "Included modules") - NEW_EVERYWHERE | NEVER_LISTED
    expected |= DROPPED.get(board.board_id, set()) | (DROPPED_ON_RP if board.chip.is_rp else set())
    assert board.modules == expected - (NEW_ON_RP2040 if board.chip.name == "rp2040" else set())
    assert set(board.frozen) == listed(board, "Frozen libraries")


@each_board
def test_the_board_module_has_exactly_the_real_names_and_pins(run, board):
    main = run("import board, microcontroller", board=board)
    names = {name for name in vars(main.board) if not name.startswith("_")}
    assert names == set(re.findall(r"^(?:def )?(\w+)(?:: |\()", stub(board), re.MULTILINE))
    pins = dict(re.findall(r"^(\w+): microcontroller.Pin  # (\w+)", stub(board), re.MULTILINE))
    assert pins == board.pin_names
    for name, chip_name in pins.items():
        assert getattr(main.board, name) is getattr(main.microcontroller.pin, chip_name)


@each_board
def test_all_wiring_is_to_pins_that_exist(board):
    register, amplifier = board.shift_register, board.amplifier
    wired = [*board.switches, *(board.stick or ()), *board.pulled_up, *board.panel.pins]
    wired += [pin for _, *pins in board.buses.values() for pin in pins]
    wired += [register.clock, register.data, register.latch] if register else []
    wired += [*amplifier.inputs, *filter(None, [amplifier.enable])] if amplifier else []
    assert [pin for pin in wired if pin not in board.pin_names and pin[:4] != "GPIO"] == []


@pytest.mark.parametrize(
    ("board", "size", "auto_refresh", "nvm_bytes"),
    [
        ("pybadge", (160, 128), True, 8192),
        ("pybadge_lc", (160, 128), True, 8192),
        ("pygamer", (160, 128), True, 8192),
        ("pimoroni_picosystem", (240, 240), True, 4096),
        ("pajenicko_picopad", (320, 240), True, 4096),
        ("ugame22", (320, 240), False, 4096),
        ("tinycircuits_thumby_color", (128, 128), True, 4096),
    ],
)
def test_screen_and_nvm(run, board, size, auto_refresh, nvm_bytes):
    main = run("from board import DISPLAY\nfrom microcontroller import nvm", board=board)
    assert (main.DISPLAY.width, main.DISPLAY.height) == size
    assert (main.DISPLAY.auto_refresh, len(main.nvm)) == (auto_refresh, nvm_bytes)


@pytest.mark.parametrize(
    ("areas", "measured_ms"),
    [([(0, 0, 240, 240)], 329), ([(0, 0, 5, 5)] * 25, 8.7), ([(0, 0, 13, 13)], 1.1)],
)
def test_drawing_estimates_match_the_timings_that_they_were_fitted_to(areas, measured_ms):
    assert BOARDS["pimoroni_picosystem"].draw_ms(areas) == pytest.approx(measured_ms, rel=0.1)
