"""MIDI to a PC, which sends none back."""

from carom_sim.hardware.parts import current_hardware

from ._arguments import buffer_of
from ._pins import Native
from ._port import Port, choose_usb, send

__all__ = ["PortIn", "PortOut", "disable", "enable", "ports"]


class PortIn(Port):
    _NOTHING = b""


class PortOut(Native):
    def write(self, buffer: object, size: int | None = None, /) -> int:
        return send("usb_midi", buffer_of(buffer)[:size])


_is_enabled = current_hardware.get().startup.usb_choices.get("usb_midi", True)
ports = (PortIn(), PortOut()) if _is_enabled else ()


def disable() -> None:
    choose_usb("usb_midi", False)


def enable() -> None:
    choose_usb("usb_midi", True)
