"""One pin as an input or an output."""

from enum import Enum

from carom_sim.hardware.clock import PIN_US
from carom_sim.hardware.parts import current_hardware

from ._pins import Peripheral, Pin, free_pin, set_pin

__all__ = ["DigitalInOut", "Direction", "DriveMode", "Pull"]

_hardware = current_hardware.get()

Direction = Enum("Direction", "INPUT OUTPUT")
DriveMode = Enum("DriveMode", "PUSH_PULL OPEN_DRAIN")
Pull = Enum("Pull", "UP DOWN")


class DigitalInOut(Peripheral):
    def __init__(self, pin: Pin, /) -> None:
        self._pin = free_pin(pin)
        self._hold(pin)
        self._output: bool | None = None
        self._drive_mode = DriveMode.PUSH_PULL
        self._pull: Pull | None = None

    def switch_to_output(
        self, value: bool = False, drive_mode: DriveMode = DriveMode.PUSH_PULL
    ) -> None:
        self._check()
        self._output, self._drive_mode, self._pull = bool(value), drive_mode, None
        self._apply()

    def switch_to_input(self, pull: Pull | None = None) -> None:
        self._check()
        if pull is not None and not isinstance(pull, Pull):
            raise TypeError(f"pull must be of type Pull or None, not {type(pull).__name__}")
        self._output, self._pull = None, pull
        self._apply()

    @property
    def direction(self) -> Direction:
        self._check()
        return Direction.INPUT if self._output is None else Direction.OUTPUT

    @direction.setter
    def direction(self, direction: Direction) -> None:
        if direction is Direction.INPUT:
            self.switch_to_input()
        elif direction is Direction.OUTPUT:
            self.switch_to_output()
        else:
            raise ValueError("Invalid direction")

    @property
    def value(self) -> bool:
        self._check()
        _hardware.clock.work(PIN_US)
        return _hardware.circuit.is_high(self._pin._id)

    @value.setter
    def value(self, value: bool) -> None:
        self._need(Direction.OUTPUT, "Cannot set value when direction is input.")
        self._output = bool(value)
        self._apply()

    @property
    def drive_mode(self) -> DriveMode:
        self._need(Direction.OUTPUT, "Drive mode not used when direction is input.")
        return self._drive_mode

    @drive_mode.setter
    def drive_mode(self, mode: DriveMode) -> None:
        self._need(Direction.OUTPUT, "Drive mode not used when direction is input.")
        self.switch_to_output(bool(self._output), mode)

    @property
    def pull(self) -> Pull | None:
        self._need(Direction.INPUT, "Pull not used when direction is output.")
        return self._pull

    @pull.setter
    def pull(self, pull: Pull | None) -> None:
        self._need(Direction.INPUT, "Pull not used when direction is output.")
        self.switch_to_input(pull)

    def _need(self, direction: Direction, complaint: str) -> None:
        if self.direction is not direction:
            raise AttributeError(complaint)

    def _apply(self) -> None:
        floats = self._output and self._drive_mode is DriveMode.OPEN_DRAIN
        set_pin(self._pin, None if floats else self._output, pull_up=self._pull is Pull.UP)
