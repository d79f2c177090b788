"""Serial ports to a PC, on which nothing is typed."""

from carom_sim.hardware.parts import current_hardware

from ._arguments import buffer_of
from ._port import Port, choose_usb, send

__all__ = ["Serial", "console", "data", "disable", "enable"]


class Serial(Port):
    timeout: float | None = None
    write_timeout: float | None = None
    connected = property(lambda _: True)
    out_waiting = property(lambda _: 0)
    _NOTHING = b""

    def write(self, buffer: object, /) -> int:
        if self is not console:
            return send("usb_cdc", buffer)
        contents = buffer_of(buffer).tobytes()
        print(contents.decode(errors="replace"), end="")
        return len(contents)

    def flush(self) -> None:
        """The PC takes each byte at once, so none is ever waiting to go."""

    reset_output_buffer = flush


_chosen = current_hardware.get().startup.usb_choices.get("usb_cdc", (True, False))
console, data = (Serial() if is_enabled else None for is_enabled in _chosen)


def enable(*, console: bool = True, data: bool = False) -> None:
    choose_usb("usb_cdc", (bool(console), bool(data)))


def disable() -> None:
    enable(console=False, data=False)
