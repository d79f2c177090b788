"""The RP2040, wired to the screen as in a PicoSystem and to a PC by USB."""

from collections.abc import Callable
from typing import cast

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.rp2040 import RP2040
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from carom_sim.hardware.screen import Screen
from carom_tools.emulator import shortcuts
from carom_tools.emulator.console import Console
from carom_tools.emulator.hurry import Hurry

_SCREEN_DATA_PIN = 9
_DMA_KEY = 0x50000  # in rp2040py's table of peripherals
_CTRL_D = 4
_USB_CONTROL = 0
# The most chip time that is run in one go. A missed wake-up is noticed only between such runs.
_LONGEST_NANOS = 4_000_000


class _Batch:
    """What rp2040py's inner loop needs. It reads `stopped` at each instruction, hence slots."""

    __slots__ = ("clock", "rp2040", "stopped")

    def __init__(self, mcu: RP2040) -> None:
        self.rp2040 = mcu
        self.clock = mcu.clock
        self.stopped = False


class _Port(BasePeripheral):
    def __init__(self, mcu: RP2040, on_write: Callable[[int], None]) -> None:
        super().__init__(mcu, "port")
        self._on_write = on_write

    def write_uint32(self, offset: int, value: int) -> None:
        self._on_write(value & 0xFF)


class Chip:
    """Each time the serial port opens, the PC sends the Ctrl-D for which `launcher` waits."""

    def __init__(self, flash: bytes, screen: Screen, console: Console, *, hurry: bool) -> None:
        self._mcu = mcu = Simulator().rp2040
        self._screen = screen
        self._console = console
        self._batch = _Batch(mcu)
        self._deadline = mcu.clock.create_alarm(self._pause)
        self._hurry = Hurry(mcu) if hurry else None
        self._must_restart = False
        self._sending = (0.0, 0.0)

        mcu.logger = ConsoleLogger(LogLevel.ERROR, throw_on_error=False)
        mcu.load_bootrom(BOOTROM_B1)
        mcu.flash[: len(flash)] = flash
        mcu.watchdog.on_watchdog_trigger = self._ask_for_restart

        mcu.sio = shortcuts.QuickDivider(mcu)
        mcu.dma = mcu.peripherals[_DMA_KEY] = shortcuts.BulkDMA(mcu, self._send_to_screen)
        shortcuts.silence_pwm(mcu)
        shortcuts.bind_memory_access(mcu)

        spi = mcu.spi[0]
        sent = mcu.clock.create_alarm(lambda: spi.complete_transmit(0))
        spi.on_transmit = lambda word: sent.schedule(self._send_to_screen(bytes([word & 0xFF])))

        serial = USBCDC(mcu.usb_ctrl)
        serial.on_serial_data = self._receive_serial
        serial.on_device_connected = lambda: serial.send_serial_byte(_CTRL_D)
        self._send_packet = cast(Callable[[int, int], None], mcu.usb_ctrl.on_endpoint_read)
        mcu.usb_ctrl.on_endpoint_read = self._answer_read
        self._start()

    @property
    def seconds(self) -> float:
        return self._mcu.clock.nanos / 1e9

    @property
    def memory(self) -> memoryview:
        return memoryview(self._mcu.sram)

    def take_paint_seconds(self) -> float:
        """From the first byte to the last that the screen was sent since the last call."""
        (first, last), self._sending = self._sending, (0.0, 0.0)
        return (last - first) / 1e9

    def attach_port(self, address: int, on_write: Callable[[int], None]) -> None:
        """Have `on_write` called with each byte that is written to `address`."""
        self._mcu.peripherals[address >> 12] = _Port(self._mcu, on_write)

    def drive_pin(self, number: int, *, high: bool) -> None:
        self._mcu.gpio[number].set_input_value(high)

    def run_briefly(self, until: float) -> None:
        """Run for a few of the PC's milliseconds, or to a line's end or the chip time `until`."""
        self._deadline.schedule(max(1, min((until - self.seconds) * 1e9, _LONGEST_NANOS)))
        self._batch.stopped = False
        core = self._mcu.core
        # A real chip wakes when a masked interrupt is pending, but rp2040py would sleep for ever.
        if core.pending_interrupts & core.enabled_interrupts:
            core.waiting = False
        execute_batch(cast(Simulator, self._batch), 1)
        if self._must_restart:
            self._must_restart = False
            self._console.restart()
            self._wake_pios()
            self._mcu.enter_reset(from_watchdog=True)
            self._start()

    def _start(self) -> None:
        self._mcu.leave_reset()
        self._wake_pios = shortcuts.rest_pios(self._mcu)
        if self._hurry:
            self._hurry.begin()

    def _answer_read(self, endpoint: int, size: int) -> None:
        """Once the program runs, the PC sends nothing, like an idle terminal.

        rp2040py would answer each read at once with an empty packet, and serving those would take
        more than half of the chip's time.
        """
        if endpoint == _USB_CONTROL or not self._console.started:
            self._send_packet(endpoint, size)

    def _pause(self) -> None:
        self._batch.stopped = True

    def _ask_for_restart(self) -> None:
        self._must_restart = True
        self._pause()

    def _receive_serial(self, data: bytes | bytearray) -> None:
        self._console.feed(data)
        if self._hurry and self._console.started:
            self._hurry.end()
        if b"\n" in data:
            self._pause()

    def _send_to_screen(self, data: bytes) -> float:
        """Returns the nanoseconds that `data` takes on the wire."""
        is_command = self._mcu.gpio[_SCREEN_DATA_PIN].value == GPIOPinState.LOW
        self._screen.receive(data, is_command=is_command)
        nanos = len(data) * 8e9 / self._mcu.spi[0].clock_frequency
        now = self._mcu.clock.nanos
        self._sending = (self._sending[0] or now, now + nanos)
        return nanos
