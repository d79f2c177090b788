"""What the player is doing to a board at one moment."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from carom_sim.device import Device
    from carom_sim.hardware.boards import Board

# Each from -1 to 1; right and down are positive.
Axes = tuple[float, float]
CENTRE: Axes = (0.0, 0.0)

# How far a stick must lean to press the d-pad.
_D_PAD_LEAN = 0.5


@dataclass(frozen=True)
class Gesture:
    buttons: frozenset[str] = frozenset()
    tilt: Axes = CENTRE
    stick: Axes = CENTRE

    def __or__(self, other: Gesture) -> Gesture:
        """The buttons of both, and `other`'s tilt and stick wherever it has moved them."""
        return Gesture(
            self.buttons | other.buttons,
            self.tilt if other.tilt == CENTRE else other.tilt,
            self.stick if other.stick == CENTRE else other.stick,
        )

    def on(self, board: Board) -> Gesture:
        """What `board` feels of it. Where it has no stick, the stick presses the d-pad."""
        tilt = self.tilt if board.has_accelerometer else CENTRE
        if board.has_stick:
            return Gesture(self.buttons, tilt, self.stick)
        x, y = self.stick
        leans = {"LEFT": -x, "RIGHT": x, "UP": -y, "DOWN": y}
        pressed = {button for button, lean in leans.items() if lean >= _D_PAD_LEAN}
        return Gesture(self.buttons | pressed, tilt)

    def apply(self, device: Device) -> None:
        device.hold(self.buttons)
        if device.board.has_accelerometer:
            device.tilt(*self.tilt)
        if device.board.has_stick:
            device.stick(*self.stick)


def hand_axes(x: float, y: float) -> Axes:
    """A position from a mouse or a controller, in range and rounded to keep recordings short."""
    x, y = (round(max(-1.0, min(1.0, value)), 2) + 0.0 for value in (x, y))  # Never -0.0.
    return x, y
