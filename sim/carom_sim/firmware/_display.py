"""Blinka's BusDisplay, drawing on the simulated screen and on the board's clock."""

# ruff: noqa: ANN401 (these take whatever device code passes)

# The type stubs describe the real core, and this is built on Blinka's private parts.
# mypy: disable-error-code="attr-defined, arg-type, call-arg, has-type"

from typing import Any

import displayio._area  # type: ignore[import-untyped]
from busdisplay import BusDisplay

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.parts import Hardware
from carom_sim.hardware.screen import PIXEL_BYTES

from ._arguments import buffer_of, integer
from ._mending import seal
from .displayio import Group
from .fourwire import FourWire


def _buffer_bytes(area: Any) -> int:
    """Like the core, Blinka wants whole 32-bit words, each of two pixels."""
    return int(area.size() + 1) // 2 * 4


class Display(BusDisplay):
    def __init__(self, hardware: Hardware, bus: FourWire) -> None:
        # Blinka would refuse our bus, and has no need of it.
        super().__init__(None, b"", width=hardware.board.width, height=hardware.board.height)
        self._core._bus = bus
        self._clock = hardware.clock
        self._screen_bus = hardware.screen_bus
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
        row = displayio._area.Area(0, integer(y, "y"), self._core.width, y + 1)
        target = buffer_of(buffer, writable=True).cast("B")
        if len(target) < _buffer_bytes(row):
            raise ValueError("Buffer too small")
        self._compose(row, target[: _buffer_bytes(row)])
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
        if self._core._bus._reaches_panel and self._core.clip_area(area, clipped):
            pixels = memoryview(bytearray(_buffer_bytes(clipped)))
            self._compose(clipped, pixels)
            place = clipped.x1, clipped.y1, clipped.width(), clipped.height()
            self._screen_bus.draw(place, bytes(pixels[: clipped.size() * PIXEL_BYTES]))
        return True

    def _compose(self, area: Any, pixels: memoryview) -> None:
        """Write the pixels that a layer covers, high byte first, and leave the others."""
        mask = bytearray((area.size() // 32 + 1) * 4)  # One bit a pixel, in whole words.
        self._core.fill_area(area, memoryview(mask).cast("I"), pixels.cast("I"))


seal(Display)
