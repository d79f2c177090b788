"""What the USB and serial modules share."""

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.parts import current_hardware

from ._arguments import buffer_of
from ._pins import Peripheral

_hardware = current_hardware.get()


def choose_usb(module: str, choice: object) -> None:
    if not _hardware.startup.is_booting:
        raise RuntimeError("Cannot change USB devices now")
    _hardware.startup.usb_choices[module] = choice


def send(port: str, data: object) -> int:
    contents = buffer_of(data).tobytes()
    _hardware.sent.append((port, contents))
    _hardware.clock.work(POLL_US)
    return len(contents)


class Port(Peripheral):
    """Nothing ever comes in, so each read waits for `timeout` seconds. None means for ever."""

    timeout: float | None = 0
    _NOTHING: bytes | None = None

    @property
    def in_waiting(self) -> int:
        self._check()
        _hardware.clock.work(POLL_US)
        return 0

    def read(self, size: int | None = None, /) -> bytes | None:
        self._check()
        while self.timeout is None and size != 0:
            _hardware.clock.sleep_to_next_frame()
        _hardware.clock.sleep(0 if size == 0 else int((self.timeout or 0) * 1_000_000))
        return self._NOTHING

    readline = read

    def readinto(self, buffer: object, size: int | None = None, /) -> int | None:
        nothing = self.read(buffer_of(buffer, writable=True).nbytes)
        return None if nothing is None else 0

    def reset_input_buffer(self) -> None:
        self._check()
