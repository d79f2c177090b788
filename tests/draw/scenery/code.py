"""A game that fills the screen at random, for the simulator and for firmware.

Each scene is first calm, when it only does what a game may do without allocating, and then wild.
"""

from carom import TILE, Maze, World, random_maze
from carom.doors import Doors, door_marker
from carom.level import Level
from carom.walls import DOWN, RIGHT
from carom_kit import SAND, WATER, Game, run

CALM_TICKS = 12
SCENE_TICKS = 22

# Most of these are black, or nearly so, in 16 bits. The direct painter keys on such a colour.
DARK = (0x000000, 0x000008, 0x080000, 0x100000, 0x180000, 0x002000, 0x000400, 0x070307)
WORDS = ("", "Go", "W@#%&", "i l.,", "←★°●", "Go on")
FLOORS = "~!$%^&*=?X"
# Scenes take these in turn: the size of a tile, the thickness of walls, and how many sprites.
TILES = (7, 16, 48, 11, 25, 4, 26, 13, 38, 8, 21)
THICKNESSES = (TILE // 8, 0, TILE // 3, TILE // 5, TILE * 3 // 4)
CROWDS = (5, 33, 2, 64, 12, 0, 8)
# Each picture's name, its frames, and the largest size that it is asked for, in eighths of a tile.
ART = (("dark", 1, 12), ("motley", 6, 10), ("speck", 2, 8), ("large", 3, 32), ("wide", 1, 2))


class Scenery(Game):
    def __init__(self):
        self.below = self.rng.below  # Making a bound method allocates, so it is done once.
        self.number = self.below(1000)
        self.ticks = 0

    def start(self, _):
        self.number += 1
        self.ticks = 0
        screen = self.screen
        below = self.below
        self.show_maze()
        self.pictures = [screen.disc(self.colour(), below(32) * TILE // 32) for _ in range(3)]
        self.pictures += [screen.keys(), screen.lettering("Ag★?", self.colour(), 2)]
        self.floors = 0
        for _ in range(below(6)):
            self.add_floor()
        self.sprites = []
        for _ in range(3):
            name, frames, eighths = self.pick(ART)
            self.pictures.append(screen.picture(name, (1 + below(eighths)) * TILE // 8, frames))
            self.add_sprite(self.pictures[-1])
        self.sparks = screen.sparks(1 + below(4))
        for _ in range(CROWDS[self.number % len(CROWDS)]):
            self.add_sprite(self.pictures[below(5)])
        self.world = World(Maze(self.maze.width, self.maze.height))
        for _ in range(below(3)):
            ball = self.world.add_ball(TILE // 2, TILE // 2, below(9000), below(9000))
            screen.follow(ball, self.colour())
        self.text = screen.text("Go", self.colour(), 5)
        self.counter = screen.counter("n", self.colour(), 4, below(2))

    def unload(self):
        self.pictures = self.sprites = self.sparks = self.world = self.maze = self.doors = None

    def show_maze(self):
        """One maze in three is too large for the screen."""
        screen = self.screen
        below = self.below
        tile = TILES[self.number % len(TILES)]
        columns = max(min(screen.width // tile - 1, 24) - below(3), 2)
        rows = max(min(screen.height // tile - 1, 16) - below(3), 2)
        if self.number % 3 == 0:
            columns = screen.width // tile + 3
            rows += below(2) * 6
        maze = self.maze = random_maze(columns, rows, self.rng)
        markers = [(self.pick(FLOORS[:6]), below(columns), below(rows)) for _ in range(columns * 3)]
        for key in "159"[: below(4)]:
            door = (below(columns - 1), below(rows - 1), self.pick((RIGHT, DOWN)))
            maze.add_wall(*door)
            markers.append(door_marker(key, *door))
        level = Level("", maze, markers)
        self.doors = Doors(level)
        theme = [self.colour() for _ in range(3 + below(2))]
        thickness = THICKNESSES[self.number % len(THICKNESSES)]
        screen.show(level, theme, thickness=thickness, smallest=tile, largest=tile)

    def tick(self):
        self.ticks += 1
        self.world.step()
        for _ in range(self.below(4)):
            self.stir(self.pick(self.sprites))
        self.play_calmly()
        if self.ticks == SCENE_TICKS:
            self.restart()
        elif self.ticks > CALM_TICKS:
            self.play_wildly()

    def stir(self, entry):
        sprite, frames = entry
        below = self.below
        deed = below(8)
        if deed < 4:
            pixel = TILE // self.screen.tile
            sprite.move(sprite.x + (below(7) - 3) * pixel, sprite.y + (below(7) - 3) * pixel)
        elif deed == 4:
            sprite.move(self.any_x(), self.any_y())
        elif deed == 5:
            sprite.visible = not sprite.visible
        if deed % 3 == 0 or deed == 7:
            sprite.frame = below(frames)

    def play_calmly(self):
        below = self.below
        deed = below(8)
        if deed == 0:
            self.text.words = self.pick(WORDS)
        elif deed == 1:
            self.counter.value = below(3000) - 1000
        elif deed == 2:
            self.text.colour = self.colour()
        elif deed == 3:
            self.sparks.at(self.any_x(), self.any_y())
        elif deed < 7:
            column = below(self.maze.width - 1)
            row = below(self.maze.height - 1)
            side = RIGHT if below(2) else DOWN
            if self.maze.walls_at(column, row) & side:
                self.maze.remove_wall(column, row, side)
            else:
                self.maze.add_wall(column, row, side)
        elif below(2):
            self.doors.open()
        else:
            self.doors.close()

    def play_wildly(self):
        screen = self.screen
        deed = self.below(14)
        if deed < 2:
            self.add_sprite(self.pick(self.pictures))
        elif deed < 5 and len(self.sprites) > 1:
            screen.remove(self.sprites.pop(self.below(len(self.sprites)))[0])
        elif deed < 7:
            screen.look_at(self.below(self.maze.width) * TILE, self.any_y())
        elif deed == 7:
            self.notify(self.pick(WORDS))
        elif deed == 8:
            self.add_floor()
        elif deed == 9:
            options = WORDS[1:] * (1 + self.below(2))
            self.ask(self.pick(WORDS), options, None, "Some words. " * self.below(5))
        elif deed == 10:
            self.add_sprite(screen.lettering("Wider than any screen is, by far", self.colour()))

    def add_floor(self):
        if self.floors < len(FLOORS):
            looks = (SAND, WATER, "dark", self.colour(), self.pick(self.pictures))
            self.screen.floor(FLOORS[self.floors % 6], self.pick(looks))
            self.floors += 1

    def add_sprite(self, picture):
        sprite = self.screen.sprite(picture, self.any_x(), self.any_y())
        self.sprites.append((sprite, picture.frames))

    def any_x(self):
        return self.near(self.screen.left, self.screen.columns)

    def any_y(self):
        return self.near(self.screen.top, self.screen.rows)

    def near(self, first, count):
        """A place on the page, at one of its edges, or well beyond it."""
        below = self.below
        kind = below(8)
        if kind < 2:
            return (first + kind * count) * TILE
        beyond = 8 if kind == 2 else 0
        return (first - beyond + below(count + 2 * beyond)) * TILE + below(256) * (TILE // 256)

    def colour(self):
        below = self.below
        return below(4096) << 12 | below(4096) if below(4) else self.pick(DARK)

    def pick(self, choices):
        return choices[self.below(len(choices))]


run(Scenery)
