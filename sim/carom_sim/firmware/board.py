"""The board's name, pins, buses and display."""

from collections.abc import Callable

from carom_sim.hardware.parts import current_hardware

from . import busio
from ._pins import Peripheral, built_in_screen, pin_named
from .busdisplay import BusDisplay, displays

_board = current_hardware.get().board
_buses: dict[tuple[str, ...], Peripheral] = {}


def _bus_function(wiring: tuple[str, ...]) -> Callable[[], Peripheral]:
    def bus() -> Peripheral:
        if wiring not in _buses or _buses[wiring]._deinited:
            kind, *pins = wiring
            _buses[wiring] = getattr(busio, kind)(*map(pin_named, pins))
        return _buses[wiring]

    return bus


_members: dict[str, object] = {
    "board_id": _board.board_id,
    **{name: pin_named(name) for name in _board.pin_names},
    **{name: _bus_function(wiring) for name, wiring in _board.buses.items()},
}
if built_in_screen is not None:
    if not built_in_screen._deinited:
        BusDisplay._built_in()
    _members["DISPLAY"] = displays[0] if displays else None

globals().update(_members)
__all__ = list(_members)
