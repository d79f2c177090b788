import dataclasses

import pytest

from carom_sim.boards import BOARDS
from carom_sim.device import Device
from carom_tools.app import app_files, write_folder


class Player:
    """The arcade on a simulated board, with some files on its drive replaced."""

    def __init__(self, folder, files, changes):
        write_folder(app_files(seed=1) | files, folder)
        self.device = Device(folder, dataclasses.replace(BOARDS["pybadge"], **changes))
        self.device.advance(3)

    def tap(self, *buttons):
        for button in buttons:
            self.device.press(button)
            self.device.advance(2)
            self.device.release(button)
            self.device.advance(2)

    def walls(self):
        """Where the screen has the colour of walls."""
        colour = self.device.modules["carom_handheld.art"].WALL.to_bytes(3)
        image = self.device.screenshot().point(lambda value: value >> 3)
        wall = bytes(part >> 3 for part in colour)
        data = image.tobytes()
        return {at for at in range(0, len(data), 3) if data[at : at + 3] == wall}

    def text(self):
        """All that is written in visible labels and readouts, a space between each two."""
        return " ".join(_words(self.device.modules["board"].DISPLAY.root_group))


def _words(layer):
    if layer.hidden:
        return []
    if hasattr(layer, "text"):
        return layer.text.split()
    if not hasattr(layer, "bitmap"):
        return [word for child in layer for word in _words(child)]
    if (layer.tile_width, layer.tile_height) == (6, 12):
        return "".join(chr(32 + layer[column]) for column in range(layer.width)).split()
    return []


@pytest.fixture
def play(tmp_path):
    players = []

    def start(files=None, **changes):
        players.append(Player(tmp_path / str(len(players)), files or {}, changes))
        return players[-1]

    yield start
    for player in players:
        player.device.close()
