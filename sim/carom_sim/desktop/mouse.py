"""The mouse as a finger that presses one side of the board down."""

import pygame

from carom_sim.gesture import Gesture, hand_axes


class Mouse:
    def __init__(self) -> None:
        self._pressed_at: tuple[int, int] | None = None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed_at = event.pos
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._pressed_at = None
        elif event.type == pygame.MOUSEMOTION and self._pressed_at is not None:
            self._pressed_at = event.pos if event.buttons[0] else None

    def take(self, screen: pygame.Rect) -> Gesture:
        """Level at the centre of `screen`, and 1 g at its nearer edges."""
        if self._pressed_at is None:
            return Gesture()
        x, y = (pygame.Vector2(self._pressed_at) - screen.center) / full_tilt_pixels(screen)
        return Gesture(tilt=hand_axes(x, y))


def full_tilt_pixels(screen: pygame.Rect) -> float:
    return min(screen.size) / 2
