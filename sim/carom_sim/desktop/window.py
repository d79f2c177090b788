"""The desktop window: the board's screen, a status line and the legend."""

import os
from collections.abc import Set
from dataclasses import dataclass, field

import pygame
from PIL import Image

from carom_sim.desktop import legend, look
from carom_sim.desktop.keyboard import Command
from carom_sim.desktop.mouse import full_tilt_pixels
from carom_sim.desktop.overlay import Overlay
from carom_sim.gesture import CENTRE, Axes, Gesture
from carom_sim.hardware.boards import Board

_STATUS_HEIGHT = 26
_PANEL_HEIGHT = _STATUS_HEIGHT + legend.HEIGHT
_LARGEST_SCREEN_HEIGHT = 720
_DESKTOP_SHARE = 0.85
_MARGIN = 12
_TILT_DOT_RADIUS = 8
_PROBLEM_SHADE = (60, 60, 60)
_PROBLEM_CHARACTERS = 3000


class NoWindowError(Exception):
    """The PC cannot show a window."""


@dataclass
class Status:
    """What the window shows besides the board's screen."""

    gesture: Gesture = field(default_factory=Gesture)
    switched_on: Set[Command] = frozenset()
    message: str = ""
    problem: str = ""  # Covers the screen.
    overlay: Overlay | None = None
    frames_per_second: float | None = None


class Window:
    """Shows the screen at the largest whole-number scale that fits."""

    def __init__(self, board: Board) -> None:
        # Otherwise Windows stretches the finished window on a dense display, and blurs it.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            # With no desktop SDL falls back to these, and the game would run unseen for ever.
            unseen = pygame.display.get_driver() in ("dummy", "offscreen")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoWindowError("no desktop was found")
            if pygame.display.get_driver() == "x11":
                # X11 takes pixels directly. SDL's way, OpenGL, costs a whole frame with no GPU.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            pygame.display.set_mode(_first_size(board), pygame.RESIZABLE)
        except pygame.error as error:
            raise NoWindowError(str(error)) from None
        self._board = board
        self._lettering = look.Lettering()
        self._title = ""

    @property
    def screen_place(self) -> pygame.Rect:
        room, board = _room(), self._board
        scale = max(1, min(room.width // board.width, room.height // board.height))
        place = pygame.Rect(0, 0, board.width * scale, board.height * scale)
        place.center = room.center
        return place

    def show(self, image: Image.Image, status: Status) -> None:
        surface, place = _surface(), self.screen_place
        surface.fill(look.BACKGROUND)
        screen = pygame.image.frombytes(image.tobytes(), image.size, "RGB").convert()
        surface.blit(pygame.transform.scale(screen, place.size), place)
        if status.overlay is not None:
            status.overlay.draw(surface, place.topleft, place.width // image.width)
        lit: set[str | Command] = {*status.gesture.buttons, *status.switched_on}
        if status.gesture.tilt != CENTRE:
            lit.add(legend.TILT)
            _draw_tilt(place, status.gesture.tilt)
        if status.problem:
            self._draw_problem(status.problem)
        self._draw_status_line(status)
        legend.draw(surface, self._lettering, self._board, lit)
        pygame.display.flip()
        self._set_title(status.frames_per_second)

    def _draw_problem(self, problem: str) -> None:
        surface, room = _surface(), _room()
        surface.fill(_PROBLEM_SHADE, room, special_flags=pygame.BLEND_RGB_MULT)
        room.inflate_ip(-2 * _MARGIN, -2 * _MARGIN)
        text = self._lettering.render(problem[-_PROBLEM_CHARACTERS:], look.BRIGHT, max(1, room.w))
        # A traceback's last lines matter most, so a long one loses its top.
        surface.blit(text, (room.left, min(room.top, room.bottom - text.height)))

    def _draw_status_line(self, status: Status) -> None:
        surface, room = _surface(), _room()
        y = room.bottom + _STATUS_HEIGHT // 2
        if status.overlay is not None:
            figures = self._lettering.render(status.overlay.figures, look.DIM)
            surface.blit(figures, figures.get_rect(midright=(room.right - _MARGIN, y)))
            if status.overlay.warning:
                warning = self._lettering.render(status.overlay.warning, look.WARNING)
                banner = warning.get_rect(midtop=(room.centerx, _MARGIN // 2))
                surface.fill(look.BACKGROUND, banner.inflate(2 * _MARGIN, _MARGIN))
                surface.blit(warning, banner)
        message = self._lettering.render(status.message, look.BRIGHT)
        surface.blit(message, message.get_rect(midleft=(_MARGIN, y)))

    def _set_title(self, frames_per_second: float | None) -> None:
        title = f"Carom - {self._board.name}"
        if frames_per_second is not None:
            title += f" - {frames_per_second:.0f} fps"
        if title != self._title:
            self._title = title
            pygame.display.set_caption(title)


def _draw_tilt(screen: pygame.Rect, tilt: Axes) -> None:
    """A line from the centre of the screen to the side that is low."""
    surface = _surface()
    low = screen.center + pygame.Vector2(tilt) * full_tilt_pixels(screen)
    pygame.draw.line(surface, look.BRIGHT, screen.center, low, width=2)
    pygame.draw.circle(surface, look.ACTIVE, low, _TILT_DOT_RADIUS)
    pygame.draw.circle(surface, look.BRIGHT, low, _TILT_DOT_RADIUS, width=2)


def _surface() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface is not None
    return surface


def _room() -> pygame.Rect:
    """The part of the window above the status line."""
    width, height = _surface().get_size()
    return pygame.Rect(0, 0, width, height - _PANEL_HEIGHT)


def _first_size(board: Board) -> tuple[int, int]:
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    width = int(desktop_width * _DESKTOP_SHARE)
    height = min(_LARGEST_SCREEN_HEIGHT, int(desktop_height * _DESKTOP_SHARE) - _PANEL_HEIGHT)
    scale = max(1, min(width // board.width, height // board.height))
    return max(board.width * scale, legend.WIDTH), board.height * scale + _PANEL_HEIGHT
