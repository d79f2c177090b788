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
