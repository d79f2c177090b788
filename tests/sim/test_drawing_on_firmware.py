"""Seeded drawing programs must print, show and send the same in the simulator as on firmware."""

import pytest

from carom_tools.emulator import Lockstep

PRELUDE = """
import array, binascii, bitmaptools, board, io, random, struct, time, vectorio
from displayio import Bitmap, ColorConverter, Group, Palette, TileGrid
from random import choice, getrandbits, randint, randrange
random.seed(5)
display = board.DISPLAY
display.auto_refresh = False
display.root_group = None
send = display.bus.send
COUNTS = (2, 4, 16, 256, 65536)
# Some of these differ from others only in one byte, or only in the top bit.
VALUES = (0, 1, 2, 0x80, 0xFF, 0x100, 0x8000, 0x8001, 0xFFFF)

def noise(count):
    bitmap = Bitmap(randint(1, 19), randint(1, 6), count)
    bitmap.fill(choice(VALUES) % count)
    for index in range(bitmap.width * bitmap.height):
        bitmap[index] = choice(VALUES) % count
    return bitmap

def box(bitmap):
    x, y = randrange(bitmap.width), randrange(bitmap.height)
    return x, y, randint(x, bitmap.width), randint(y, bitmap.height)

def change(bitmap):
    count = 1 << bitmap.bits_per_value
    kind = randrange(6)
    if kind == 0:
        x1, y1, x2, y2 = box(bitmap)
        bitmaptools.fill_region(bitmap, x1, y1, x2, y2, randrange(count))
    elif kind == 1:
        bits = choice((1, 2, 4, 8, 16, 24, 32))
        size = 1 if bits == 24 else choice((1, 2, 4))
        file = io.BytesIO(bytes(getrandbits(8) for _ in range(19 * 6 * 4)))
        bitmaptools.readinto(bitmap, file, bits, size, randrange(2), randrange(2), randrange(2))
        print(file.tell())
    else:
        source = bitmap if kind == 2 else noise(min(count, choice(COUNTS + (count,) * 3)))
        x1, y1, x2, y2 = choice((box(source), (0, 0, source.width, source.height)))
        x, y = choice(((0, 0), (randint(0, bitmap.width), randint(0, bitmap.height))))
        skips = choice((None, choice(VALUES))), choice((None, None, -1, choice(VALUES)))
        bitmaptools.blit(
            bitmap, source, x, y, x1, y1, x2, y2,
            skip_source_index=skips[0], skip_dest_index=skips[1],
        )

def window(x, y, width, height):
    send(0x2A, struct.pack(">HH", x, x + width - 1))
    send(0x2B, struct.pack(">HH", y, y + height - 1))
"""

PROGRAMS = {
    "bitmaps": """
for _ in range(300):
    bitmap = noise(choice(COUNTS + (65536,)))
    change(bitmap)
    print(binascii.crc32(memoryview(bitmap)))
""",
    "dirty areas": """
display.root_group = Group()
bitmaps = [noise(count) for count in COUNTS]
for index, bitmap in enumerate(bitmaps):
    display.root_group.append(TileGrid(bitmap, pixel_shader=ColorConverter(), y=10 * index))
while True:
    for _ in range(3):
        change(choice(bitmaps))
    display.refresh()
    time.sleep(0.017)
""",
    "sends": """
while True:
    for _ in range(3):
        bitmap = noise(65536)
        view = memoryview(bitmap)
        view[:2] = array.array("H", (getrandbits(16), getrandbits(16)))
        view[len(view) - 2 :] = view[:2]
        window(randrange(240), randrange(240), randint(1, 12), randint(1, 8))
        send(0x2C, choice((bitmap, view[1:], bytes(view)[1:], bytearray(view))))
    time.sleep(0.017)
""",
    "fill_row": """
palette = Palette(16)
for index in range(16):
    palette[index] = getrandbits(24)
palette.make_transparent(0)
row = Bitmap(240, 1, 65536)
for y in range(40):
    group = Group(scale=randint(1, 2))
    group.append(vectorio.Circle(pixel_shader=palette, radius=4, x=30, y=2, color_index=3))
    group.append(TileGrid(noise(16), pixel_shader=palette, x=randint(-3, 30)))
    display.root_group = group
    for _ in range(3):
        row.fill(0x1234)
        display.fill_row(randint(0, 6), row)
        print(binascii.crc32(memoryview(row)))
        palette[1], group[1].x = getrandbits(24), randint(-3, 30)
        group[1].flip_x, group[1].transpose_xy = randrange(2), randrange(2)
    window(0, y, 240, 1)
    send(0x2C, row)
""",
    "stage": """
import _stage
def junk(count):
    return bytes(getrandbits(8) for _ in range(count))
graphic = junk(2048)
palette = b"\\xf8\\x1f" * 4 + junk(24)
layers = [
    _stage.Text(3, 2, graphic, palette, b"\\0" + junk(5)),
    None,
    _stage.Layer(1, 1, graphic, palette),
    _stage.Layer(2, 2, graphic, palette, junk(2)),
]
while True:
    for layer in filter(None, layers):
        layer.move(randint(-9, 20), randint(-9, 20))
    for layer in layers[2:]:
        layer.frame(randrange(16), randrange(8))
    x, y = randrange(9), randrange(9)
    _stage.render(x, y, 40, 35, layers, bytearray(64), display, randint(1, 2), randint(-3, 3), 2)
    time.sleep(0.017)
""",
}
FRAMES = 40


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_simulator_draws_as_the_firmware_does(firmware, boot, capsys, name):
    code = PRELUDE + PROGRAMS[name] + "time.sleep(9)"
    lines, pictures = [], []
    run = Lockstep(
        firmware,
        {"code.py": code.encode()},
        frames=FRAMES,
        buttons={},
        on_line=lines.append,
        on_frame=lambda: pictures.append(run.screenshot()),
    )
    sent = run.run().frame_pixels
    device = boot(code, board="pimoroni_picosystem")
    for frame in range(FRAMES):
        before = device.pixels_drawn
        device.advance()
        assert device.screenshot() == pictures[frame], frame
        # The firmware's first frame also counts what it drew while booting.
        assert frame == 0 or device.pixels_drawn - before == sent[frame], frame
    assert capsys.readouterr().out.split() == lines


@pytest.mark.parametrize(("side", "count"), [(2, 100), (6, 100), (24, 100), (120, 4)])
def test_the_estimate_for_sends_is_near_the_firmwares_time(firmware, boot, side, count):
    code = f"""{PRELUDE}
def draw(send, bounds, bitmap):
    for _ in range({count}):
        send(0x2A, bounds)
        send(0x2B, bounds)
        send(0x2C, bitmap)
bitmap = Bitmap({side}, {side}, 65536)
while True:
    draw(send, bytes((0, 0, 0, {side} - 1)), bitmap)
    time.sleep(0.017)
"""
    measurement = Lockstep(firmware, {"code.py": code.encode()}, frames=4, buttons={}).run()
    device = boot(code, board="pimoroni_picosystem")
    device.advance(3)
    assert device.draw_ms == pytest.approx(measurement.frame_ms[2], rel=0.05)
