"""Programmable I/O, as far as a program that makes steady pulses on one `set` pin."""

from carom_sim.hardware.pio import Program

from ._arguments import at_least, buffer_of
from ._pins import Peripheral, Pin, free_pin
from ._tone import Tone

__all__ = ["StateMachine"]


class StateMachine(Peripheral):
    def __init__(
        self,
        program: object,
        frequency: int,
        *,
        first_set_pin: Pin | None = None,
        wait_for_txstall: bool = True,
        **others: object,
    ) -> None:
        if others or first_set_pin is None or wait_for_txstall:
            raise NotImplementedError(
                "the simulator models only a StateMachine with first_set_pin, "
                "wait_for_txstall=False and no other option"
            )
        self._program = Program(buffer_of(program).cast("B").cast("H").tolist())
        self._frequency = at_least(frequency, 1, "frequency")
        self._hold(free_pin(first_set_pin, "first_set_pin"))
        self._tone = Tone(first_set_pin._id)
        self._run([])

    def write(self, buffer: object) -> None:
        self._check()
        self._run(buffer_of(buffer).tolist())

    def _run(self, words: list[int]) -> None:
        high, period = self._program.settle(words)
        self._tone.set(round(self._frequency / period), high / period)

    def _shut_down(self) -> None:
        self._tone.close()
