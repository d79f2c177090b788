"""The grid of numbered levels."""

from __future__ import annotations

from micropython import const

from carom_draw.colours import ART, BLACK, NAVY, WHITE
from carom_draw.making import read_picture
from carom_draw.panel import Panel
from carom_draw.stage import DIALOGS
from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH, shorten
from carom_kit._scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_kit._runner import Runner

# The frames of a level's mark. Those before the lock have from 0 to 3 stars.
_LOCKED = const(4)
_NO_MARK = const(5)
_MARK_LEFT = const(4)
_STARS_TOP = const(11)
_LOCK_TOP = const(7)
# A level's plate, with a pixel round it for the cursor.
_WIDTH = const(24)
_HEIGHT = const(21)

_SIDE = const(5)
_PAGE = const(_SIDE * _SIDE)


class Chooser(Scene):
    """Gives `then` the index of the level that is chosen, or None. `caption` names a level."""

    def __init__(
        self,
        runner: Runner,
        count: int,
        caption: Callable[[int], str],
        then: Callable[[int | None], None],
    ) -> None:
        self._runner = runner
        self._count = count
        self._caption = caption
        self._then = then
        self._marks = read_picture(ART + "marks", _LOCKED + 1, zoom=runner.stage.scale)

    def show(self, index: int, stars: bytes = b"", open_count: int = 0) -> None:
        """With each level's `stars`, those from `open_count` on are locked unless they are won."""
        self._index = index
        self._stars = stars
        self._open_count = open_count
        self._lay_page()
        self._point()
        self._runner.push(self)

    def tick(self) -> None:
        runner = self._runner
        buttons = runner.buttons
        across = buttons.right.repeated - buttons.left.repeated
        down = buttons.down.repeated - buttons.up.repeated
        if buttons.a.pressed and self._mark(self._index) != _LOCKED:
            runner.answer(self._finish, self._index)
        elif buttons.b.pressed or buttons._menu.pressed:
            runner.answer(self._finish, None)
        elif across or down:
            self._move(across, down)
            runner.click()

    def close(self) -> None:
        self._panel.remove()
        self._runner.stage.is_new = True

    def _finish(self, index: int | None) -> None:
        self._runner.pop()
        self._runner.later(self._then, index)

    def _move(self, across: int, down: int) -> None:
        """Off either end, the cursor comes back at the other."""
        page = self._index // _PAGE
        if across:
            self._index = (self._index + across) % self._count
        else:
            whole_rows = -(-self._count // _SIDE) * _SIDE
            self._index = min((self._index + down * _SIDE) % whole_rows, self._count - 1)
        if self._index // _PAGE != page:
            self._panel.remove()
            self._lay_page()
        self._point()

    def _mark(self, index: int) -> int:
        if not self._stars:
            return _NO_MARK
        return self._stars[index] or (_LOCKED if index >= self._open_count else 0)

    def _lay_page(self) -> None:
        stage = self._runner.stage
        panel = self._panel = Panel(stage, DIALOGS, stage.scale)
        margin = stage.text_width % GLYPH_WIDTH // 2
        self._heading = panel.text(" " * stage.columns, WHITE, margin, 0)
        first = self._index - self._index % _PAGE
        levels = range(first, min(first + _PAGE, self._count))
        self._lay_plates(len(levels))
        self._lay_numbers(levels)
        self._lay_gaps(len(levels))
        for index in levels:
            mark = self._mark(index)
            if mark != _NO_MARK:
                x, y = self._corner(index)
                y += _LOCK_TOP if mark == _LOCKED else _STARS_TOP
                panel.picture(self._marks, x + _MARK_LEFT, y, mark)
        self._cursor = panel.picture(read_picture(ART + "cursor", zoom=stage.scale), 0, 0)
        stage.is_new = True

    # Each item takes some 300 bytes of heap, so plates and numbers are laid many at a time.

    def _lay_plates(self, count: int) -> None:
        x, y = self._corner(0)
        rows, rest = divmod(count, _SIDE)
        for top, across, down in ((0, _SIDE, rows), (rows, rest, 1)):
            if across and down:
                size = (across * _WIDTH - 2, down * _HEIGHT - 2)
                self._panel.block(NAVY, x + 1, y + top * _HEIGHT + 1, *size)

    def _lay_gaps(self, count: int) -> None:
        x, y = self._corner(0)
        rows = (count + _SIDE - 1) // _SIDE
        for column in range(1, min(count, _SIDE)):
            self._panel.block(BLACK, x + column * _WIDTH - 1, y, 2, rows * _HEIGHT)
        for row in range(1, count // _SIDE):
            self._panel.block(BLACK, x, y + row * _HEIGHT - 1, _SIDE * _WIDTH, 2)

    def _lay_numbers(self, levels: range) -> None:
        """Neighbours in a row share one text, if their numbers have as many digits."""
        runs: dict[tuple[int, int], list[int]] = {}
        for index in levels:
            if self._mark(index) != _LOCKED:
                runs.setdefault((index // _SIDE, len(str(index + 1))), []).append(index)
        for (_, digits), run in sorted(runs.items()):
            numbers = (str(n + 1) if n in run else " " * digits for n in range(run[0], run[-1] + 1))
            words = (" " * (_WIDTH // GLYPH_WIDTH - digits)).join(numbers)
            x, y = self._corner(run[0])
            x += (_WIDTH - digits * GLYPH_WIDTH + 1) // 2
            self._panel.text(words, WHITE, x, y + (1 if self._stars else 4), NAVY)

    def _corner(self, index: int) -> tuple[int, int]:
        stage = self._runner.stage
        left = (stage.text_width - _SIDE * _WIDTH) // 2
        top = (stage.text_height + GLYPH_HEIGHT - _SIDE * _HEIGHT) // 2
        return left + index % _SIDE * _WIDTH, top + index % _PAGE // _SIDE * _HEIGHT

    def _point(self) -> None:
        index = self._index
        self._panel.move(self._cursor, *self._corner(index))
        is_locked = self._mark(index) == _LOCKED
        columns = self._runner.stage.columns
        caption = shorten("Win more to open" if is_locked else self._caption(index), columns)
        self._heading.write(" " * ((columns - len(caption)) // 2) + caption)
