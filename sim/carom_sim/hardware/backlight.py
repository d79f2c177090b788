"""The light behind the screen, without which its pixels cannot be seen."""

from PIL import Image

from carom_sim.hardware.boards import Board
from carom_sim.hardware.circuit import Circuit

# A PC's monitor gives light in proportion to a pixel's value raised to this power.
_GAMMA = 2.2


class Backlight:
    """It follows its pin. A screen that has no pin for it is always lit."""

    def __init__(self, board: Board, circuit: Circuit) -> None:
        self._circuit = circuit
        self._pin = board.panel.backlight and board.chip_pin(board.panel.backlight)
        self._is_built_in = board.panel.built_in
        self.reset()

    def reset(self) -> None:
        """The firmware lights a built-in screen before any program runs."""
        if self._pin and self._is_built_in:
            self._circuit.pulse(self._pin, 1)

    def shine_through(self, picture: Image.Image) -> Image.Image:
        level = self._circuit.mean_level(self._pin) if self._pin else 1
        if level == 1:
            return picture
        gain = level ** (1 / _GAMMA)
        return picture.point([round(value * gain) for value in range(256)] * 3)
