"""How the look of a cell of the ground is written as one byte."""

from micropython import const

# A cell's look is `surface * SHAPES + shape`. A shape is `left edge + EDGES * top edge`, or a post.
SOLID = const(1)
DOTTED = const(2)  # The edge of a page, beyond which the maze goes on.
EDGES = const(3)
POST = const(9)  # Only the end of a neighbour's wall is in the cell.
SHAPES = const(10)

# These index a ground's `colours`, and all but the walls' are surfaces. A surface on the maze
# has two, for the even and the odd tiles of a chequer.
CHEQUER = const(1)
BASES = const(3)  # The surfaces that are no floor: the black outside, and the chequer.
WALL = const(3)
SHADE = const(4)
FIRST_FLOOR = const(5)
# With more, a look would not fit in a byte.
MOST_FLOORS = const(10)
