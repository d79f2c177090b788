from random import Random

import pytest

from carom_sim.hardware.screen import (
    HIDE,
    RANGE,
    RESET,
    SET_COLUMNS,
    SET_ROWS,
    SHOW,
    SLEEP,
    WAKE,
    WRITE_PIXELS,
    Screen,
)

PIXELS = {"r": b"\xf8\0", "g": b"\7\xe0", "b": b"\0\x1f"}
LETTERS = {(255, 0, 0): "r", (0, 255, 0): "g", (0, 0, 255): "b", (0, 0, 0): "."}


def lit_screen():
    screen = Screen(4, 3)
    screen.carry_out(WAKE, b"")
    screen.carry_out(SHOW, b"")
    return screen


def picture(screen):
    image = screen.image()
    return " ".join("".join(LETTERS[image.getpixel((x, y))] for x in range(4)) for y in range(3))


@pytest.mark.parametrize(
    ("columns", "rows", "sent", "shown", "area"),
    [
        pytest.param((1, 2), (1, 2), "rgbr", ".... .rg. .br.", (1, 1, 2, 2), id="whole"),
        pytest.param((1, 2), (0, 2), "rgb", ".rg. .b.. ....", (1, 0, 2, 2), id="short"),
        pytest.param((1, 3), (0, 2), "rg", ".rg. .... ....", (1, 0, 2, 1), id="under a row"),
        pytest.param((1, 2), (0, 1), "rrrrg", ".gr. .rr. ....", (1, 0, 2, 2), id="long"),
        pytest.param((0, 1), (0, 0), "rrrrggb", "bg.. .... ....", (0, 0, 2, 1), id="many laps"),
        pytest.param((3, 4), (1, 3), "rgbrgg", ".... ...r ...b", (3, 1, 1, 2), id="over the edge"),
        pytest.param((4, 5), (0, 0), "rr", ".... .... ....", None, id="outside"),
        pytest.param((2, 1), (0, 0), "rr", ".... .... ....", None, id="reversed"),
        pytest.param((0, 1), (0, 0), "", ".... .... ....", None, id="no data"),
    ],
)
def test_pixels_fill_the_window(columns, rows, sent, shown, area):
    screen = lit_screen()
    screen.carry_out(SET_COLUMNS, RANGE.pack(*columns))
    screen.carry_out(SET_ROWS, RANGE.pack(*rows))
    assert screen.carry_out(WRITE_PIXELS, b"".join(map(PIXELS.get, sent))) == area
    assert (picture(screen), screen.pixels_sent) == (shown, len(sent))


def test_bytes_one_at_a_time_do_what_whole_commands_do():
    random, whole, bytewise = Random(1), lit_screen(), Screen(4, 3)
    bytewise.receive(bytes([WAKE, SHOW]), is_command=True)
    for _ in range(100):
        for command, data in (
            (SET_COLUMNS, RANGE.pack(random.randrange(3), random.randrange(6))),
            (SET_ROWS, RANGE.pack(random.randrange(3), random.randrange(5))),
            (WRITE_PIXELS, random.randbytes(random.randrange(40))),
        ):
            whole.carry_out(command, data)
            bytewise.receive(bytes([command]), is_command=True)
            for byte in data:
                bytewise.image()
                bytewise.receive(bytes([byte]), is_command=False)
        assert (bytewise.image(), bytewise.pixels_sent) == (whole.image(), whole.pixels_sent)


@pytest.mark.parametrize("command", [RESET, SLEEP, HIDE])
def test_a_dark_screen_keeps_what_it_is_sent(command):
    screen = lit_screen()
    screen.carry_out(command, b"")
    screen.carry_out(WRITE_PIXELS, PIXELS["r"])
    assert picture(screen) == ".... .... ...."
    screen.carry_out(WAKE, b"")
    screen.carry_out(SHOW, b"")
    assert picture(screen) == "r... .... ...."
