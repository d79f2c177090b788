"""The window's colours and lettering."""

from functools import lru_cache

import pygame

Color = tuple[int, int, int]

BACKGROUND = (32, 34, 40)
KEY = (70, 74, 86)
ACTIVE = (40, 130, 220)
BRIGHT = (245, 245, 245)
DIM = (175, 180, 190)
IN_TIME = (80, 230, 120)
WARNING = (255, 105, 90)

_TEXT_SIZE = 20
_KEPT_TEXTS = 128


class Lettering:
    """Keeps what it has rendered lately, since most text is the same in every frame."""

    def __init__(self) -> None:
        pygame.font.init()
        self._font = pygame.font.Font(None, _TEXT_SIZE)
        self.render = lru_cache(_KEPT_TEXTS)(self._render)

    def _render(self, text: str, color: Color, wrap_width: int = 0) -> pygame.Surface:
        # SDL refuses a NUL, and the stray surrogates of a file name that is not UTF-8.
        text = text.replace("\0", "?").encode(errors="replace").decode()
        return self._font.render(text, True, color, wraplength=wrap_width)
