"""Key scanners, reading the simulated wiring.

They scan at the start of each frame, whatever their `interval`, so no press is too short to see.
"""

from collections import deque
from collections.abc import Callable, Sequence

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.parts import current_hardware

from ._arguments import at_least, of_type, within
from ._pins import Native, Peripheral, Pin, free_pin, set_pin

__all__ = ["Event", "EventQueue", "KeyMatrix", "Keys", "ShiftRegisterKeys"]

_hardware = current_hardware.get()
_is_high = _hardware.circuit.is_high


class Event(Native):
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


class EventQueue(Native):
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


class _Scanner(Peripheral):
    def __init__(
        self, pins: list[Pin], key_count: int, interval: float, max_events: int, threshold: int
    ) -> None:
        if interval < 0:
            raise ValueError("interval must be >= 0")
        self._events = EventQueue(at_least(max_events, 1, "max_events"))
        self._threshold = within(threshold, 1, 127, "debounce_threshold")
        self._hold(*map(free_pin, pins))
        # A key's count runs from -threshold (up) to threshold (down), and crossing zero is an
        # event. It starts at zero, so a key that is already down gives no press.
        self._counts = [0] * key_count

    @property
    def events(self) -> EventQueue:
        self._check()
        return self._events

    @property
    def key_count(self) -> int:
        self._check()
        return len(self._counts)

    def reset(self) -> None:
        self._counts = [-self._threshold] * self.key_count
        self._scan()

    def _start(self, read: Callable[[], list[bool]]) -> None:
        self._read = read
        _hardware.at_frame_start.append(self._scan)
        self._scan()

    def _shut_down(self) -> None:
        super()._shut_down()
        _hardware.at_frame_start.remove(self._scan)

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
        inputs = [of_type(pin, Pin, "pin") for pin in pins]
        if len(set(inputs)) < len(pins):
            raise TypeError("row_pins contains duplicate pins")
        super().__init__(inputs, len(inputs), interval, max_events, debounce_threshold)
        for pin in inputs:
            set_pin(pin, None, pull_up=bool(pull and not value_when_pressed))
        self._start(lambda: [_is_high(pin._id) == bool(value_when_pressed) for pin in inputs])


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
        inputs = list(data) if isinstance(data, Sequence) else [data]
        counts = key_count if isinstance(key_count, Sequence) else [key_count]
        if len(counts) != len(inputs):
            raise ValueError(f"key_count length must be {len(inputs)}")
        total = sum(at_least(count, 1, "key_count") for count in counts)
        super().__init__([*inputs, clock, latch], total, interval, max_events, debounce_threshold)
        drive = _hardware.circuit.drive

        def read() -> list[bool]:
            drive(latch._id, bool(value_to_latch))
            rows = []
            for _ in range(max(counts)):
                drive(clock._id, False)
                rows.append([_is_high(pin._id) == bool(value_when_pressed) for pin in inputs])
                drive(clock._id, True)
            drive(latch._id, not value_to_latch)
            return [row[column] for column, count in enumerate(counts) for row in rows[:count]]

        self._start(read)


class KeyMatrix(_Scanner):
    def __init__(self, *_: object, **__: object) -> None:
        raise NotImplementedError(
            "this board has keypad.KeyMatrix, but the simulator does not model it"
        )
