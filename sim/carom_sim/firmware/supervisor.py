"""The millisecond counter, and the state of the runtime."""

from types import SimpleNamespace

from carom_sim.clock import POLL_US
from carom_sim.hardware import current_hardware

__all__ = ["runtime", "ticks_ms"]

_clock = current_hardware.get().clock

runtime = SimpleNamespace(
    autoreload=True, serial_bytes_available=0, serial_connected=True, usb_connected=True
)


def ticks_ms() -> int:
    _clock.work(POLL_US)
    return _clock.ticks_ms
