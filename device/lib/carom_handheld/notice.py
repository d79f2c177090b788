"""A whole screen that tells the player what is wrong."""

from adafruit_display_text.label import Label
from displayio import Group
from terminalio import FONT

from carom_handheld import art
from carom_handheld.text import GLYPH_HEIGHT, GLYPH_WIDTH, printable, shorten, wrap


def notice(width: int, height: int, title: str, message: str, prompt: str = "") -> Group:
    """A title, a word-wrapped message, and a prompt at the foot; double size if all fits so."""
    widest = max(len(text) for text in [title, prompt] + message.split())
    for scale in (2, 1):
        columns = width // (GLYPH_WIDTH * scale) - 1
        rows = height // (GLYPH_HEIGHT * scale) - 2
        lines = wrap(message, columns, rows)
        if len(lines) < rows and widest <= columns:
            break

    pitch = GLYPH_HEIGHT * scale
    left = GLYPH_WIDTH * scale // 2
    # What room the text leaves, up to a line, goes into the margins.
    gap = min(height - (len(lines) + 2) * pitch, pitch) // 3
    scene = Group()
    scene.append(_label(shorten(title, columns), art.ACCENT, left, gap, scale))
    for row, line in enumerate(lines, 1):
        scene.append(_label(line, art.TEXT, left, 2 * gap + row * pitch, scale))
    if prompt:
        scene.append(_label(prompt, art.QUIET_TEXT, left, height - pitch - gap, scale))
    return scene


def _label(text: str, colour: int, x: int, y: int, scale: int) -> Label:
    return Label(
        FONT,
        text=printable(text),
        color=colour,
        scale=scale,
        anchor_point=(0, 0),
        anchored_position=(x, y),
    )
