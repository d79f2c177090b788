"""The I2C and SPI buses, and the serial port."""

import errno
from enum import Enum

from carom_sim.hardware.accelerometer import Accelerometer
from carom_sim.hardware.chips import gpio_number
from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.parts import current_hardware

from ._arguments import buffer_of, integer, within
from ._pins import Peripheral, Pin, free_pin, is_in_use, pin_named
from ._port import Port, send

__all__ = ["I2C", "SPI", "UART"]

_hardware = current_hardware.get()
_board = _hardware.board

# An RP chip has two of each bus, and its pins repeat in a pattern. For each kind: the run of pins
# that go to one unit, the pattern's length, and each signal's place in it.
_RP_PATTERNS = {"I2C": (2, 2, (1, 0)), "SPI": (8, 4, (2, 3, 0))}


def _rp_unit(kind: str, *pins: Pin | None) -> tuple[str, int] | None:
    """The free peripheral that reaches these pins, on chips where that is modelled."""
    if not _board.chip.is_rp:
        return None
    run, period, places = _RP_PATTERNS[kind]
    units = set()
    for pin, place in zip(pins, places, strict=True):
        if pin is not None:
            number = gpio_number(pin._id)
            if number is None or number % period != place:
                raise ValueError("Invalid pins")
            units.add((kind, number // run % 2))
    if len(units) > 1:
        raise ValueError("Invalid pins")
    if is_in_use(unit := units.pop()):
        raise ValueError(f"{kind} peripheral in use")
    return unit


def _part(buffer: object, start: int, end: int | None, *, writable: bool = False) -> memoryview:
    return buffer_of(buffer, writable=writable)[start:end].cast("B")


class _Bus(Peripheral):
    _locked = False

    def try_lock(self) -> bool:
        self._check()
        _hardware.clock.work(POLL_US)
        was_locked, self._locked = self._locked, True
        return not was_locked

    def unlock(self) -> None:
        self._check()
        self._locked = False

    def _check_lock(self) -> None:
        self._check()
        if not self._locked:
            raise RuntimeError("Function requires lock")


class I2C(_Bus):
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255) -> None:
        pins = free_pin(scl, "scl"), free_pin(sda, "sda")
        integer(frequency, "frequency")
        unit = _rp_unit("I2C", *pins)
        if not set(pins) <= set(map(pin_named, _board.pulled_up)):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        if pins != (pin_named("SCL"), pin_named("SDA")):
            raise ValueError("Invalid pins")
        self._hold(*pins, unit)

    def scan(self) -> list[int]:
        self._check_lock()
        address = _board.accelerometer_address
        return [] if address is None else [address]

    def probe(self, address: int, /) -> bool:
        return address in self.scan()

    def writeto(
        self, address: int, buffer: object, *, start: int = 0, end: int | None = None
    ) -> None:
        self._target(address).write(_part(buffer, start, end).tobytes())

    def readfrom_into(
        self, address: int, buffer: object, *, start: int = 0, end: int | None = None
    ) -> None:
        view = _part(buffer, start, end, writable=True)
        if not view:
            raise ValueError("buffer length must be >= 1")
        view[:] = self._target(address).read(len(view))

    def writeto_then_readfrom(
        self,
        address: int,
        out_buffer: object,
        in_buffer: object,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        I2C.writeto(self, address, out_buffer, start=out_start, end=out_end)
        I2C.readfrom_into(self, address, in_buffer, start=in_start, end=in_end)

    def _target(self, address: int) -> Accelerometer:
        if not self.probe(integer(address, "address")):
            raise OSError(errno.ENODEV, "No such device")
        return _hardware.accelerometer


class SPI(_Bus):
    """Nothing answers on it, so reads give zeros. Only a FourWire on it reaches the screen."""

    def __init__(
        self,
        clock: Pin,
        MOSI: Pin | None = None,  # noqa: N803
        MISO: Pin | None = None,  # noqa: N803
        half_duplex: bool = False,
    ) -> None:
        self._clock = free_pin(clock, "clock")
        self._mosi = None if MOSI is None else free_pin(MOSI, "mosi")
        self._miso = None if MISO is None else free_pin(MISO, "miso")
        if MOSI is None and MISO is None:
            raise ValueError("Must provide MISO or MOSI pin")
        if half_duplex:
            raise NotImplementedError("half_duplex")
        self._hold(clock, MOSI, MISO, _rp_unit("SPI", clock, MOSI, MISO))
        self._frequency = 250_000

    @property
    def frequency(self) -> int:
        self._check()
        return self._frequency

    def configure(
        self, *, baudrate: int = 100_000, polarity: int = 0, phase: int = 0, bits: int = 8
    ) -> None:
        self._check_lock()
        within(polarity, 0, 1, "polarity")
        within(phase, 0, 1, "phase")
        within(bits, 8, 9, "bits")
        self._frequency = integer(baudrate, "baudrate")

    def write(self, buffer: object, *, start: int = 0, end: int | None = None) -> None:
        self._check_lock()
        _part(buffer, start, end)
        if self._mosi is None:
            raise ValueError("No mosi pin")

    def readinto(
        self, buffer: object, *, start: int = 0, end: int | None = None, write_value: int = 0
    ) -> None:
        self._check_lock()
        view = _part(buffer, start, end, writable=True)
        if self._miso is None:
            raise ValueError("No miso pin")
        view[:] = bytes(len(view))

    def write_readinto(
        self,
        out_buffer: object,
        in_buffer: object,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        if len(_part(out_buffer, out_start, out_end)) != len(_part(in_buffer, in_start, in_end)):
            raise ValueError("buffer slices must be of equal length")
        SPI.write(self, out_buffer, start=out_start, end=out_end)
        SPI.readinto(self, in_buffer, start=in_start, end=in_end)


class UART(Port):
    """Nothing is wired to it. Any free pins are accepted."""

    Parity = Enum("Parity", "ODD EVEN")
    baudrate = 9600

    def __init__(
        self,
        tx: Pin | None = None,
        rx: Pin | None = None,
        *,
        baudrate: int = 9600,
        bits: int = 8,
        parity: Enum | None = None,
        stop: int = 1,
        timeout: float = 1,
        receiver_buffer_size: int = 64,
    ) -> None:
        if tx is None and rx is None:
            raise ValueError("tx and rx cannot both be None")
        within(bits, 5, 9, "bits")
        within(stop, 1, 2, "stop")
        if not 0 <= timeout <= 100:
            raise ValueError("timeout must be 0-100")
        self._tx, self.baudrate, self.timeout = tx, integer(baudrate, "baudrate"), timeout
        self._hold(*[free_pin(pin) for pin in (tx, rx) if pin is not None])

    def write(self, buffer: object, size: int | None = None, /) -> int:
        self._check()
        if self._tx is None:
            raise ValueError("No tx pin")
        return send("uart", buffer_of(buffer)[:size])
