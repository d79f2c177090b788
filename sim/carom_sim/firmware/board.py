"""The board's name, pins and display."""

from carom_sim.hardware import current_hardware

from ._display import Display
from .microcontroller import Pin

__all__ = ["DISPLAY", "board_id"]

_hardware = current_hardware.get()

board_id = _hardware.board.board_id
DISPLAY = Display(_hardware)

for _entry in _hardware.board.pins.split():
    _names = _entry.split("=")[1:]
    globals().update(dict.fromkeys(_names, Pin(_names[0])))
    __all__ += _names
