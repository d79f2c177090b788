"""Key scanners, reading the simulated wiring.

They scan at the start of each frame, whatever their `interval`, so no press is too short to see.
"""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Self

from carom_sim.clock import POLL_US
from carom_sim.hardware import current_hardware

from .microcontroller import Pin

__all__ = ["Event", "EventQueue", "Keys", "ShiftRegisterKeys"]

_hardware = current_hardware.get()


class Event:
    def __init__(
        self, key_number: int = 0, pressed: bool = True, timestamp: int | None = None
    ) -> None:
        self._key_number = key_number
        self._pressed = bool(pressed)
        self._timestamp = _hardware.clock.ticks_ms if timestamp is None else timestamp

    @property
    def key_number(self) -> int:
        return self._key_number

    @property
    def pressed(self) -> bool:
        return self._pressed

    @property
    def released(self) -> bool:
        return not self._pressed

    @property
    def timestamp(self) -> int:
        return self._timestamp

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Event):
            return NotImplemented
        return (self.key_number, self.pressed) == (other.key_number, other.pressed)

    def __hash__(self) -> int:
        return hash((self.key_number, self.pressed))

    def __repr__(self) -> str:
        return f"<Event: key_number {self.key_number} {'pressed' if self.pressed else 'released'}>"


class EventQueue:
    def __init__(self, max_events: int) -> None:
        self._events: deque[Event] = deque()
        self._max_events = max_events
        self._overflowed = False

    @property
    def overflowed(self) -> bool:
        return self._overflowed

    def get(self) -> Event | None:
        _hardware.clock.work(POLL_US)
        return self._events.popleft() if self._events else None

    def get_into(self, event: Event) -> bool:
        oldest = self.get()
        if oldest is not None:
            vars(event).update(vars(oldest))
        return oldest is not None

    def clear(self) -> None:
        self._events.clear()
        self._overflowed = False

    def __len__(self) -> int:
        return len(self._events)

    def _record(self, event: Event) -> None:
        if len(self._events) < self._max_events:
            self._events.append(event)
        else:
            self._overflowed = True


class _Scanner:
    def __init__(self, read: Callable[[], list[bool]], max_events: int, threshold: int) -> None:
        self._read = read
        self._events: EventQueue | None = EventQueue(max_events)
        self._threshold = threshold
        # A key's count runs from -threshold (up) to threshold (down), and crossing zero is an
        # event. It starts at zero, so a key that is already down gives no press.
        self._counts = [0] * len(read())
        _hardware.at_frame_start.append(self._scan)
        self._scan()

    @property
    def events(self) -> EventQueue:
        if self._events is None:
            raise ValueError(
                "Object has been deinitialized and can no longer be used. Create a new object."
            )
        return self._events

    @property
    def key_count(self) -> int:
        return len(self._counts)

    def reset(self) -> None:
        self._counts = [-self._threshold] * self.key_count
        self._scan()

    def deinit(self) -> None:
        if self._events is not None:
            self._events = None
            _hardware.at_frame_start.remove(self._scan)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()

    def _scan(self) -> None:
        for key_number, pressed in enumerate(self._read()):
            step = 1 if pressed else -1
            if self._counts[key_number] != step * self._threshold:
                self._counts[key_number] += step
                if self._counts[key_number] == 0:
                    self._counts[key_number] = step * self._threshold
                    self.events._record(Event(key_number, pressed))


class Keys(_Scanner):
    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        buttons = [_hardware.board.switches.get(_name(pin)) for pin in pins]

        def read() -> list[bool]:
            # A switch only ever grounds its pin, so code that waits for high sees nothing.
            return [
                not value_when_pressed and button in _hardware.controls.held for button in buttons
            ]

        super().__init__(read, max_events, debounce_threshold)


class ShiftRegisterKeys(_Scanner):
    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin | Sequence[Pin],
        latch: Pin,
        value_to_latch: bool = True,
        key_count: int | Sequence[int],
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        data_pins = data if isinstance(data, Sequence) else [data]
        counts = key_count if isinstance(key_count, Sequence) else [key_count]
        buttons: list[str | None] = []
        for pin, count in zip(data_pins, counts, strict=True):
            wired = _shifted_buttons(clock, pin, latch) if value_to_latch else ()
            buttons += [wired[bit] if bit < len(wired) else None for bit in range(count)]

        def read() -> list[bool]:
            return [
                (button in _hardware.controls.held) == bool(value_when_pressed)
                for button in buttons
            ]

        super().__init__(read, max_events, debounce_threshold)


def _shifted_buttons(clock: Pin, data: Pin, latch: Pin) -> tuple[str | None, ...]:
    pins = (_name(clock), _name(data), _name(latch))
    register = _hardware.board.shift_register
    if register is None or pins != (register.clock, register.data, register.latch):
        return ()
    return register.buttons


def _name(pin: Pin) -> str:
    if not isinstance(pin, Pin):
        raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
    return pin._name
