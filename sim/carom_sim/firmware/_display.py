"""Blinka's BusDisplay, with the simulated screen in place of a bus and on the board's clock."""

# ruff: noqa: ANN401 (these take whatever device code passes)

# The type stubs describe the real core, and this is built on Blinka's private parts.
# mypy: disable-error-code="attr-defined, arg-type, call-arg, has-type"

from typing import Any

import displayio._area  # type: ignore[import-untyped]
from busdisplay import BusDisplay

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.parts import Hardware

from ._arguments import integer
from ._mending import seal
from .displayio import Group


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
        integer(minimum_frames_per_second, "minimum_frames_per_second")
        if target_frames_per_second is not None:
            integer(target_frames_per_second, "target_frames_per_second")
        paced = not (self.auto_refresh or self._first_manual_refresh)
        if paced and target_frames_per_second:
            if not self._keep_pace(target_frames_per_second, minimum_frames_per_second):
                return False
        elif self._now_ms() == self._drawn_ms:
            # Drawing takes no time here, so nothing else would slow a loop that only draws.
            self._clock.sleep_to_next_frame()
        self._first_manual_refresh = False
        self._drawn_ms = self._now_ms()
        self._refresh_display()
        return True

    def fill_row(self, y: int, buffer: Any) -> Any:
        target = memoryview(buffer).cast("B")
        row = self._render(displayio._area.Area(0, integer(y, "y"), self._core.width, y + 1))
        if len(target) < len(row):
            raise ValueError("Buffer too small")
        # As they would go down the wire: the high byte of each pixel first.
        target[0 : len(row) : 2], target[1 : len(row) : 2] = row[1::2], row[0::2]
        return buffer

    def _set_root_group(self, group: Group | None) -> None:
        if group is not None and not isinstance(group, Group):
            raise ValueError("Must be a Group subclass.")
        super()._set_root_group(group)  # type: ignore[misc]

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
            pixels = self._render(clipped)
            self._screen.draw(clipped.x1, clipped.y1, clipped.width(), clipped.height(), pixels)
        return True

    def _render(self, area: Any) -> bytearray:
        # Blinka wants whole 32-bit words: 16 bits a pixel, and a mask of 1 bit a pixel.
        pixels = bytearray((area.size() + 1) // 2 * 4)
        mask = bytearray((area.size() // 32 + 1) * 4)
        self._core.fill_area(area, memoryview(mask).cast("I"), memoryview(pixels).cast("I"))
        return pixels


seal(Display)
