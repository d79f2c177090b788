"""synthio's values that change by themselves, once for each block of samples."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import Any, ClassVar

from ._arguments import buffer_of, of_type
from ._audio import speaker
from ._pins import Native

LONGEST_WAVEFORM = 16_384
_TRIANGLE = (0, 32_767, 0, -32_767)
_ALMOST_ONE = 32_767 / 32_768

Check = Callable[[Any, str], object]


def waveform_of(value: object, name: str = "waveform") -> memoryview | None:
    if value is None:
        return None
    view = buffer_of(value)
    if view.format != "h":
        raise ValueError(f"{name} must be array of type 'h'")
    if not 2 <= len(view) <= LONGEST_WAVEFORM:
        raise ValueError(f"{name} length must be 2-{LONGEST_WAVEFORM}")
    return view


class Settings(Native):
    """An object whose attributes shape a sound while it plays. `_CHECKS` names them."""

    _CHECKS: ClassVar[dict[str, Check]] = {}

    def __setattr__(self, name: str, value: object) -> None:
        if name not in self._CHECKS:
            super().__setattr__(name, value)
            return
        self._CHECKS[name](value, name)
        speaker.play()
        vars(self)[name] = value


class Block(Settings):
    # All blocks share one clock, so that each moves once however many notes use it.
    _ticks: ClassVar[int] = 0
    _tick_seconds: ClassVar[float] = 0
    _last_tick = -1
    _value = 0.0

    @property
    def value(self) -> float:
        speaker.play()
        return self._value

    def _next(self, seconds: float) -> float:
        raise NotImplementedError


BlockInput = Block | float | None


def block_input(value: object, name: str) -> None:
    if not isinstance(value, Block | int | float | None):
        raise TypeError(f"{name} must be of type BlockInput, not {type(value).__name__}")


def tick(seconds: float) -> None:
    Block._ticks += 1
    Block._tick_seconds = seconds


def current(source: BlockInput, low: float = -1e38, high: float = 1e38) -> float:
    """What a number or a block gives for this tick, held to a range."""
    if isinstance(source, Block):
        if source._last_tick != Block._ticks:
            source._last_tick = Block._ticks
            source._value = source._next(Block._tick_seconds)
        source = source._value
    return max(low, min(source or 0, high))


@dataclass(eq=False)
class LFO(Block):
    waveform: object = None
    _: KW_ONLY
    rate: BlockInput = 1.0
    scale: BlockInput = 1.0
    offset: BlockInput = 0.0
    phase_offset: BlockInput = 0.0
    once: bool = False
    interpolate: bool = True

    _CHECKS: ClassVar[dict[str, Check]] = {
        "waveform": waveform_of,
        **dict.fromkeys(("rate", "scale", "offset", "phase_offset"), block_input),
    }

    def __post_init__(self) -> None:
        self._phase = 0.0
        self._value = self._next(0)

    @property
    def phase(self) -> float:
        speaker.play()
        return self._phase

    def retrigger(self) -> None:
        speaker.play()
        self._phase = 0.0

    def _next(self, seconds: float) -> float:
        shift = current(self.phase_offset)
        phase = self._phase + shift + current(self.rate) * seconds
        phase = max(0, min(phase, _ALMOST_ONE)) if self.once else phase % 1
        self._phase = phase - shift
        wave = waveform_of(self.waveform) or _TRIANGLE
        whole, part = divmod(phase * (len(wave) - bool(self.once)), 1)
        here, following = (wave[(int(whole) + step) % len(wave)] for step in (0, 1))
        level = here + (following - here) * part if self.interpolate else here
        return level / 32_768 * current(self.scale) + current(self.offset)


_FORMULAS: dict[str, Callable[[float, float, float], float]] = {
    "SUM": lambda a, b, c: a + b + c,
    "ADD_SUB": lambda a, b, c: a + b - c,
    "PRODUCT": lambda a, b, c: a * b * c,
    "MUL_DIV": lambda a, b, c: a * b / c if c else 0,
    "SCALE_OFFSET": lambda a, b, c: a * b + c,
    "OFFSET_SCALE": lambda a, b, c: (a + b) * c,
    "LERP": lambda a, b, c: a + (b - a) * c,
    "CONSTRAINED_LERP": lambda a, b, c: a + (b - a) * max(0, min(c, 1)),
    "DIV_ADD": lambda a, b, c: a / b + c if b else 0,
    "ADD_DIV": lambda a, b, c: (a + b) / c if c else 0,
    "MID": lambda a, b, c: sorted((a, b, c))[1],
    "MAX": max,
    "MIN": min,
    "ABS": lambda a, _b, _c: abs(a),
}


class _Operation(Enum):
    def __call__(self, a: BlockInput, b: BlockInput = 0.0, c: BlockInput = 1.0) -> "Math":
        return Math(self, a, b, c)


MathOperation: Any = _Operation("MathOperation", list(_FORMULAS))  # type: ignore[call-arg]


@dataclass(eq=False)
class Math(Block):
    operation: Enum
    a: BlockInput
    b: BlockInput = 0.0
    c: BlockInput = 1.0

    _CHECKS: ClassVar[dict[str, Check]] = {
        "operation": lambda value, name: of_type(value, MathOperation, name),
        **dict.fromkeys("abc", block_input),
    }

    def _next(self, seconds: float) -> float:
        return float(_FORMULAS[self.operation.name](*map(current, (self.a, self.b, self.c))))
