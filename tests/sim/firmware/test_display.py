from dataclasses import replace

import pytest
from PIL import Image

from carom_sim.hardware.boards import BOARDS
from carom_sim.language.crash import CrashError

SPRITE = """
import board, displayio, time
palette = displayio.Palette(1)
palette[0] = 0xFF0000
sprite = displayio.TileGrid(displayio.Bitmap(3, 3, 1), pixel_shader=palette, x=10, y=20)
group = displayio.Group()
group.append(sprite)
board.DISPLAY.root_group = group
"""


@pytest.mark.parametrize(
    "board", [*BOARDS.values(), replace(BOARDS["pybadge"], id="homemade", width=321, height=239)]
)
@pytest.mark.parametrize("ending", ["", "time.sleep(9)", "while True: pass"])
def test_auto_refresh_shows_the_scene_at_the_boards_size(boot, board, ending):
    device = boot(f"{SPRITE}board.DISPLAY.auto_refresh = True\n{ending}", board=board)
    device.advance()
    picture = device.screenshot()
    assert device.modules["board"].board_id == board.board_id
    assert picture.size == (board.width, board.height)
    assert picture.getbbox() == (10, 20, 13, 23)
    assert picture.getpixel((10, 20)) == (255, 0, 0)


def test_without_auto_refresh_nothing_is_drawn_unasked(boot):
    device = boot(SPRITE + "board.DISPLAY.auto_refresh = False\ntime.sleep(9)")
    device.advance(3)
    assert device.screenshot().getbbox() is None


def test_only_dirty_areas_are_drawn_and_they_are_clipped(boot):
    device = boot(SPRITE + "time.sleep(0.04)\nsprite.x = 158\ntime.sleep(9)")
    device.advance(2)
    before = device.pixels_drawn
    device.advance(5)
    assert device.pixels_drawn - before == 3 * 3 + 2 * 3
    assert device.screenshot().getbbox() == (158, 20, 160, 23)


def test_a_picture_on_the_drive_keeps_its_colours(boot):
    device = boot("""
        import vectorio, bitmaptools, board, displayio
        picture = displayio.OnDiskBitmap("/picture.bmp")
        board.DISPLAY.root_group = displayio.Group()
        grid = displayio.TileGrid(picture, pixel_shader=picture.pixel_shader)
        board.DISPLAY.root_group.append(grid)
    """)
    picture = Image.frombytes("RGB", (3, 9), bytes.fromhex("ff0000 00ff00 0000ff") * 9)
    picture.save(device._hardware.drive.host_path("picture.bmp"))
    device.advance()
    assert device.screenshot().crop((0, 0, 3, 9)).tobytes() == picture.tobytes()


def test_the_font_is_a_sheet_with_the_cores_metrics(run):
    font = run("from terminalio import FONT").FONT
    assert (font.bitmap.width, font.bitmap.height) == (570, 12)
    assert font.get_bounding_box() == (6, 12)
    assert font.get_glyph(ord("A")) == (font.bitmap, 33, 6, 12, 0, 0, 6, 0)
    assert font.get_glyph(ord("é")) is None
    assert font.get_glyph(ord("\n")) is None
    left = 6 * font.get_glyph(ord("L")).tile_index
    rows = ["".join(".#"[font.bitmap[left + x, y]] for x in range(6)) for y in range(12)]
    assert rows == ["......"] * 2 + ["#....."] * 7 + ["#####."] + ["......"] * 2


def test_the_font_is_read_only(run):
    with pytest.raises(CrashError, match="RuntimeError: Read-only"):
        run("import terminalio; terminalio.FONT.bitmap[0] = 1")


@pytest.mark.parametrize(
    ("change", "areas"),
    [
        ("pass", []),
        ("sprite.x += 1", [(10, 20, 4, 3)]),
        ("sprite.x += 3", [(10, 20, 6, 3)]),
        ("sprite.x += 9", [(10, 20, 3, 3), (19, 20, 3, 3)]),
        ("sprite.x += 9; group.pop()", [(10, 20, 3, 3)]),
        ("sprite.hidden = True", [(10, 20, 3, 3)]),
    ],
)
def test_a_change_after_the_first_picture_redraws_what_the_core_would(boot, change, areas):
    device = boot(f"{SPRITE}time.sleep(0.02)\n{change}\ntime.sleep(9)")
    device.advance()
    assert device.dirty_areas == [(0, 0, 160, 128)]
    device.advance()
    assert sorted(device.dirty_areas) == areas
    device.advance()
    assert device.dirty_areas == []


@pytest.mark.parametrize("seed", range(8))
def test_drawing_only_the_changes_gives_the_whole_picture(boot, seed):
    device = boot(
        """
        import board, random, time
        from displayio import Bitmap, Group, Palette, TileGrid
        palette, sheet = Palette(4), Bitmap(8, 4, 4)
        for i in range(32):
            sheet[i], palette[i % 4] = random.randrange(4), random.getrandbits(24)
        palette.make_transparent(0)
        groups = [Group(), Group(x=3), Group(y=5, scale=2)]
        grids = [TileGrid(sheet, pixel_shader=palette, width=2, tile_width=4) for _ in range(5)]
        groups[0].append(groups[1])
        groups[0].append(groups[2])
        board.DISPLAY.root_group = groups[0]
        for _ in range(40):
            for _ in range(3):
                grid, group = random.choice(grids), random.choice(groups)
                change = random.randrange(6)
                if change < 2:
                    for parent in groups:
                        if grid in parent:
                            parent.remove(grid)
                    if change or random.randrange(2):
                        group.append(grid)
                elif change == 2:
                    grid.x, grid.y = random.randrange(40), random.randrange(40)
                elif change == 3:
                    grid[random.randrange(2)] = random.randrange(2)
                elif change == 4:
                    random.choice((grid, group)).hidden = random.randrange(4) == 0
                else:
                    group.x = random.randrange(9)
            time.sleep(0.017)
        time.sleep(1)
        board.DISPLAY.root_group = None
        board.DISPLAY.root_group = groups[0]
        """,
        seed=seed,
    )
    device.advance(60)
    by_changes, drawn = device.screenshot(), device.pixels_drawn
    device.advance(60)
    assert device.pixels_drawn - drawn == 160 * 128
    assert device.screenshot().tobytes() == by_changes.tobytes()
