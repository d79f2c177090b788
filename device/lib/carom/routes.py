"""Ways through a maze. Here a tile is one number: `row * maze.width + column`."""

from array import array

from micropython import const

from carom._check import check
from carom.maze import Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

UNREACHED = const(0xFFFF)


def flood(maze: Maze, start: int) -> "Iterator[list[int]]":
    """The tiles that are 0, 1, 2 and more moves from `start`, one sorted list for each distance.

    It needs little memory even in the largest maze, as it keeps only three of those rings. That
    is enough because a move always changes the distance by one, like the colour on a chessboard.
    So a tile's neighbour is new unless it is in the ring before.
    """
    strides = _strides(maze)
    before: set[int] = set()
    ring = {check("start", start, 0, len(maze._cells) - 1)}
    while ring:
        # Sorted, because the order of a set differs between a board and a PC.
        yield sorted(ring)
        after = set()
        for tile in ring:
            walls = maze._cells[tile]
            for stride in strides:
                if not walls & 1 and tile + stride not in before:
                    after.add(tile + stride)
                walls >>= 1
        before, ring = ring, after


class Routes:
    """The shortest way from every tile to one goal, found a little at a time.

    `steps[tile]` is its distance, or UNREACHED, and `toward[tile]` the next tile on its way.
    `order` begins with the `reached` tiles that have been found so far, nearest first.
    With `walls`, those wall IDs are used in place of the maze's. Only making Routes allocates.
    """

    def __init__(self, maze: Maze, walls: "bytearray | None" = None) -> None:
        tiles = len(maze._cells)
        self.steps = array("H", [UNREACHED] * tiles)
        self.toward = array("B" if tiles <= 256 else "H", [0] * tiles)
        self.order = self.toward[:]
        self.reached = 0
        self._spread = 0  # How many tiles of `order` have had their neighbours looked at.
        self._walls = walls or maze._cells
        self._strides = _strides(maze)

    def start(self, goal: int) -> None:
        """Forget the last goal, and begin the search for the ways to this one."""
        steps = self.steps
        check("goal", goal, 0, len(steps) - 1)
        for tile in range(len(steps)):
            steps[tile] = UNREACHED
        steps[goal] = self._spread = 0
        self.order[0] = self.toward[goal] = goal
        self.reached = 1

    def spread(self, tiles: int) -> bool:
        """Search on from up to `tiles` tiles, and return whether there is more to search."""
        steps = self.steps
        while tiles and self._spread < self.reached:
            tile = self.order[self._spread]
            walls = self._walls[tile]
            for stride in self._strides:
                if not walls & 1 and steps[tile + stride] == UNREACHED:
                    steps[tile + stride] = steps[tile] + 1
                    self.toward[tile + stride] = tile
                    self.order[self.reached] = tile + stride
                    self.reached += 1
                walls >>= 1
            self._spread += 1
            tiles -= 1
        return self._spread < self.reached


def _strides(maze: Maze) -> "tuple[int, int, int, int]":
    """What a move adds to a tile's number, in the order of a wall ID's bits."""
    return -1, -maze.width, 1, maze.width
