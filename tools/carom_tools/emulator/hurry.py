"""Booting quickly, by skipping the firmware's waits and its drawing of the console."""

from rp2040py.peripherals.timer import ALARM0, TIMERAWL
from rp2040py.rp2040 import RP2040

_TIMER_KEY = 0x40054  # in rp2040py's table of peripherals
_SP, _PC = 13, 15
_READINGS_OF_A_WAIT = 20
_WAIT_LOOP_NANOS = 100_000
_SKIP_NANOS = 4_000_000


class Hurry:
    """Stands before the timer from `begin` to `end`.

    Time jumps when one loop does nothing but read it. Alarm 0 is held back: it is CircuitPython's
    tick, which would have the console drawn twice over before code.py starts.
    """

    def __init__(self, mcu: RP2040) -> None:
        self._mcu = mcu
        self._tick = mcu.timer.alarms[0]
        self._nudge = mcu.clock.create_alarm(self._wake_core)
        self._reader = (0, 0)
        self._readings = 0
        self._read_at = 0.0
        self.write_uint32 = mcu.timer.write_uint32
        self.reset = mcu.timer.reset

    def begin(self) -> None:
        self._mcu.peripherals[_TIMER_KEY] = self
        self._nudge.schedule(_SKIP_NANOS)

    def end(self) -> None:
        if self._mcu.peripherals[_TIMER_KEY] is self:
            self._mcu.peripherals[_TIMER_KEY] = self._mcu.timer
            self._nudge.cancel()
            if self._tick.armed:
                self._tick.clock_alarm.schedule(0)

    def read_uint32(self, offset: int) -> int:
        core, clock = self._mcu.core, self._mcu.clock
        in_interrupt = core.ipsr != 0
        if offset == TIMERAWL and not in_interrupt:
            reader = (core.registers[_PC], core.registers[_SP])
            looping = reader == self._reader and clock.nanos - self._read_at < _WAIT_LOOP_NANOS
            self._readings = self._readings + 1 if looping else 0
            if self._readings > _READINGS_OF_A_WAIT:
                clock.tick(_SKIP_NANOS)
            self._reader, self._read_at = reader, clock.nanos
        return self._mcu.timer.read_uint32(offset)

    def write_uint32_atomic(self, offset: int, value: int, atomic_type: int) -> None:
        self._mcu.timer.write_uint32_atomic(offset, value, atomic_type)
        if offset == ALARM0:
            self._tick.clock_alarm.cancel()

    def _wake_core(self) -> None:
        """With no tick, nothing else would end a sleep."""
        self._mcu.core.waiting = False
        self._nudge.schedule(_SKIP_NANOS)
