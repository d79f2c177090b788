"""Waking at a time."""

from .. import time
from .._arguments import integer, real
from .._pins import Native

__all__ = ["TimeAlarm"]


class TimeAlarm(Native):
    monotonic_time = property(lambda self: self._moment)

    def __init__(
        self, *, monotonic_time: float | None = None, epoch_time: int | None = None
    ) -> None:
        if (monotonic_time is None) == (epoch_time is None):
            raise ValueError("Supply one of monotonic_time or epoch_time")
        if epoch_time is not None:
            monotonic_time = time.monotonic() + integer(epoch_time, "epoch_time") - time.time()
        self._moment = real(monotonic_time, "monotonic_time")
        if self._moment < time.monotonic():
            raise ValueError("Time is in the past.")

    def _has_gone_off(self) -> bool:
        return time.monotonic() >= self._moment
