"""The PC's keys as the board's buttons."""

import pygame

from carom_sim.boards import Board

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
}


def legend(board: Board) -> list[tuple[str, str, set[str]]]:
    """What the window shows: a key, what it does, and the buttons that light it up."""
    return [
        ("Arrows", "d-pad", {"UP", "DOWN", "LEFT", "RIGHT"}),
        ("Z", "A", {"A"}),
        ("X", "B", {"B"}),
        ("Enter", board.menu_label, {"MENU"}),
        ("Esc", "quit", set()),
    ]


class Keyboard:
    def __init__(self) -> None:
        self.wants_to_quit = False
        self._down: set[int] = set()

    def poll(self) -> frozenset[str]:
        """The buttons to hold for the next frame. A tap shorter than a frame still counts."""
        tapped = set()
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN:
                self._down.add(event.key)
                tapped.add(event.key)
            elif event.type == pygame.KEYUP:
                self._down.discard(event.key)
            if event.type == pygame.QUIT or pygame.K_ESCAPE in tapped:
                self.wants_to_quit = True
        keys = self._down | tapped
        return frozenset(button for key, button in _BUTTON_BY_KEY.items() if key in keys)
