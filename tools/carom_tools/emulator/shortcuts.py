"""Quicker stand-ins for the parts of rp2040py that CircuitPython leans on.

These are hot paths, run millions of times in a second of chip time. They leave that time as it was.
"""

from collections.abc import Callable

from rp2040py import sio
from rp2040py.peripherals import dma
from rp2040py.peripherals.pio import RPPIO
from rp2040py.rp2040 import RP2040

from carom_tools.emulator.sound import SoundChannel

_SIGN = 0x8000_0000
_READY, _READY_AND_DIRTY = 0b01, 0b11
_SPI0_DATA = 0x4003_C008
_RAM = 0x2000_0000
_PIO_KEYS = (0x50200, 0x50300)  # in rp2040py's table of peripherals
_PIO_PROGRAM = range(0x48, 0xC8)


class QuickDivider(sio.RPSIO):
    """Serves the hardware divider first. displayio divides several times for each pixel."""

    def read_uint32(self, offset: int) -> int | float:
        if offset == sio.DIV_CSR:
            return self.div_csr
        if offset == sio.DIV_REMAINDER:
            return self.div_remainder
        if offset == sio.DIV_QUOTIENT:
            self.div_csr &= _READY
            return self.div_quotient
        return super().read_uint32(offset)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == sio.DIV_SDIVIDEND or offset == sio.DIV_UDIVIDEND:
            self.div_dividend = value
        elif offset == sio.DIV_SDIVISOR or offset == sio.DIV_UDIVISOR:
            self.div_divisor = value
        else:
            super().write_uint32(offset, value)
            return
        dividend, divisor = self.div_dividend, self.div_divisor
        if 0 <= dividend < _SIGN and 0 < divisor < _SIGN:
            self.div_quotient = dividend // divisor
            self.div_remainder = dividend % divisor
            self.div_csr = _READY_AND_DIRTY
        else:
            self.update_hardware_divider(signed=offset >= sio.DIV_SDIVIDEND)


class BulkDMA(dma.RPDMA):
    """Hands a write to SPI0 over in one piece, and stays busy for its time on the wire."""

    def __init__(self, mcu: RP2040, send: Callable[[bytes], float]) -> None:
        """`send` takes the bytes and returns how many nanoseconds they take."""
        super().__init__(mcu, "DMA")
        self.channels = [SoundChannel(self, mcu, channel.index) for channel in self.channels]
        self._send = send
        self._busy: list[dma.RPDMAChannel] = []
        self._done = mcu.clock.create_alarm(self._finish)
        self._polled = {
            index * 0x40 + offset: channel
            for index, channel in enumerate(self.channels)
            for offset in dma.CTRL_REGS
        }

    def read_uint32(self, offset: int) -> int:
        channel = self._polled.get(offset)
        return channel._ctrl if channel else super().read_uint32(offset)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == dma.MULTI_CHAN_TRIGGER:
            started = [channel for channel in self.channels if value >> channel.index & 1]
            started.sort(key=lambda channel: channel._read_addr)
            if len(started) == 2 and _is_spi_write(*started):
                self._start(*started)
                return
        super().write_uint32(offset, value)

    def _start(self, sender: dma.RPDMAChannel, receiver: dma.RPDMAChannel) -> None:
        start = sender._read_addr - _RAM
        data = bytes(self.rp2040.sram[start : start + sender._trans_count_reload])
        self._done.schedule(self._send(data))
        self._busy = [sender, receiver]
        for channel in self._busy:
            channel._ctrl |= dma.BUSY
            channel._treq_value = -1  # Deaf to the SPI's requests until it is next set up.

    def _finish(self) -> None:
        for channel in self._busy:
            channel._ctrl &= ~dma.BUSY
            self.int_raw |= 1 << channel.index
        self.check_interrupts()


def _is_spi_write(sender: dma.RPDMAChannel, receiver: dma.RPDMAChannel) -> bool:
    return (
        sender._write_addr == receiver._read_addr == _SPI0_DATA
        and sender._read_addr >= _RAM
        and sender._data_size == 1
        and bool(sender._ctrl & dma.INCR_READ)
        and not receiver._ctrl & dma.INCR_WRITE
    )


class _IdlePIO:
    """Stands before a PIO block, and calls `wake` when a program is first loaded."""

    def __init__(self, pio: RPPIO, wake: Callable[[], None]) -> None:
        self._pio = pio
        self._wake = wake
        self.read_uint32 = pio.read_uint32
        self.write_uint32 = pio.write_uint32
        self.reset = pio.reset

    def write_uint32_atomic(self, offset: int, value: int, atomic_type: int) -> None:
        if offset in _PIO_PROGRAM:
            self._wake()
        self._pio.write_uint32_atomic(offset, value, atomic_type)


def rest_pios(mcu: RP2040) -> Callable[[], None]:
    """Spare each instruction a look at the PIOs until one is used. Returns what ends the rest."""
    pios = tuple(mcu.pio)

    def wake() -> None:
        mcu.pio[:] = pios
        mcu.peripherals.update(zip(_PIO_KEYS, pios, strict=True))

    for key, pio in zip(_PIO_KEYS, pios, strict=True):
        mcu.peripherals[key] = _IdlePIO(pio, wake)
    mcu.pio.clear()
    return wake


def silence_pwm(mcu: RP2040) -> None:
    """Stop working out each edge of the backlight, LED and speaker signals, which nothing reads."""
    for channel in mcu.pwm.channels:
        channel.alarm_a.enable = channel.alarm_b.enable = channel.alarm_bottom.enable = False


def bind_memory_access(mcu: RP2040) -> None:
    """The native core looks these up at every access. Found ready bound, they cost far less."""
    for access in ("read", "write"):
        for bits in (8, 16, 32):
            name = f"{access}_uint{bits}"
            setattr(mcu, name, getattr(mcu, name))
