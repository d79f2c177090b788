"""The RP2040, wired as in a PicoSystem."""

from collections.abc import Callable

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from carom_tools.emulator.screen import Screen
from carom_tools.emulator.uf2 import FLASH_ADDRESS

_SCREEN_DATA_PIN = 9


class Chip:
    def __init__(
        self, flash: bytes, screen: Screen, on_serial: Callable[[bytes | bytearray], None]
    ) -> None:
        self._simulator = Simulator()
        self._mcu = mcu = self._simulator.rp2040
        mcu.logger = ConsoleLogger(LogLevel.ERROR)
        mcu.load_bootrom(BOOTROM_B1)
        mcu.flash[: len(flash)] = flash
        mcu.core.pc = FLASH_ADDRESS
        USBCDC(mcu.usb_ctrl).on_serial_data = on_serial
        self._pause = mcu.clock.create_alarm(self.pause)
        spi = mcu.spi[0]
        sent = mcu.clock.create_alarm(lambda: spi.complete_transmit(0))

        def transmit(byte: int) -> None:
            is_command = mcu.gpio[_SCREEN_DATA_PIN].value == GPIOPinState.LOW
            screen.receive(bytes([byte]), is_command=is_command)
            sent.schedule(8e9 / spi.clock_frequency)

        spi.on_transmit = transmit

    @property
    def seconds(self) -> float:
        return self._mcu.clock.nanos / 1e9

    def drive_pin(self, number: int, *, high: bool) -> None:
        self._mcu.gpio[number].set_input_value(high)

    def pause(self) -> None:
        self._simulator.stopped = True

    def run_briefly(self, until: float) -> None:
        self._pause.schedule(max(1, (until - self.seconds) * 1e9))
        self._simulator.stopped = False
        execute_batch(self._simulator, 1)
