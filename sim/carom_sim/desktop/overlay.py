"""What each frame sent to the screen, and whether the real board could have kept up."""

from collections import deque

import pygame

from carom_sim.desktop import look
from carom_sim.device import Device
from carom_sim.hardware.clock import FRAMES_PER_SECOND

_FRAME_MS = 1000 / FRAMES_PER_SECOND
# One slow frame would be gone before it could be read.
_WARNING_FRAMES = 2 * FRAMES_PER_SECOND


class Overlay:
    def __init__(self) -> None:
        self._areas: list[tuple[int, int, int, int]] = []
        self._recent_ms = deque([0.0], maxlen=_WARNING_FRAMES)

    def measure(self, device: Device) -> None:
        """Take in the frame that has just run."""
        self._areas = device.dirty_areas
        self._recent_ms.append(device.draw_ms)

    @property
    def figures(self) -> str:
        pixels = sum(width * height for _, _, width, height in self._areas)
        return f"{pixels:,} dirty px, {self._recent_ms[-1]:.1f} ms"

    @property
    def warning(self) -> str:
        slowest = max(self._recent_ms)
        if slowest <= _FRAME_MS:
            return ""
        return f"Too slow for the board: {slowest:.1f} ms to draw a {_FRAME_MS:.1f} ms frame"

    def draw(self, surface: pygame.Surface, origin: tuple[int, int], scale: int) -> None:
        color = look.IN_TIME if self._recent_ms[-1] <= _FRAME_MS else look.WARNING
        for area in self._areas:
            outline = pygame.Rect([length * scale for length in area]).move(origin)
            pygame.draw.rect(surface, color, outline, width=1)
