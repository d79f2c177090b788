"""The microcontrollers: what each one's pins can do, and how its flash is written."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chip:
    name: str
    megahertz: int
    nvm_bytes: int
    analog_pins: frozenset[str]
    dac_pins: frozenset[str] = frozenset()
    pins_without_timer: frozenset[str] = frozenset()
    # The pins that can be the I2S bit clock, word select and data. Empty if any pin will do.
    i2s_pins: tuple[tuple[str, ...], ...] = ()

    @property
    def is_rp(self) -> bool:
        """Whether it is an RP2040 or an RP2350. The simulator treats their peripherals alike."""
        return self.name.startswith("rp")

    def can_pwm(self, pin: str) -> bool:
        return pin not in self.pins_without_timer and not pin.startswith("CYW")


def gpio_number(pin: str) -> int | None:
    """The number in a name such as GPIO7, or None for a pin with another kind of name."""
    return int(pin.removeprefix("GPIO")) if pin.startswith("GPIO") else None


def pwm_slice(pin: str) -> int | None:
    """Which of an RP chip's eight timers drives this pin."""
    number = gpio_number(pin)
    return None if number is None else number // 2 % 8


SAMD51 = Chip(
    name="samd51j19",
    megahertz=120,
    nvm_bytes=8192,
    analog_pins=frozenset(
        [f"PA{number:02}" for number in range(2, 12)] + [f"PB{number:02}" for number in range(10)]
    ),
    dac_pins=frozenset(("PA02", "PA05")),
    pins_without_timer=frozenset(("PA02", "PA03", "PA27", "PB04", "PB05", "PB06", "PB07")),
    i2s_pins=(("PA10", "PB16"), ("PA09", "PA20"), ("PA11", "PA21")),
)

_RP_ANALOG_PINS = frozenset(f"GPIO{number}" for number in range(26, 30))
RP2040 = Chip(name="rp2040", megahertz=125, nvm_bytes=4096, analog_pins=_RP_ANALOG_PINS)
RP2350 = Chip(name="rp2350", megahertz=150, nvm_bytes=4096, analog_pins=_RP_ANALOG_PINS)
