"""DMA that a timer paces, which is how a PicoSystem plays sound."""

from rp2040py.peripherals import dma

_PWM = range(0x4005_0000, 0x4005_4000)
_TIMERS = range(dma.TREQ.TIMER0, dma.TREQ.TIMER3 + 1)


class SoundChannel(dma.RPDMAChannel):
    """Takes the right time over a block of samples, and skips them, as nothing listens."""

    _playing_since: float | None = None
    _sample_nanos = 0.0

    def schedule_transfer(self) -> None:
        self._catch_up()
        if self._treq_value not in _TIMERS or self._write_addr not in _PWM:
            super().schedule_transfer()
            return
        # rp2040py's own `get_timer` has this fraction upside down.
        timer = self.dma.read_uint32(dma.TIMER0 + 4 * _TIMERS.index(self._treq_value))
        samples, cycles = divmod(timer, 1 << 16)
        if samples:
            self._sample_nanos = 1e9 * cycles / samples / self.rp2040.clk_sys
            self._playing_since = self.rp2040.clock.nanos
            self.transfer_alarm.schedule(self._trans_count * self._sample_nanos)

    def transfer(self) -> None:
        if self._playing_since is not None:
            self._playing_since = None
            self._skip(self._trans_count - 1)
        super().transfer()

    def write_uint32(self, offset: int, value: int) -> None:
        if offset in dma.CTRL_REGS:
            self._catch_up()  # This may be a pause.
        super().write_uint32(offset, value)

    def abort(self) -> None:
        self._catch_up()
        super().abort()

    def _catch_up(self) -> None:
        if self._playing_since is not None:
            played = int((self.rp2040.clock.nanos - self._playing_since) / self._sample_nanos)
            self._playing_since = None
            self._skip(min(played, self._trans_count - 1))

    def _skip(self, samples: int) -> None:
        self._trans_count -= samples
        if self._ctrl & dma.INCR_READ:
            self._read_addr += samples * self._data_size
