"""The board's clock, which moves only when the device code makes it."""

from collections.abc import Callable

FRAMES_PER_SECOND = 60

_TICKS_PERIOD = 1 << 29
# A board's ticks_ms first wraps this long after boot. This clock starts two seconds before then,
# so that even a short run finds code that mishandles the wrap.
_FIRST_WRAP_MS = 65_536
_START_MS = _FIRST_WRAP_MS - 2_000

# This much work between two sleeps takes no time, so that what a game shows in frame N does not
# depend on how it was computed. Code that does more is probably waiting in a loop for the time to
# pass, so any further work moves the clock.
_FREE_WORK_US = 250_000
POLL_US = 100
PIN_US = 10
SEND_US = 21
WHILE_PASS_US = 20
FOR_PASS_US = 2


class PowerOff(BaseException):
    """Unwinds the device code when its device is closed or loses power."""


class Clock:
    """Virtual time. `end_frame` is called, on the device's thread, as each frame is used up."""

    def __init__(self, end_frame: Callable[[], None]) -> None:
        self._end_frame = end_frame
        self._now_us = 0
        self._frames_ended = 0
        self._free_us = _FREE_WORK_US
        self._stopped = False

    @property
    def uptime_us(self) -> int:
        return _START_MS * 1000 + self._now_us

    @property
    def ticks_ms(self) -> int:
        return (self.uptime_us // 1000 - _FIRST_WRAP_MS) % _TICKS_PERIOD

    @property
    def stopped(self) -> bool:
        return self._stopped

    def work(self, microseconds: int) -> None:
        """Account for computing. Keep this fast: every pass of every loop on the drive calls it."""
        self._free_us -= microseconds
        if self._free_us < 0:
            self._run_to(self._now_us + microseconds)

    def check_power(self) -> bool:
        """Raise PowerOff after `stop`. The result is true, so that this can be a condition."""
        if self._stopped:
            raise PowerOff
        return True

    def sleep(self, microseconds: int) -> None:
        if microseconds == 0:
            self.work(POLL_US)
            return
        self._run_to(self._now_us + microseconds)
        self._free_us = _FREE_WORK_US

    def sleep_to_next_frame(self) -> None:
        self.sleep(self._frame_end_us() - self._now_us)

    def stop(self) -> None:
        """Make every later sleep and loop pass raise PowerOff, in case the code catches one."""
        self._stopped = True
        self._free_us = 0

    def _frame_end_us(self) -> int:
        # Rounded down to a millisecond: code that paces itself by ticks_ms then gets exactly
        # one tick in each frame, whichever way it rounds.
        return (self._frames_ended + 1) * 1000 // FRAMES_PER_SECOND * 1000

    def _run_to(self, moment_us: int) -> None:
        while not self._stopped and moment_us >= self._frame_end_us():
            self._now_us = self._frame_end_us()
            self._frames_ended += 1
            self._end_frame()
        if self._stopped:
            raise PowerOff
        self._now_us = moment_us
