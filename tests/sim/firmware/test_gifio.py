import io

import pytest
from PIL import Image

from carom_sim.language.crash import CrashError

PLAYER = """
import board, displayio, gifio, time
gif = gifio.OnDiskGif("a.gif")
shader = displayio.ColorConverter(input_colorspace=displayio.Colorspace.RGB565_SWAPPED)
board.DISPLAY.root_group = group = displayio.Group()
group.append(displayio.TileGrid(gif.bitmap, pixel_shader=shader))
while True:
    time.sleep(gif.next_frame())
"""
BOARD = "pimoroni_picosystem"
RED, GREEN = (255, 0, 0), (0, 255, 0)


def test_the_pictures_come_in_turn_and_start_again(handheld):
    file = io.BytesIO()
    first, second = (Image.new("RGB", (3, 2), colour) for colour in (RED, GREEN))
    first.save(file, "GIF", save_all=True, append_images=[second], duration=100)
    device = handheld(board=BOARD, files={"code.py": PLAYER, "a.gif": file.getvalue()})
    for colour in (RED, GREEN, RED):
        device.advance(6)
        assert device.screenshot().crop((0, 0, 3, 2)).getcolors() == [(6, colour)]


def test_another_kind_of_file_is_refused(run):
    with pytest.raises(CrashError, match="ValueError: Invalid file"):
        run(PLAYER, {"a.gif": "text"}, board=BOARD)
