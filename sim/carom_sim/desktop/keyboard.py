"""The PC's keys, as the board's buttons and as commands to the simulator."""

from enum import Enum, auto

import pygame

from carom_sim.gesture import Gesture


class Command(Enum):
    PAUSE = auto()
    STEP = auto()
    RESTART = auto()
    OVERLAY = auto()
    SCREENSHOT = auto()
    GIF = auto()
    MUTE = auto()
    QUIT = auto()


_BUTTON_BY_KEY = {
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
    pygame.K_z: "A",
    pygame.K_a: "A",
    pygame.K_SPACE: "A",
    pygame.K_x: "B",
    pygame.K_b: "B",
    pygame.K_RETURN: "MENU",
    pygame.K_KP_ENTER: "MENU",
    pygame.K_s: "SELECT",
}
# Those that lose a game or write a file are away from the letters, where a thumb may slip.
_COMMAND_BY_KEY = {
    pygame.K_p: Command.PAUSE,
    pygame.K_n: Command.STEP,
    pygame.K_o: Command.OVERLAY,
    pygame.K_m: Command.MUTE,
    pygame.K_F2: Command.SCREENSHOT,
    pygame.K_F3: Command.GIF,
    pygame.K_F5: Command.RESTART,
    pygame.K_ESCAPE: Command.QUIT,
}
_REPEAT_DELAY_MS = 400
_REPEAT_INTERVAL_MS = 80


class Keyboard:
    def __init__(self) -> None:
        pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS)
        # Otherwise a held key may open an input method's list of accents.
        pygame.key.stop_text_input()
        self._down: set[int] = set()
        self._tapped: set[int] = set()

    def handle(self, event: pygame.Event) -> Command | None:
        if event.type == pygame.KEYUP:
            self._down.discard(event.key)
        elif event.type == pygame.KEYDOWN:
            command = _COMMAND_BY_KEY.get(event.key)
            if event.key not in self._down or command is Command.STEP:  # Only stepping repeats.
                self._down.add(event.key)
                self._tapped.add(event.key)
                return command
        return None

    def take(self) -> Gesture:
        """The buttons to hold for the next frame. A tap shorter than a frame still counts."""
        keys, self._tapped = self._down | self._tapped, set()
        return Gesture(frozenset(_BUTTON_BY_KEY[key] for key in keys if key in _BUTTON_BY_KEY))
