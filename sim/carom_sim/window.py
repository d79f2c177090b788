"""Runs a device in a desktop window, in real time."""

import os

import pygame

from carom_sim.boards import Board
from carom_sim.device import Device
from carom_sim.keyboard import Keyboard, legend
from carom_sim.pacer import Pacer
from carom_sim.script import Script

_LEGEND_HEIGHT = 40
_LEGEND_WIDTH = 440
_LARGEST_SCREEN_HEIGHT = 720
_DESKTOP_SHARE = 0.85
_BACKGROUND = (32, 34, 40)
_KEY = (70, 74, 86)
_HELD_KEY = (40, 130, 220)
_KEY_TEXT = (245, 245, 245)
_ACTION_TEXT = (175, 180, 190)


class NoWindowError(Exception):
    """The PC cannot show a window."""


def run_in_window(device: Device, script: Script, frames: int | None) -> None:
    """Run until the user quits or `frames` have passed. Keys add to the script's buttons."""
    try:
        window = Window(device.board)
        keyboard = Keyboard()
        pacer = Pacer()
        scripted = frozenset[str]()
        while frames is None or device.frame < frames:
            scripted = script.get(device.frame, scripted)
            device.hold(scripted | keyboard.poll())
            if keyboard.wants_to_quit:
                break
            device.advance()
            window.show(device, pacer.frames_per_second)
            pacer.wait()
    finally:
        pygame.quit()


class Window:
    """The screen at the largest whole-number scale that fits, above a legend of the keys."""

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
        pygame.font.init()
        self._font = pygame.font.Font(None, 20)
        self._title = ""

    def show(self, device: Device, frames_per_second: float | None) -> None:
        surface = pygame.display.get_surface()
        assert surface is not None
        surface.fill(_BACKGROUND)
        room = surface.get_rect()
        room.height -= _LEGEND_HEIGHT
        image = device.screenshot()
        scale = max(1, min(room.width // image.width, room.height // image.height))
        screen = pygame.image.frombytes(image.tobytes(), image.size, "RGB").convert()
        screen = pygame.transform.scale_by(screen, scale)
        surface.blit(screen, screen.get_rect(center=room.center))
        self._draw_legend(surface, device)
        pygame.display.flip()
        self._set_title(device, frames_per_second)

    def _draw_legend(self, surface: pygame.Surface, device: Device) -> None:
        x = (surface.get_width() - _LEGEND_WIDTH) // 2 + 12
        y = surface.get_height() - _LEGEND_HEIGHT // 2
        for key, action, buttons in legend(device.board):
            key_text = self._font.render(key, True, _KEY_TEXT)
            cap = pygame.Rect(x, y - 11, key_text.get_width() + 14, 22)
            color = _HELD_KEY if device.held & buttons else _KEY
            pygame.draw.rect(surface, color, cap, border_radius=4)
            surface.blit(key_text, key_text.get_rect(center=cap.center))
            action_text = self._font.render(action, True, _ACTION_TEXT)
            place = action_text.get_rect(midleft=(cap.right + 5, y))
            surface.blit(action_text, place)
            x = place.right + 16

    def _set_title(self, device: Device, frames_per_second: float | None) -> None:
        title = f"Carom - {device.board.name}"
        if device.finished:
            title += " - code.py has ended"
        elif frames_per_second is not None:
            title += f" - {frames_per_second:.0f} fps"
        if title != self._title:
            self._title = title
            pygame.display.set_caption(title)


def _first_size(board: Board) -> tuple[int, int]:
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    width = int(desktop_width * _DESKTOP_SHARE)
    height = min(_LARGEST_SCREEN_HEIGHT, int(desktop_height * _DESKTOP_SHARE) - _LEGEND_HEIGHT)
    scale = max(1, min(width // board.width, height // board.height))
    return max(board.width * scale, _LEGEND_WIDTH), board.height * scale + _LEGEND_HEIGHT
