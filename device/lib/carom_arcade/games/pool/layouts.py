"""The tables that come with the game."""

from carom import Maze
from carom.level import Level
from carom.walls import LEFT, UP
from carom_arcade.games.pool.table import COLUMNS, ROWS

# A name, the tiles with a wall on their left, and those with one above, as column and row.
LAYOUTS = (
    ("Classic", (), ()),
    ("Gate", ((5, 1), (5, 4)), ()),
    ("Lanes", (), ((3, 2), (4, 2), (5, 2), (3, 4), (4, 4), (5, 4))),
    ("Elbows", ((2, 1), (2, 4), (8, 0), (8, 5)), ((2, 2), (3, 2), (2, 4), (3, 4))),
)


def shipped_table(layout: int) -> Level:
    name, lefts, ups = LAYOUTS[layout]
    maze = Maze(COLUMNS, ROWS)
    for side, tiles in ((LEFT, lefts), (UP, ups)):
        for column, row in tiles:
            maze.add_wall(column, row, side)
    return Level(name, maze)
