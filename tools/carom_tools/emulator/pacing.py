"""The simulator's clock, kept for a program on firmware."""

from carom_sim.hardware.clock import POLL_US, Clock
from carom_tools.emulator.onboard.protocol import DRAW, SKIP, TOO_SLOW


class Pacing:
    """Time moves as in the simulator. `frames_due` counts frames that the board is yet to end."""

    def __init__(self) -> None:
        self.frames_due = 0
        self.clock = Clock(self._count_frame)
        self._first_refresh = True
        self._called_ms = self._drawn_ms = 0

    def reload(self) -> None:
        self._first_refresh = True
        self._called_ms = self._drawn_ms = 0
        self.clock.sleep_to_next_frame()

    def poll(self) -> None:
        self.clock.work(POLL_US)

    def refresh(self, target_rate: int, minimum_rate: int) -> int:
        """Wait as the simulator's `display.refresh` would, and say whether it would then draw."""
        self.poll()
        now = self.clock.uptime_us // 1000
        if target_rate > 0 and not self._first_refresh:
            if minimum_rate > 0 and now - self._drawn_ms > 1000 // minimum_rate:
                return TOO_SLOW
            period = max(1, 1000 // target_rate)
            since_last_call, self._called_ms = now - self._called_ms, now
            if since_last_call > period:
                return SKIP
            self.clock.sleep((period - (now - self._drawn_ms) % period) * 1000)
        elif now == self._drawn_ms:
            self.clock.sleep_to_next_frame()
        self._first_refresh = False
        self._drawn_ms = self.clock.uptime_us // 1000
        return DRAW

    def _count_frame(self) -> None:
        self.frames_due += 1
