"""The word and the bar that show while a game loads."""

from __future__ import annotations

import time

from micropython import const

from carom_draw.colours import GREY, NAVY, YELLOW
from carom_draw.panel import Panel
from carom_draw.stage import OVERLAYS, Stage
from carom_draw.text import GLYPH_HEIGHT

_BAR_WIDTH = const(41)
_BAR_HEIGHT = const(3)


def show_progress(stage: Stage, thirds: int) -> None:
    """Paint them at once, with so much of the bar lit. The stage's next paint takes them away."""
    if not stage.loading:
        x = (stage.text_width - _BAR_WIDTH) // 2
        stage.loading = Panel(stage, OVERLAYS, stage.scale, x, stage.text_height // 2)
        stage.loading.text("Loading", GREY, 0, -GLYPH_HEIGHT - 2)
        stage.loading.block(NAVY, 0, 0, _BAR_WIDTH, _BAR_HEIGHT)
    stage.loading.block(YELLOW, 0, 0, _BAR_WIDTH * thirds // 3, _BAR_HEIGHT)
    stage.painter.paint(stage.is_new)
    stage.is_new = False
    # A simulated clock gives a frame of its own to a refresh in the same millisecond as the last.
    # That would put a recording's input out of step under one painter and not under the other.
    time.sleep(0.001)
