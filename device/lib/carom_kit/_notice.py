"""A whole screen that tells the player what is wrong."""

from __future__ import annotations

import traceback

from carom_draw.colours import GREY, WHITE, YELLOW
from carom_draw.panel import Panel
from carom_draw.stage import DIALOGS
from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH, shorten, wrap
from carom_kit._scene import Scene, StartError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_draw.stage import Stage
    from carom_kit._runner import Runner


class Notice(Scene):
    """`actions` has what A does and, if B also closes the notice, what B does. None is nothing."""

    def __init__(
        self,
        runner: Runner,
        title: str,
        message: str,
        prompt: str,
        actions: tuple[Callable[[], object] | None, ...] = (None,),
    ) -> None:
        print(f"{title}: {message}")
        self._runner = runner
        self._actions = actions
        self._panel = lay_notice(runner.stage, title, message, prompt)
        # A press that was made before the notice came up must not answer it.
        runner.handheld.buttons.poll()

    def tick(self) -> None:
        buttons = self._runner.buttons
        if buttons.a.pressed or (buttons.b.pressed and len(self._actions) > 1):
            self._runner.later(self._finish, self._actions[0 if buttons.a.pressed else 1])

    def cover(self, is_covered: bool) -> None:
        self._panel.hide(is_covered)
        self._runner.stage.is_new = True

    def close(self) -> None:
        self._panel.remove()

    def _finish(self, action: Callable[[], object] | None) -> None:
        self._runner.pop()
        if action and not action():
            self._runner.banner.announce("Not erased")


def report(runner: Runner, error: Exception) -> None:
    """Tell of an error that has ended a game or the menu."""
    if isinstance(error, StartError):
        runner.start.levels = None
        tell_start_error(runner, error)
        return
    traceback.print_exception(error)
    cause = f"{type(error).__name__}: {error}\nSee the console."
    runner.push(Notice(runner, "Something broke", cause, _go_on(runner)))


def tell_start_error(runner: Runner, error: StartError) -> None:
    runner.push(Notice(runner, error.args[0], error.args[1], _go_on(runner)))


def lay_notice(stage: Stage, title: str, message: str, prompt: str) -> Panel:
    """A title, a word-wrapped message, and a prompt at the foot; double size if all fits so."""
    widest = max(len(text) for text in [title, prompt] + message.split())
    for scale in (2, 1):
        columns = stage.width // (GLYPH_WIDTH * scale) - 1
        height = stage.height // scale
        rows = height // GLYPH_HEIGHT - 2
        lines = wrap(message, columns, rows)
        if len(lines) < rows and widest <= columns:
            break

    # The room that the text leaves, up to a line, goes into the margins.
    gap = min(height - (len(lines) + 2) * GLYPH_HEIGHT, GLYPH_HEIGHT) // 3
    panel = Panel(stage, DIALOGS, scale, GLYPH_WIDTH // 2)
    panel.text(shorten(title, columns), YELLOW, 0, gap)
    for row, line in enumerate(lines, 1):
        panel.text(line, WHITE, 0, 2 * gap + row * GLYPH_HEIGHT)
    panel.text(prompt, GREY, 0, height - GLYPH_HEIGHT - gap)
    stage.is_new = True
    return panel


def _go_on(runner: Runner) -> str:
    return f"{runner.handheld.labels[0]}: go on"
