"""The amplifier and speaker. Samples are made on demand, as far as the clock has got."""

from array import array
from collections.abc import Callable

from carom_sim.hardware.boards import Board
from carom_sim.hardware.circuit import Circuit
from carom_sim.hardware.clock import Clock
from carom_sim.hardware.listener import AUDIO_RATE, Listener

# Takes a count and returns that many samples, signed 16-bit at AUDIO_RATE, or fewer at its end.
Signal = Callable[[int], list[int]]


class Speaker:
    """Call `catch_up` before any change to what is heard, so that it falls on the right sample."""

    def __init__(self, board: Board, circuit: Circuit, clock: Clock) -> None:
        self.listener = Listener()
        self._circuit = circuit
        self._clock = clock
        amplifier = board.amplifier
        self._inputs = tuple(map(board.chip_pin, amplifier.inputs)) if amplifier else ()
        self.enable_pin = amplifier and amplifier.enable and board.chip_pin(amplifier.enable)
        self._signals: dict[tuple[str, ...], Signal] = {}
        self._played = self._due()
        self._frame = 0
        self._samples = array("h")
        self._unheard: list[int] = []

    def connect(self, pins: tuple[str, ...], signal: Signal) -> None:
        """Put a signal on some pins. It runs even if they do not lead to the amplifier."""
        self.catch_up()
        self._signals[pins] = signal

    def disconnect(self, pins: tuple[str, ...]) -> None:
        self.catch_up()
        self._signals.pop(pins, None)

    def reset(self) -> None:
        self.catch_up()
        self._signals.clear()

    def catch_up(self) -> None:
        self.play()
        self._tell_listener()
        self.listener.interrupt()

    def play(self) -> None:
        """Make the samples that are due. If the sound is about to change, call `catch_up`."""
        count = self._due() - self._played
        if count <= 0:
            return
        self._played += count
        outputs = {pins: signal(count) for pins, signal in self._signals.items()}
        enabled = not self.enable_pin or self._circuit.is_high(self.enable_pin)
        samples = outputs.get(self._inputs, []) if enabled else []
        self._unheard += samples
        self._samples.extend(samples)
        if len(samples) < count:
            self._tell_listener()
            self.listener.hear(self._frame, [0])
            self._samples.frombytes(bytes(self._samples.itemsize * (count - len(samples))))

    def end_frame(self) -> bytes:
        """The sound of the frame that has just ended."""
        self.play()
        self._tell_listener()
        self._frame += 1
        samples, self._samples = self._samples, array("h")
        return samples.tobytes()

    def _tell_listener(self) -> None:
        """Call this as late as possible: the listener needs many samples to measure a pitch."""
        if self._unheard:
            self.listener.hear(self._frame, self._unheard)
            self._unheard = []

    def _due(self) -> int:
        return self._clock.uptime_us * AUDIO_RATE // 1_000_000
