"""The level on each pin, from what the chip drives and from the switches and parts wired to it."""

from carom_sim.hardware.boards import Board
from carom_sim.hardware.controls import Controls

_FULL_SCALE = 65_535
_FULL_SCALE_VOLTS = 3.3
_BATTERY_VOLTS = 4.0


class Circuit:
    """Pins go by the chip's names for them. A pin that nothing drives or pulls reads low."""

    def __init__(self, board: Board, controls: Controls) -> None:
        self._controls = controls
        self._switches = {board.chip_pin(pin): button for pin, button in board.switches.items()}
        self._stick = [board.chip_pin(pin) for pin in board.stick or ()]
        self._pulled_up = {board.chip_pin(pin) for pin in board.pulled_up}
        self._battery = board.battery and (board.chip_pin(board.battery[0]), board.battery[1])
        self._driven: dict[str, bool] = {}
        self._duties: dict[str, float] = {}
        self._inner_pull_ups: set[str] = set()
        self._clock = self._data = self._latch = ""
        self._shifted_buttons: tuple[str, ...] = ()
        self._bits: list[bool] = []
        if (register := board.shift_register) is not None:
            self._clock, self._data, self._latch = map(
                board.chip_pin, (register.clock, register.data, register.latch)
            )
            self._shifted_buttons = register.buttons

    def drive(self, pin: str, high: bool) -> None:
        rises = high and not self._driven.get(pin)
        # The register follows the buttons while its latch is low, and shifts while it is high.
        if rises and pin == self._latch:
            self._bits = self._button_bits()
        elif rises and pin == self._clock:
            del self._bits[:1]
        self._driven[pin] = high

    def pulse(self, pin: str, duty: float) -> None:
        """Hold the pin high for this share of the time."""
        self._duties[pin] = duty

    def mean_level(self, pin: str) -> float:
        """The share of the time for which the pin is high."""
        return self._duties.get(pin, float(self.is_high(pin)))

    def let_go(self, pin: str, *, pull_up: bool = False) -> None:
        """Stop driving the pin."""
        self._driven.pop(pin, None)
        self._duties.pop(pin, None)
        if pull_up:
            self._inner_pull_ups.add(pin)
        else:
            self._inner_pull_ups.discard(pin)

    def reset(self) -> None:
        self._driven.clear()
        self._duties.clear()
        self._inner_pull_ups.clear()

    def is_high(self, pin: str) -> bool:
        if self._switches.get(pin) in self._controls.held:
            return False
        if pin in self._driven:
            return self._driven[pin]
        if pin == self._data:
            bits = self._bits if self._driven.get(self._latch) else self._button_bits()
            return any(bits[:1])
        if pin in self._stick:
            return self.analog_level(pin) > _FULL_SCALE // 2
        return pin in self._pulled_up or pin in self._inner_pull_ups

    def analog_level(self, pin: str) -> int:
        """The pin's voltage as `analogio` reads it, from 0 to 65535."""
        if pin in self._stick:
            position = self._controls.stick_position()[self._stick.index(pin)]
            return round((position + 1) / 2 * _FULL_SCALE)
        if self._battery and pin == self._battery[0]:
            return round(_BATTERY_VOLTS / self._battery[1] / _FULL_SCALE_VOLTS * _FULL_SCALE)
        return _FULL_SCALE if self.is_high(pin) else 0

    def _button_bits(self) -> list[bool]:
        return [button in self._controls.held for button in self._shifted_buttons]
