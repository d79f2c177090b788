"""What a game draws with."""

from __future__ import annotations

from micropython import const

from carom import TILE, Ball, Maze
from carom._check import check
from carom.level import KEYS, Level
from carom_draw import mistake
from carom_draw.colours import ART, NIGHT, WHITE
from carom_draw.picture import Picture
from carom_draw.sprite import Sprite, follow_balls
from carom_draw.text import GLYPH_HEIGHT, Counter, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from carom_draw.door_view import DoorView
    from carom_draw.ground import Ground
    from carom_draw.layout import Layout
    from carom_draw.sparks import Sparks
    from carom_draw.stage import Stage
    from carom_draw.text import Words

_STALE = const(-1)  # No revision of a maze has this number.


class Screen:
    """A line of text at the top, and under it `width` by `height` pixels for a maze.

    Once a maze is shown, `tile` and `wall` are the size of a tile and the thickness of a wall in
    pixels. The tiles in view are `columns` by `rows`, from column `left` and row `top`.

    What only sets a level up is imported where it is used, so that it is out of memory in play.
    """

    _ground: Ground
    _layout: Layout | None
    _door_view: DoorView | None
    _revision: int  # Of the maze, as it was last drawn.

    def __init__(
        self, stage: Stage, folder: str, trim: Callable[[bool], None], top_lines: int = 1
    ) -> None:
        """`trim` is called with True when code that is no longer needed may be forgotten."""
        self.width = stage.width
        self.height = stage.height - top_lines * GLYPH_HEIGHT * stage.scale
        self._stage = stage
        self._trim = trim
        self._art = folder + "/art/"
        self._texts: list[Words] = []
        self._clear_maze()

    def show(
        self,
        level: Level | Maze,
        theme: tuple[int, ...] = NIGHT,
        *,
        thickness: int = TILE // 8,
        smallest: int = 6,
        largest: int = 48,
    ) -> None:
        """Draw a level's maze and doors as large as fits, in place of any maze and sprites.

        `thickness` should be the world's. Tiles are from `smallest` to `largest` pixels, and a maze
        that does not fit then is shown a page at a time. Walls that change are redrawn.
        """
        from carom_draw.staging import show

        show(self, level, theme, thickness, smallest, largest)
        # That code can now make room for the level's sprites.
        show = None  # type: ignore[assignment]
        self._trim(True)

    def floor(self, marker: str, look: str | int | Picture) -> None:
        """Give a floor to each tile that has `marker`.

        `look` is SAND, WATER, a colour, the name of a picture to repeat, or a Picture to centre.
        """
        from carom_draw.floor import add_floor

        self._shown()
        add_floor(self._ground, marker, self._path(look) if isinstance(look, str) else look)
        self._stage.painter.set_ground(self._ground)
        self._is_new_page = True

    def solid(self, look: str | int) -> None:
        """Give a floor to the tiles that no ball can reach from the level's start, by any door.

        `look` is a colour, or the name of a picture to repeat. A maze in pages is left as it is.
        """
        from carom_draw.sealing import MARKER, find_sealed

        if not self._shown().pages and find_sealed(self._ground):
            self.floor(MARKER, look)
        # As in `show`.
        find_sealed = None  # type: ignore[assignment]
        self._trim(True)

    def look_at(self, x: int, y: int) -> bool:
        """Turn to the page that has this place, and return whether that is another page.

        Until this is first called, the pages follow the first ball that was given to `follow`.
        """
        self._turns_by_itself = False
        return self._turn_to(x, y)

    def picture(self, name: str, size: int = TILE // 2, frames: int = 1) -> Picture:
        """The game's art/NAME.png, about `size` units tall. Its `frames` lie side by side."""
        from carom_draw.making import read_picture

        return read_picture(self._path(name), frames, self._pixels(size))

    def disc(self, colour: int, size: int) -> Picture:
        """A filled circle that is `size` units across."""
        from carom_draw.making import disc

        return disc(self._pixels(size), colour)

    def lettering(self, words: str, colour: int = WHITE, frames: int = 1) -> Picture:
        """Words to stand in the maze, as large as those of the top line."""
        from carom_draw.lettering import lettering

        return lettering(words, colour, frames, self._stage.scale)

    def keys(self) -> Picture:
        """The keys that match the doors: frame 0 is key 1, and so on to key 9."""
        from carom_draw.making import read_picture

        return read_picture(ART + "keys", len(KEYS), max(self._pixels(TILE * 13 // 16), 6))

    def sprite(self, picture: Picture, x: int = 0, y: int = 0) -> Sprite:
        """A new sprite, in front of all that were made before it."""
        if not isinstance(picture, Picture):
            raise mistake("sprite", picture)
        self._standing.append(Sprite(self._stage, self._shown(), picture, x, y))
        return self._standing[-1]

    def follow(self, ball: Ball, look: int | Picture = WHITE) -> Sprite:
        """A sprite that goes where `ball` goes, while it is alive.

        `look` is a Picture, or a colour in which to draw the ball at its true size.
        """
        if not isinstance(ball, Ball):
            raise mistake("follow", ball)
        if isinstance(look, int):
            kind = (max(self._pixels(2 * ball.radius), 2), look)
            if kind not in self._balls:
                from carom_draw.making import disc

                self._balls[kind] = disc(kind[0], look, WHITE)
            look = self._balls[kind]
        sprite = self.sprite(look, ball.x, ball.y)
        sprite._ball = ball
        sprite._size = look.width << 12 | look.height
        self._following.append(self._standing.pop())
        return sprite

    def remove(self, sprite: Sprite) -> None:
        """Take a sprite away for good."""
        for sprites in (self._standing, self._following):
            if sprite in sprites:
                sprites.remove(sprite)
                self._stage.painter.remove_sprite(sprite._body)
                return
        raise mistake("remove")

    def sparks(self, count: int = 2) -> Sparks:
        """Up to `count` sparks at a time."""
        from carom_draw.fittings import make_sparks

        sparks = make_sparks(self._stage, self._shown(), check("count", count, 1, 32))
        self._sparks.append(sparks)
        return sparks

    def text(self, words: str, colour: int = WHITE, width: int = 0) -> Text:
        """Add words to the top line. Give a `width` if longer words will take their place."""
        from carom_draw.fittings import add_to_top_line

        return add_to_top_line(self, Text(words, colour, self._stage.scale, width))

    def counter(
        self, label: str = "", colour: int = WHITE, digits: int = 2, decimals: int = 0
    ) -> Counter:
        """Add a number to the top line. It comes after `label`, or where that has `{}`."""
        from carom_draw.fittings import add_to_top_line

        return add_to_top_line(self, Counter(label, colour, self._stage.scale, digits, decimals))

    def layer(self) -> Group:
        """An empty displayio Group, in front of the sprites so far. It goes when the maze does.

        Only a game whose `painter` is "displayio" can have one. Its pixels are the whole screen's.
        """
        from carom_draw.fittings import add_layer

        self._shown()
        return add_layer(self._stage)

    # The kit calls these three.

    def _clear(self) -> None:
        self._stage.clear()
        self._texts = []
        self._clear_maze()

    def _tick(self) -> None:
        for sparks in self._sparks:
            sparks._tick()

    def _draw(self) -> None:
        layout = self._layout
        if layout is None:
            return
        if layout.pages:
            if self._turns_by_itself and self._following and self._following[0].visible:
                self._turn_to(self._following[0].x, self._following[0].y)
            for sprite in self._following:
                sprite._place()
        else:
            follow_balls(self._following, layout)
        if self._is_new_page:
            self._draw_page()
        if self._revision != layout.maze._revision:
            self._revision = layout.maze._revision
            self._ground.update()
            if self._door_view:
                self._door_view.draw()

    def _draw_page(self) -> None:
        self._is_new_page = False
        self._stage.is_new = True
        self._revision = _STALE
        self._ground.turn_page()
        for sprite in self._standing:
            sprite._place()

    def _turn_to(self, x: int, y: int) -> bool:
        layout = self._shown()
        if not (layout.pages and layout.pages.look_at(x, y)):
            return False
        self.left = layout.left
        self.top = layout.top
        self._is_new_page = True
        return True

    def _clear_maze(self) -> None:
        self._stage.clear_maze()
        self.tile = self.wall = self.columns = self.rows = self.left = self.top = 0
        # Letting go of these frees their heap for the next level.
        self._ground = None  # type: ignore[assignment]
        self._layout = self._door_view = None
        self._standing: list[Sprite] = []
        self._following: list[Sprite] = []
        self._sparks: list[Sparks] = []
        self._balls: dict[tuple[int, int], Picture] = {}  # By size and colour.
        self._revision = _STALE
        self._is_new_page = self._turns_by_itself = True

    def _shown(self) -> Layout:
        if self._layout is None:
            raise mistake("screen")
        return self._layout

    def _pixels(self, size: int) -> int:
        """A length in the engine's units, to the nearest pixel."""
        return max((self._shown().tile * check("size", size, 0, 4 * TILE) + TILE // 2) // TILE, 1)

    def _path(self, name: str) -> str:
        if not isinstance(name, str):
            raise mistake("name", name)
        name = name[: -len(".png")] if name.endswith(".png") else name
        return name if name.startswith(ART) else self._art + name
