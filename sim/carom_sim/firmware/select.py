"""Polling with no streams, which is how asyncio sleeps."""

from collections.abc import Iterator
from typing import NoReturn

from carom_sim.hardware.parts import current_hardware

from ._arguments import integer
from ._pins import Native

__all__ = ["POLLERR", "POLLHUP", "POLLIN", "POLLOUT", "poll"]

POLLIN, POLLOUT, POLLERR, POLLHUP = 1, 4, 8, 16

_clock = current_hardware.get().clock


class _Poll(Native):
    def register(self, stream: object, events: int = POLLIN | POLLOUT, /) -> NoReturn:
        raise NotImplementedError("the simulator does not model polling a stream")

    def poll(self, timeout: int | None = -1, /) -> list[object]:
        while timeout is None or integer(timeout, "timeout") < 0:
            _clock.sleep_to_next_frame()
        _clock.sleep(timeout * 1000)
        return []

    def ipoll(self, timeout: int | None = -1, flags: int = 0, /) -> Iterator[object]:
        return iter(self.poll(timeout))


def poll() -> _Poll:
    return _Poll()
