"""`_stage`. tests/sim/test_drawing_on_firmware.py holds it to the firmware's pixels."""

import pytest

from carom_sim.language.crash import CrashError

SET_UP = """
import _stage, board
board.DISPLAY.auto_refresh = False
# Frame 1 has a clear left half and a red right half. All else is clear.
graphic = bytes(128) + (bytes(4) + b"\\x11" * 4) * 16 + bytes(1792)
palette = b"\\xf8\\x1f\\xf8\\x00" + bytes(28)
layer = _stage.Layer(1, 1, graphic, palette)
"""


@pytest.mark.parametrize(
    ("rotation", "scale", "box"),
    [(0, 1, (18, 20, 26, 36)), (1, 1, (10, 28, 26, 36)), (4, 2, (20, 40, 36, 72))],
)
def test_a_layer_is_placed_turned_and_magnified(boot, rotation, scale, box):
    device = boot(f"""{SET_UP}
layer.move(10, 20)
layer.frame(1, {rotation})
_stage.render(0, 0, 40, 40, [layer], bytearray(64), board.DISPLAY, {scale}, 0, 0)
""")
    device.advance()
    assert device.screenshot().getbbox() == box
    assert device.screenshot().getpixel(box[:2]) == (255, 0, 0)


def test_a_graphic_of_another_length_is_refused(run):
    with pytest.raises(CrashError, match="graphic length must be 2048"):
        run(SET_UP + "_stage.Layer(1, 1, bytes(128), palette)")


def test_text_is_in_front_of_later_layers_and_a_highlight_takes_other_colours(boot):
    device = boot(f"""{SET_UP}
layer.frame(1, 0)
font = bytes(16) + b"\\x01\\0" * 8 + bytes(2016)  # Character 1 is a line down its left edge.
colours = b"\\xf8\\x1f\\x07\\xe0" + bytes(4) + b"\\xf8\\x1f\\x00\\x1f" + bytes(20)
text = _stage.Text(2, 1, font, colours, b"\\x01\\x81")
_stage.render(0, 0, 16, 16, [text, layer], bytearray(64), board.DISPLAY, 1, 0, 0)
""")
    device.advance()
    pixels = [device.screenshot().getpixel((x, 0)) for x in (0, 1, 8, 9)]
    assert pixels == [(0, 255, 0), (0, 0, 0), (0, 0, 255), (255, 0, 0)]


def test_emptying_the_root_group_does_not_wipe_the_first_scene(boot):
    device = boot(f"""{SET_UP}
board.DISPLAY.auto_refresh = True
board.DISPLAY.root_group = None
layer.frame(1, 0)
_stage.render(0, 0, 16, 16, [layer], bytearray(64), board.DISPLAY, 1, 0, 0)
""")
    device.advance()
    assert device.screenshot().getbbox() == (8, 0, 16, 16)


@pytest.mark.parametrize(
    ("board", "name", "files"),
    [
        ("pybadge", "stage", "stage.py and pybadge/ugame.py"),
        ("pajenicko_picopad", "ugame", "stage.py and picosystem/ugame.py"),
    ],
)
def test_a_missing_library_says_where_to_get_it(run, board, name, files):
    with pytest.raises(CrashError, match=f"ImportError: .*{files} from .*/circuitpython-stage"):
        run(f"import {name}", board=board)


def test_only_a_ugame_in_lib_may_use_the_names_that_displayio_has_lost(run):
    old = "import displayio\nkind = displayio.FourWire"
    code = "import fourwire, ugame\nsame = ugame.kind is fourwire.FourWire"
    assert run(code, {"lib/ugame.py": old}).same
    with pytest.raises(CrashError, match=r"AttributeError: .* use fourwire.FourWire"):
        run(old)
