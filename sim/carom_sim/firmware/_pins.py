"""Pins, who holds them, and the life of the objects that do."""

from collections.abc import Hashable
from functools import cache
from typing import Self

from carom_sim.hardware.chips import pwm_slice
from carom_sim.hardware.parts import current_hardware

from ._arguments import of_type

_hardware = current_hardware.get()
_board = _hardware.board

# Pins and the chip's own peripherals, such as ("SPI", 0), that something holds.
_in_use: set[Hashable] = set()


class Native:
    """Like a type written in C, it takes no new attributes; a subclass on the drive does."""

    def __setattr__(self, name: str, value: object) -> None:
        kind = type(self)
        if name[0] != "_" and kind.__module__.startswith("firmware.") and not hasattr(kind, name):
            raise AttributeError(f"can't set attribute '{name}'")
        super().__setattr__(name, value)


class Pin(Native):
    def __init__(self, chip_name: str) -> None:
        self._id = chip_name
        names = [name for name, pin in _board.pin_names.items() if pin == chip_name]
        self._name = names[0] if names else chip_name
        self._module = "board" if names else "microcontroller.pin"

    def __repr__(self) -> str:
        return f"{self._module}.{self._name}"


_pin = cache(Pin)


def pin_named(name: str) -> Pin:
    return _pin(_board.chip_pin(name))


def free_pin(value: object, argument: str = "pin") -> Pin:
    pin = of_type(value, Pin, argument)
    if pin in _in_use:
        raise ValueError(f"{pin._name} in use")
    return pin


def is_in_use(part: Hashable) -> bool:
    return part in _in_use


class Peripheral(Native):
    """Holds its pins until `deinit`. As on a board, dropping the object does not free them."""

    _held: tuple[Hashable, ...] = ()
    _deinited = False

    def deinit(self) -> None:
        if not self._deinited:
            self._shut_down()
            self._deinited = True
            _in_use.difference_update(self._held)

    def __enter__(self) -> Self:
        self._check()
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()

    def _hold(self, *parts: Hashable) -> None:
        self._held = tuple(part for part in parts if part is not None)
        _in_use.update(self._held)

    def _check(self) -> None:
        if self._deinited:
            raise ValueError(
                "Object has been deinitialized and can no longer be used. Create a new object."
            )

    def _shut_down(self) -> None:
        for pin in self._held:
            if isinstance(pin, Pin):
                set_pin(pin, None)


def set_pin(pin: Pin, high: bool | None, *, pull_up: bool = False) -> None:
    """Drive the pin, or with None make it an input."""
    if pin._id == _hardware.speaker.enable_pin:
        _hardware.speaker.catch_up()
    if high is None:
        _hardware.circuit.let_go(pin._id, pull_up=pull_up)
    else:
        _hardware.circuit.drive(pin._id, high)


def _built_in_screen() -> Peripheral | None:
    panel = _board.panel
    if not panel.built_in:
        return None
    screen = Peripheral()
    # A bus that the `board` module shares with the screen holds its own pins.
    shared = (panel.clock, panel.data) if panel.shares_bus else ()
    screen._hold(*(pin_named(name) for name in panel.pins if name not in shared))
    return screen


built_in_screen = _built_in_screen()
# What `displayio.release_displays` frees.
display_parts = [built_in_screen] if built_in_screen else []


def release_display_parts() -> None:
    while display_parts:
        display_parts.pop().deinit()


def backlight_timer() -> int | None:
    """The RP chip's PWM timer that dims the built-in screen, until the screen is released."""
    backlight = _board.panel.backlight
    if backlight is None or built_in_screen not in display_parts:
        return None
    return pwm_slice(backlight)
