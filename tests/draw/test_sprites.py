"""Balls, sprites, pictures and sparks, as pixels on the screen."""

import math

import pytest
from PIL import Image, ImageChops

from carom import TILE, Maze
from carom.walls import RIGHT
from carom_arcade.games.bounce.game import BALL_SIZES
from carom_kit import GREEN, NIGHT, RED, WHITE
from draw.test_maze import corner, show
from player import SCREENS

WALL = NIGHT[2]
BLUE = 0x0000FF


def ball_pixels(player):
    player.device.advance()
    return player.pixels(RED) | player.pixels(WHITE)


def strip(height, *colours):
    """A picture with one square frame of each colour."""
    image = Image.new("RGBA", (height * len(colours), height))
    for frame, colour in enumerate(colours):
        image.paste(f"#{colour:06x}", (frame * height, 0, (frame + 1) * height, height))
    return image


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_ball_is_drawn_at_its_true_size_and_place_while_it_lives(painted, width, height):
    player = painted(width=width, height=height)
    screen, level = show(player, Maze(6, 5))
    world = player.code.World(level.maze)
    for radius in (TILE // 64, TILE // 8, TILE // 5, TILE * 2 // 5):
        ball = world.add_ball(2 * TILE, 3 * TILE, radius=radius)
        screen.follow(ball, RED)
        player.device.advance()
        left, top, right, bottom = player.box(RED)
        assert right - left == bottom - top == max(int(2 * radius * screen.tile / TILE + 0.5), 2)
        middle = [place + screen.wall / 2 for place in corner(screen, 2, 3)]
        assert [(left + right) / 2, (top + bottom) / 2] == pytest.approx(middle, abs=0.5)
        world.expire(ball)
        assert not ball_pixels(player)


def bounces_ball(player, maze, tile):
    """A ball in a maze with the sizes that Bounce would give them, and how near a wall it gets."""
    screen, level = show(player, maze, thickness=0, smallest=tile, largest=tile)
    radius = next(size for least, size in BALL_SIZES if tile >= least) * TILE // tile // 2
    thickness = screen.wall * TILE // tile
    ball = player.code.World(level.maze, thickness=thickness).add_ball(0, 0, radius=radius)
    screen.follow(ball, RED)
    ball.alive = False
    player.device.advance()
    ball.alive = True
    return ball, radius + thickness // 2, player.pixels(WALL)


def test_a_ball_against_each_wall_touches_it_without_overlap(painted):
    player = painted()
    for tile in (6, 7, 9, 11, 12, 26, 32, 48):
        ball, reach, walls = bounces_ball(player, Maze(1, 1), tile)
        for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            ball.x, ball.y = (TILE // 2 + way * (TILE // 2 - reach) for way in (dx, dy))
            pixels = ball_pixels(player)
            assert not pixels & walls, tile
            assert {(x + dx, y + dy) for x, y in pixels} & walls, tile


@pytest.mark.parametrize("tile", [max(tile, 6) for tile, _ in BALL_SIZES])
def test_a_ball_rolling_round_a_wall_end_never_overlaps_it(painted, tile):
    player = painted()
    ball, reach, walls = bounces_ball(player, Maze(2, 2, [RIGHT, 0, 0, 0]), tile)
    distance = reach - TILE // 512  # The engine may let a ball sink in by this much.
    for degrees in range(181):
        ball.x = TILE + round(distance * math.cos(math.radians(degrees)))
        ball.y = TILE + round(distance * math.sin(math.radians(degrees)))
        assert not ball_pixels(player) & walls, degrees


def test_a_disc_is_round_and_fills_its_square(painted):
    player = painted()
    screen, _ = show(player, Maze(4, 4), largest=16)
    for size in range(3, 24):
        sprite = screen.sprite(screen.disc(RED, size * TILE // 16), 2 * TILE, 2 * TILE)
        pixels = ball_pixels(player)
        left, top, _, _ = player.box(RED)
        lit = {(x - left, y - top) for x, y in pixels}
        assert lit == {(y, size - 1 - x) for x, y in lit}
        assert (0, size // 2) in lit
        assert (0, 0) not in lit
        screen.remove(sprite)


@pytest.mark.parametrize("size", [TILE // 4, TILE // 2], ids=["as drawn", "magnified"])
def test_a_sprite_moves_changes_frame_hides_and_goes(painted, size):
    player = painted(art={"pair.png": strip(4, RED, GREEN)})
    screen, _ = show(player, Maze(6, 5), largest=16)
    bare = player.picture()
    sprite = screen.sprite(screen.picture("pair", size, frames=2), TILE, TILE)

    def seen():
        player.device.advance()
        return player.box(RED), player.box(GREEN)

    def square(column, row):
        x, y = (place + screen.wall // 2 for place in corner(screen, column, row))
        half = size * 8 // TILE
        return x - half, y - half, x + half, y + half

    assert seen() == (square(1, 1), None)
    sprite.x += TILE
    sprite.frame = 1
    assert seen() == (None, square(2, 1))
    sprite.visible = False
    sprite.move(3 * TILE, 4 * TILE)
    assert seen() == (None, None)
    sprite.visible = True
    assert seen() == (None, square(3, 4))
    assert (sprite.x, sprite.y, sprite.frame, sprite.visible) == (3 * TILE, 4 * TILE, 1, True)
    screen.remove(sprite)
    player.device.advance()
    assert player.picture() == bare


def test_a_later_sprite_is_in_front_but_for_its_clear_pixels(painted):
    ring = strip(4, GREEN)
    ring.paste((0, 0, 0, 0), (1, 1, 3, 3))
    player = painted(art={"block.png": strip(4, RED), "ring.png": ring})
    screen, _ = show(player, Maze(6, 5), largest=8)
    for name in ("block", "ring.png"):
        screen.sprite(screen.picture(name), TILE, TILE)
    player.device.advance()
    assert (len(player.pixels(RED)), len(player.pixels(GREEN))) == (4, 12)


def test_a_picture_is_the_drawing_or_the_whole_multiple_that_is_nearest_in_size(painted):
    player = painted(art={"coin.png": strip(6, RED, BLUE), "coin.big.png": strip(16, GREEN, BLUE)})
    screen, _ = show(player, Maze(6, 5), largest=16)
    # Only one that is far too large is made smaller.
    cases = [(3, 3, RED), (5, 6, RED), (7, 6, RED), (12, 12, RED), (17, 16, GREEN), (33, 32, GREEN)]
    for asked, side, colour in cases:
        picture = screen.picture("coin", asked * TILE // 16, frames=2)
        sprite = screen.sprite(picture, 3 * TILE, 2 * TILE)
        player.device.advance()
        assert (picture.width, picture.height, picture.frames) == (side, side, 2)
        assert (len(player.pixels(colour)), player.box(BLUE)) == (side * side, None)
        screen.remove(sprite)


def test_a_screen_on_which_nothing_changes_is_not_drawn(painted):
    player = painted()
    screen, level = show(player, Maze(6, 5))
    screen.follow(player.code.World(level.maze).add_ball(TILE, TILE))
    sprite = screen.sprite(screen.keys(), 2 * TILE, TILE)
    screen.sprite(screen.keys()).visible = False
    screen.sparks()
    text, counter = screen.text("Go"), screen.counter()
    player.tap("A")
    drawn = player.device.pixels_drawn
    sprite.x, sprite.frame, sprite.visible = 2 * TILE, 0, True
    text.words, text.colour, counter.value = "Go", WHITE, 0
    player.device.advance(3)
    assert player.device.pixels_drawn == drawn


def test_a_spark_shows_at_the_wall_and_then_fades_and_goes(painted):
    player = painted()
    screen, level = show(player, Maze(1, 1), largest=24)
    bare = player.picture()
    world = player.code.World(level.maze)
    world.add_ball(TILE * 13 // 16 - 100, TILE // 2, 1000, 0, radius=TILE // 8)
    world.step()
    screen.sparks().at_contact(world.contacts[0])
    pictures = []
    for _ in range(8):
        player.device.advance()
        pictures.append(player.picture())
    left, top, right, bottom = ImageChops.difference(pictures[0], bare).getbbox()
    x, y = corner(screen, 1, 0)
    assert [(left + right) / 2, (top + bottom) / 2] == pytest.approx([x, y + 13.5], abs=1)
    assert pictures[0] != pictures[3] != bare
    # One tick has passed by the first picture, as the test strikes the spark between frames.
    assert pictures == [pictures[0]] * 2 + [pictures[3]] * 3 + [bare] * 3
