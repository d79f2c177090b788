"""The window, the speaker and the player's hands, opened and closed together."""

from typing import Self

import pygame

from carom_sim.desktop.controllers import Controllers
from carom_sim.desktop.keyboard import Command, Keyboard
from carom_sim.desktop.mouse import Mouse
from carom_sim.desktop.speaker import Speaker
from carom_sim.desktop.window import Window
from carom_sim.gesture import Gesture
from carom_sim.hardware.boards import Board


class Frontend:
    """Raises NoWindowError on a PC that cannot show a window."""

    def __init__(self, board: Board) -> None:
        self.window = Window(board)
        self.speaker = Speaker()
        self._keyboard = Keyboard()
        self._controllers = Controllers()
        self._mouse = Mouse()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pygame.quit()

    def idle(self) -> None:
        """Fall silent and keep the window responding. Events wait for the next `poll`."""
        self.speaker.hush()
        pygame.event.pump()

    def poll(self) -> tuple[Gesture, list[Command]]:
        """What the player is doing to the board, and has asked for since the last call."""
        commands = []
        for event in pygame.event.get():
            self._controllers.handle(event)
            self._mouse.handle(event)
            command = Command.QUIT if event.type == pygame.QUIT else self._keyboard.handle(event)
            if command is not None:
                commands.append(command)
        gesture = self._keyboard.take() | self._controllers.take()
        return gesture | self._mouse.take(self.window.screen_place), commands
