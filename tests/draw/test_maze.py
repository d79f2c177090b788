"""Walls, doors, floors and pages, as pixels on the screen."""

import gc

import pytest
from PIL import Image

from carom import TILE, Maze, Rng, random_maze
from carom.doors import door_marker
from carom.level import Level
from carom.walls import DOWN, RIGHT
from carom_kit import BRICK, GREEN, NIGHT, RED
from player import SCREENS

WALL = NIGHT[2]
FONT_BYTES = 960


def show(player, maze, markers=(), *theme, **options):
    """Show a copy of `maze`, and return the screen and the level."""
    code = player.code
    level = code.Level("", code.Maze(maze.width, maze.height, maze.wall_ids()), list(markers))
    player.game.screen.show(level, *theme, **options)
    player.device.advance()
    return player.game.screen, level


def corner(screen, column=0, row=0):
    """The first pixel of a tile's left and upper walls."""
    left = (screen.width - screen.columns * screen.tile - screen.wall) // 2
    top = (screen.height - screen.rows * screen.tile - screen.wall) // 2
    return left + (column - screen.left) * screen.tile, top + (row - screen.top) * screen.tile


def inside(screen, column, row):
    """The pixels of a tile between its walls."""
    left, top = corner(screen, column, row)
    span = range(screen.wall, screen.tile)
    return {(left + x, top + y) for x in span for y in span}


def expected_walls(screen, maze):
    pixels = set()
    long, short = range(screen.tile + screen.wall), range(screen.wall)
    for row in range(maze.height):
        for column in range(maze.width):
            for bit, (right, down) in enumerate([(0, 0), (0, 0), (1, 0), (0, 1)]):
                if maze.walls_at(column, row) >> bit & 1:
                    left, top = corner(screen, column + right, row + down)
                    xs, ys = (long, short) if bit % 2 else (short, long)
                    pixels |= {(left + x, top + y) for x in xs for y in ys}
    return pixels


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_the_walls_drawn_are_the_mazes_centred_under_the_top_line(painted, width, height):
    player = painted(width=width, height=height)
    for size, thickness in [((9, 7), TILE // 8), ((3, 2), TILE // 4), ((18, 16), 0)]:
        maze = random_maze(*size, Rng(4))
        screen, _ = show(player, maze, thickness=thickness)
        assert (screen.width, screen.height) == player.picture().size
        assert (screen.columns, screen.rows) == size
        assert player.pixels(WALL) == expected_walls(screen, maze)
        if thickness:
            assert screen.wall == pytest.approx(screen.tile * thickness / TILE, abs=1)


def test_the_ground_is_chequered_in_the_colours_of_the_theme(painted):
    player = painted()
    screen, _ = show(player, Maze(3, 2), (), BRICK)
    for column, row in [(0, 0), (1, 0), (1, 1), (2, 1)]:
        assert inside(screen, column, row) <= player.pixels(BRICK[(column + row) % 2])
    assert player.pixels(BRICK[2]) == expected_walls(screen, Maze(3, 2))


@pytest.mark.parametrize("side", [RIGHT, DOWN])
def test_a_wall_that_changes_is_redrawn_and_little_else(painted, side):
    player = painted()
    screen, level = show(player, random_maze(5, 4, Rng(4)), largest=12)
    for change in (level.maze.remove_wall, level.maze.add_wall):
        for index in range(12):
            drawn = player.device.pixels_drawn
            change(index % 4, index // 4, side)
            player.device.advance()
            assert player.pixels(WALL) == expected_walls(screen, level.maze)
            assert player.device.pixels_drawn - drawn <= 4 * 12 * 12


def test_a_door_is_drawn_in_place_of_its_wall_until_it_is_opened(painted):
    player = painted()
    show(player, Maze(3, 3))
    bare = player.picture()
    maze = Maze(3, 3)
    maze.add_wall(0, 0, RIGHT)
    maze.add_wall(1, 1, DOWN)
    markers = [door_marker("1", 0, 0, RIGHT), door_marker("2", 1, 1, DOWN)]
    screen, level = show(player, maze, markers)
    shut = player.picture()
    assert player.pixels(WALL) <= expected_walls(screen, Maze(3, 3))
    doors = player.code.Doors(level)
    pictures = []
    for change, keys in [(doors.open, "1"), (doors.open, "2"), (doors.close, "12")]:
        change(keys)
        player.device.advance()
        pictures.append(player.picture())
    assert shut != pictures[0] != bare
    assert pictures[1:] == [bare, shut]


def test_each_key_has_a_shape_of_its_own_which_its_doors_repeat(painted):
    player = painted()
    maze = Maze(10, 6)
    markers = []
    for number in range(9):
        for row, side in [(1, RIGHT), (3, DOWN)]:
            maze.add_wall(number, row, side)
            markers.append(door_marker(str(number + 1), number, row, side))
    screen, _ = show(player, maze, markers, largest=12, thickness=TILE // 12)
    for number in range(9):
        screen.sprite(screen.keys(), number * TILE, 5 * TILE).frame = number
    player.device.advance()
    picture = player.picture()

    def shape(column, row, right, down):
        """The colours of 5x5 pixels, from so many pixels right of and below a tile's corner."""
        left, top = corner(screen, column, row)
        return [picture.getpixel((left + right + n % 5, top + down + n // 5)) for n in range(25)]

    shapes = set()
    for number in range(9):
        key = shape(number, 5, -2, -4)
        colour = max(key, key=sum)
        shapes.add(head := tuple(pixel == colour for pixel in key))
        # The shape is cut out of a plate in the key's colour.
        for plate in shape(number + 1, 1, -2, 4), shape(number, 4, 4, -2):
            assert tuple(pixel != colour for pixel in plate) == head
    assert len(shapes) == 9


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_floors_lie_in_the_marked_tiles_and_under_the_walls(painted, width, height):
    art = {"mud.png": Image.new("RGB", (3, 3), "#805020")}
    player = painted(art=art, width=width, height=height)
    maze = random_maze(6, 5, Rng(1))
    places = {"R": (0, 0), "M": (5, 4), "~": (2, 1), "W": (3, 3), "O": (4, 1)}
    screen, _ = show(player, maze, [(kind, *place) for kind, place in places.items()])
    looks = [RED, "mud", player.code.SAND, player.code.WATER, screen.disc(GREEN, TILE // 2)]
    for marker, look in zip(places, looks, strict=True):
        screen.floor(marker, look)
    player.device.advance()
    assert player.pixels(WALL) == expected_walls(screen, maze)
    assert inside(screen, 0, 0) <= player.pixels(RED)
    assert len(player.pixels(RED)) <= screen.tile**2
    assert inside(screen, 5, 4) <= player.pixels(0x805020)
    ground = player.pixels(NIGHT[0]) | player.pixels(NIGHT[1])
    for row in range(5):
        for column in range(6):
            tile = inside(screen, column, row)
            if (column, row) == places["O"]:
                assert tile - ground == player.pixels(GREEN) != set()
            else:
                assert tile & ground == (set() if (column, row) in places.values() else tile)


def test_an_edge_that_the_maze_goes_on_beyond_is_dotted(painted):
    player = painted()
    screen, _ = show(player, Maze(60, 1))
    screen.look_at(30 * TILE, TILE // 2)
    player.device.advance()
    walls = player.pixels(WALL)
    for column in (screen.left, screen.left + screen.columns):
        x, top = corner(screen, column, 0)
        assert [y - top for y in range(screen.height) if (x, y) in walls] == [0, 2, 5, 8]


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_pages_follow_the_first_ball_with_their_floors_and_sprites(painted, width, height):
    player = painted(width=width, height=height)
    screen, level = show(player, Maze(70, 70), [("X", 68, 67)])
    screen.floor("X", RED)
    world = player.code.World(level.maze)
    ball = world.add_ball(TILE // 2, TILE // 2, radius=TILE // 4)
    screen.follow(ball, screen.disc(0xFF00FF, TILE // 2))
    screen.sprite(screen.disc(GREEN, TILE // 2), 5 * TILE // 2, TILE // 2)
    for column, row in [(0, 0), (69, 69), (0, 0)]:
        world.place(ball, column * TILE + TILE // 2, row * TILE + TILE // 2)
        player.device.advance()
        assert set() != player.pixels(0xFF00FF) <= inside(screen, column, row)
        assert bool(player.pixels(RED)) == bool(column)
        assert bool(player.pixels(GREEN)) == (not column)
        assert not column or inside(screen, 68, 67) <= player.pixels(RED)
        assert screen.left == (70 - screen.columns if column else 0)


def test_after_look_at_only_the_game_turns_the_pages(painted):
    player = painted()
    screen, level = show(player, Maze(70, 3))
    screen.follow(player.code.World(level.maze).add_ball(TILE // 2, TILE // 2), RED)
    assert [screen.look_at(x * TILE, TILE) for x in (2, 50, 50)] == [False, True, False]
    player.device.advance(2)
    assert screen.left < 50 < screen.left + screen.columns
    assert not player.pixels(RED)


def test_a_fourth_colour_shades_the_walls_right_and_lower_edges(painted):
    player = painted()
    maze = random_maze(5, 4, Rng(4))
    screen, _ = show(player, maze, (), (*NIGHT[:3], RED), thickness=TILE // 5)
    walls, shade = expected_walls(screen, maze), player.pixels(RED)
    assert player.pixels(WALL) == walls - shade
    left, top = corner(screen, 0, 0)
    along, edge = screen.tile // 2, screen.wall - 1
    assert {(left + along, top + edge), (left + edge, top + along)} <= shade <= walls
    assert not {(left + along, top), (left, top + along)} & shade


def test_each_of_ten_floors_has_its_own_colour(painted):
    player = painted()
    markers = [(kind, index % 5, index // 5) for index, kind in enumerate("ABCDEFIJKL")]
    screen, _ = show(player, random_maze(5, 2, Rng(1)), markers)
    for kind, column, row in markers:
        screen.floor(kind, column << 21 | row << 15)
    player.device.advance()
    for _, column, row in markers:
        assert inside(screen, column, row) <= player.pixels(column << 21 | row << 15)


def test_the_pictures_of_any_maze_take_under_nine_kilobytes(painted):
    def living_bitmaps():
        gc.collect()
        return {id(one): one for one in gc.get_objects() if type(one).__name__ == "Bitmap"}

    others = living_bitmaps()
    player = painted(width=320, height=240)
    for side in (1, 5, 8, 9, 30, 128):
        player.game.screen.show(player.code.Maze(side, side))
        # A row is a whole number of words.
        heap_bytes = sum(
            -(-one.width * one._bits_per_value // 32) * 4 * one.height
            for key, one in living_bitmaps().items()
            if key not in others
        )
        assert 1000 < heap_bytes < 9000 + FONT_BYTES


@pytest.mark.parametrize("painter", ["", "displayio"])
@pytest.mark.parametrize(
    ("markers", "tiles"), [([("S", 0, 0)], 2), ([("S", 0, 0), ("a", 1, 0)], 0), ([], 0)]
)
def test_tiles_that_no_door_leads_to_from_the_start_are_solid(kit, painter, markers, tiles):
    maze = Maze(4, 1)
    maze.add_wall(1, 0, RIGHT)
    body = f"""
        painter = {painter!r}
        def start(self, level):
            self.screen.show(level)
            self.screen.solid(RED)
    """
    player = kit(body, [Level("", maze, markers)])
    screen = player.game.screen
    assert len(player.pixels(RED)) == (tiles * screen.tile - screen.wall * bool(tiles)) * (
        screen.tile - screen.wall
    )
