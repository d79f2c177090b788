"""Blinka's BusDisplay, with the simulated screen in place of a bus and on the board's clock."""

# The type stubs describe the real core, and this is built on Blinka's private parts.
# mypy: disable-error-code="attr-defined, arg-type, call-arg, has-type"

import displayio._area  # type: ignore[import-untyped]
from busdisplay import BusDisplay

from carom_sim.clock import POLL_US
from carom_sim.hardware import Hardware


class Display(BusDisplay):
    def __init__(self, hardware: Hardware) -> None:
        board = hardware.board
        super().__init__(
            None, b"", width=board.width, height=board.height, reverse_bytes_in_word=False
        )
        self._clock = hardware.clock
        self._screen = hardware.screen
        self._called_ms = self._drawn_ms = 0
        hardware.at_frame_end.append(self._background)

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        self._clock.work(POLL_US)
        paced = not (self.auto_refresh or self._first_manual_refresh)
        if paced and target_frames_per_second is not None:
            if not self._keep_pace(target_frames_per_second, minimum_frames_per_second):
                return False
        elif self._now_ms() == self._drawn_ms:
            # Drawing takes no time here, so nothing else would slow a loop that only draws.
            self._clock.sleep_to_next_frame()
        self._first_manual_refresh = False
        self._drawn_ms = self._now_ms()
        self._refresh_display()
        return True

    def _keep_pace(self, target_rate: int, minimum_rate: int) -> bool:
        """Wait for the next frame at the target rate. False means late: skip this one."""
        now = self._now_ms()
        if minimum_rate > 0 and now - self._drawn_ms > 1000 // minimum_rate:
            raise RuntimeError("Below minimum frame rate")
        period = max(1, 1000 // target_rate)
        since_last_call, self._called_ms = now - self._called_ms, now
        if since_last_call > period:
            return False
        self._clock.sleep((period - (now - self._drawn_ms) % period) * 1000)
        return True

    def _now_ms(self) -> int:
        return self._clock.uptime_us // 1000

    def _background(self) -> None:
        if self.auto_refresh:
            self._refresh_display()

    def _refresh_area(self, area: object) -> bool:
        clipped = displayio._area.Area()
        if self._core.clip_area(area, clipped):
            # Blinka wants whole 32-bit words: 16 bits a pixel, and a mask of 1 bit a pixel.
            pixels = bytearray((clipped.size() + 1) // 2 * 4)
            mask = bytearray((clipped.size() // 32 + 1) * 4)
            self._core.fill_area(clipped, memoryview(mask).cast("I"), memoryview(pixels).cast("I"))
            self._screen.draw(clipped.x1, clipped.y1, clipped.width(), clipped.height(), pixels)
        return True
