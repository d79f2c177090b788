"""Game controllers, which may be plugged in and pulled out at any time."""

import math
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from carom_sim.gesture import CENTRE, Axes, Gesture, hand_axes

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_START: "MENU",
    pygame.CONTROLLER_BUTTON_BACK: "SELECT",
}
_FULL_LEAN = 32767
# A stick at rest is never quite at its centre.
_DEAD_ZONE = 0.2


@dataclass
class _Pad:
    handle: controller.Controller  # SDL sends a controller's events only while it is open.
    down: set[str] = field(default_factory=set)
    leans: dict[int, float] = field(default_factory=dict)

    def axes(self, across: int, down: int) -> Axes:
        x, y = self.leans.get(across, 0), self.leans.get(down, 0)
        lean = math.hypot(x, y)
        if lean <= _DEAD_ZONE:
            return CENTRE
        gain = (lean - _DEAD_ZONE) / (1 - _DEAD_ZONE) / lean
        return hand_axes(x * gain, y * gain)


class Controllers:
    """All of them as one: the left stick is the board's stick, and the right one tilts it."""

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        self._tapped: set[str] = set()
        # SDL announces the controllers that are there already, too.
        with suppress(RuntimeError):
            controller.init()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(RuntimeError):  # It has gone again, or may not be opened.
                handle = controller.Controller(event.device_index)
                self._pads.setdefault(handle.as_joystick().get_instance_id(), _Pad(handle))
        elif pad := self._pads.get(getattr(event, "instance_id", -1)):
            if event.type == pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id).handle.quit()
            elif event.type == pygame.CONTROLLERAXISMOTION:
                pad.leans[event.axis] = event.value / _FULL_LEAN
            elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
                pad.down.add(_BUTTONS[event.button])
                self._tapped.add(_BUTTONS[event.button])
            elif event.type == pygame.CONTROLLERBUTTONUP and event.button in _BUTTONS:
                pad.down.discard(_BUTTONS[event.button])

    def take(self) -> Gesture:
        """The gesture for the next frame. A tap shorter than a frame still counts."""
        gesture, self._tapped = Gesture(frozenset(self._tapped)), set()
        for pad in self._pads.values():
            gesture |= Gesture(
                frozenset(pad.down),
                tilt=pad.axes(pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY),
                stick=pad.axes(pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY),
            )
        return gesture
