import dataclasses

import pytest

from carom_handheld import art
from carom_sim.hardware.boards import BOARDS


class Player:
    """The arcade on a simulated board, with some files on its drive replaced."""

    def __init__(self, device):
        self.device = device
        self.device.advance(6)

    def tap(self, *buttons):
        for button in buttons:
            self.device.press(button)
            self.device.advance(2)
            self.device.release(button)
            self.device.advance(6)

    def choose(self, *options):
        """Pick each of `options` from the dialogs that come up in turn."""
        for option in options:
            for _ in range(8):
                if self.lit().startswith(option):
                    break
                self.tap("DOWN")
            assert self.lit().startswith(option), self.text()
            self.tap("A")

    def leave(self):
        """Go to the menu from anywhere, with only what is on the screen for a guide."""
        for _ in range(12):
            if "Tanks Cannon Marble Bounce Settings" in self.text():
                return
            if "Resume" in self.text() and "Leave" in self.text():
                self.choose("Leave")
            else:
                self.tap("MENU")
                self.device.advance(12)
        raise AssertionError(f"the menu is out of reach from: {self.text()}")

    def lit(self):
        """The option that is lit in the dialog on top; empty if there is none."""
        lines = _lines(self.device.modules["board"].DISPLAY.root_group)
        lit = [line for line in lines if line.pixel_shader[0] == art.ACCENT]
        return " ".join(_words(lit[-1])) if lit else ""

    def pixels(self, colour):
        """How many pixels under the hud have one of the palette's colours."""
        image = self.device.screenshot()
        image = image.crop((0, 12, *image.size)).point(lambda value: value >> 3)
        counts = {rgb: count for count, rgb in image.getcolors()}
        return counts.get(tuple(part >> 3 for part in colour.to_bytes(3)), 0)

    def walls(self):
        """Where the screen has the colour of Bounce's walls."""
        colour = art.NIGHT[2].to_bytes(3)
        image = self.device.screenshot().point(lambda value: value >> 3)
        wall = bytes(part >> 3 for part in colour)
        data = image.tobytes()
        return {at for at in range(0, len(data), 3) if data[at : at + 3] == wall}

    def text(self):
        """All that is written in visible labels and readouts, a space between each two."""
        return " ".join(_words(self.device.modules["board"].DISPLAY.root_group))


def _lines(layer):
    if layer.hidden or hasattr(layer, "text"):
        return []
    if not hasattr(layer, "bitmap"):
        return [line for child in layer for line in _lines(child)]
    return [layer] if (layer.tile_width, layer.tile_height) == (6, 12) else []


def _words(layer):
    if layer.hidden or layer.y < -50:
        return []
    if hasattr(layer, "text"):
        return layer.text.split()
    if not hasattr(layer, "bitmap"):
        return [word for child in layer for word in _words(child)]
    if (layer.tile_width, layer.tile_height) == (6, 12):
        return "".join(chr(32 + layer[column]) for column in range(layer.width)).split()
    return []


@pytest.fixture
def play(handheld):
    def start(files=None, board="pybadge", nvm=None, game=None, maps=(), **changes):
        board = dataclasses.replace(BOARDS[board], **changes)
        return Player(handheld(board=board, files=files, nvm=nvm, game=game, maps=maps))

    return start
