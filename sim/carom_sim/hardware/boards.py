"""The boards that can be simulated, as data.

A pin is given by any of its names in the `board` module. One that has none there is given by the
chip's name for it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from carom_sim.hardware import board_modules
from carom_sim.hardware.chips import RP2040, RP2350, SAMD51, Chip
from carom_sim.hardware.screen import Area

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "MENU")
# Some boards have one more, which Carom's own games treat as MENU: SELECT, or X beside Y.
ALL_BUTTONS = (*BUTTONS, "SELECT")

# What displayio costs, in processor cycles, fitted to timings on an emulated RP2040: a whole
# screen of 240x240 takes 329 ms, and one moving sprite 0.36 ms at 4x4 and 1.1 ms at 12x12.
_AREA_CYCLES = 26_000
_PIXEL_CYCLES = 650
_PIXEL_BITS = 16
# A call of `FourWire.send`, apart from its time on the wire: 21 us on the same chip.
_SEND_CYCLES = 2_625


@dataclass(frozen=True)
class ShiftRegister:
    """Buttons behind a shift register, where a held button reads high."""

    clock: str
    data: str
    latch: str
    # In the order that they are shifted out.
    buttons: tuple[str, ...]


@dataclass(frozen=True)
class Panel:
    """How the screen is connected."""

    clock: str
    data: str
    command: str
    chip_select: str | None
    reset: str | None
    backlight: str | None
    # The SPI rate that the chip reaches, which can be well below the one asked for.
    megahertz: float
    auto_refresh: bool = True
    # False when the firmware knows nothing of it, and so has no `board.DISPLAY`.
    built_in: bool = True
    # Whether the `board` module offers its bus to other devices too.
    shares_bus: bool = False

    @property
    def pins(self) -> list[str]:
        pins = (self.clock, self.data, self.command, self.chip_select, self.reset, self.backlight)
        return [pin for pin in pins if pin is not None]


@dataclass(frozen=True)
class Amplifier:
    # One pin, or for I2S the bit clock, the word select and the data.
    inputs: tuple[str, ...]
    # This pin must be driven high for anything to be heard.
    enable: str | None = None


@dataclass(frozen=True)
class Board:
    """A board's screen, firmware and wiring. `dataclasses.replace` makes a variant of one."""

    id: str
    name: str
    chip: Chip
    width: int
    height: int
    free_heap_bytes: int
    # What is printed on the button that serves as MENU.
    menu_label: str
    modules: frozenset[str]
    # For each pin, the chip's name for it and then its names in the `board` module, joined by "=".
    pins: str
    panel: Panel
    # The functions in the `board` module that give a bus: its kind, then its pins in order.
    buses: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Python libraries that are part of the firmware.
    frozen: tuple[str, ...] = ()
    # For each pin that has a button, the button that grounds it while held.
    switches: Mapping[str, str] = field(default_factory=dict)
    shift_register: ShiftRegister | None = None
    # The pins of the x and y axes, which read low at the left and at the top.
    stick: tuple[str, str] | None = None
    amplifier: Amplifier | None = None
    # Pins that have a resistor to the supply.
    pulled_up: tuple[str, ...] = ()
    # The pin that measures the battery, and the number that its resistors divide the voltage by.
    battery: tuple[str, int] | None = None
    # The I2C address of the LIS3DH on the pins SCL and SDA, if there is one.
    accelerometer_address: int | None = None
    # The board whose firmware this one runs, if it has none of its own.
    firmware_of: str | None = None
    # The name in `os.uname()`, if it differs from `name`. Libraries tell boards apart by this.
    firmware_name: str | None = None
    drive_kib: int = 1024

    @property
    def board_id(self) -> str:
        """What device code finds in `board.board_id`."""
        return self.firmware_of or self.id

    @property
    def has_accelerometer(self) -> bool:
        return self.accelerometer_address is not None

    @property
    def has_stick(self) -> bool:
        return self.stick is not None

    @property
    def has_select(self) -> bool:
        shifted = self.shift_register.buttons if self.shift_register else ()
        return "SELECT" in (*shifted, *self.switches.values())

    @cached_property
    def pin_names(self) -> dict[str, str]:
        """For each name in the `board` module, the chip's name for that pin."""
        entries = (entry.split("=") for entry in self.pins.split())
        return {name: pin for pin, *names in entries for name in names}

    @property
    def chip_pins(self) -> set[str]:
        """The chip's names for the pins that the board uses."""
        on_buses = (pin for _, *pins in self.buses.values() for pin in pins)
        return set(map(self.chip_pin, (*self.pin_names, *self.panel.pins, *on_buses)))

    def chip_pin(self, name: str) -> str:
        return self.pin_names.get(name, name)

    def draw_ms(self, areas: Iterable[Area], send_lengths: Sequence[int] = ()) -> float:
        """An estimate of the time that the real board takes to draw.

        displayio composes the `areas`. `send_lengths` has the bytes of data in each `bus.send`.
        """
        sizes = [width * height for _, _, width, height in areas]
        cycles = len(sizes) * _AREA_CYCLES + sum(sizes) * _PIXEL_CYCLES
        cycles += len(send_lengths) * _SEND_CYCLES
        bits = sum(sizes) * _PIXEL_BITS + sum(send_lengths) * 8
        return (cycles / self.chip.megahertz + bits / self.panel.megahertz) / 1000


def _pad(prefix: str, **others: str) -> dict[str, str]:
    return {prefix + way: way for way in ("UP", "DOWN", "LEFT", "RIGHT")} | others


_PYBADGE = Board(
    id="pybadge",
    name="Adafruit PyBadge",
    firmware_name="Adafruit Pybadge",
    chip=SAMD51,
    width=160,
    height=128,
    free_heap_bytes=130_000,
    drive_kib=2048,
    menu_label="START",
    modules=board_modules.PYBADGE,
    frozen=("stage", "ugame"),
    pins="""
        PA02=A0=SPEAKER PA05=A1 PB08=A2 PB09=A3 PA04=A4 PA06=A5 PB01=A6 PB04=A7=LIGHT PB03=A8=D2
        PB02=A9=D3 PB17=D0=RX PB16=D1=TX PA14=D4 PA16=D5 PA18=D6 PB14=D7=ACCELEROMETER_INTERRUPT
        PA15=D8=NEOPIXEL PA19=D9 PA20=D10 PA21=D11 PA22=D12 PA23=LED=D13 PA12=SDA PA13=SCL PA17=SCK
        PB22=MISO PB23=MOSI PA27=SPEAKER_ENABLE PB00=BUTTON_LATCH PB30=BUTTON_OUT PB31=BUTTON_CLOCK
        PA01=TFT_LITE PB15=TFT_MOSI PB13=TFT_SCK PA00=TFT_RST PB07=TFT_CS PB05=TFT_DC
    """,
    panel=Panel("TFT_SCK", "TFT_MOSI", "TFT_DC", "TFT_CS", "TFT_RST", "TFT_LITE", megahertz=24),
    buses={
        "I2C": ("I2C", "SCL", "SDA"),
        "STEMMA_I2C": ("I2C", "SCL", "SDA"),
        "SPI": ("SPI", "SCK", "MOSI", "MISO"),
        "UART": ("UART", "TX", "RX"),
    },
    shift_register=ShiftRegister(
        clock="BUTTON_CLOCK",
        data="BUTTON_OUT",
        latch="BUTTON_LATCH",
        buttons=("B", "A", "MENU", "SELECT", "RIGHT", "DOWN", "UP", "LEFT"),
    ),
    amplifier=Amplifier(("SPEAKER",), enable="SPEAKER_ENABLE"),
    pulled_up=("SCL", "SDA"),
    battery=("A6", 2),
    accelerometer_address=0x18,
)

_PYBADGE_LC = replace(
    _PYBADGE,
    id="pybadge_lc",
    name="Adafruit PyBadge LC",
    firmware_of="pybadge",
    pulled_up=(),
    accelerometer_address=None,
)

_PYGAMER = replace(
    _PYBADGE,
    id="pygamer",
    name="Adafruit PyGamer",
    firmware_name=None,
    drive_kib=8192,
    modules=board_modules.PYGAMER,
    pins="""
        PA02=A0=SPEAKER PA05=A1 PB08=A2 PB09=A3 PA04=A4 PA06=A5 PB01=A6 PB04=A7=LIGHT PB03=A8=D2
        PB02=A9=D3 PB17=D0=RX PB16=D1=TX PA14=D4=SD_CS PA16=D5 PA18=D6
        PB14=D7=ACCELEROMETER_INTERRUPT PA15=D8=NEOPIXEL PA19=D9 PA20=D10 PA21=D11 PA22=D12
        PA23=LED=D13 PA12=SDA PA13=SCL PA17=SCK PB22=MISO PB23=MOSI PA27=SPEAKER_ENABLE
        PB00=BUTTON_LATCH PB30=BUTTON_OUT PB31=BUTTON_CLOCK PA01=TFT_LITE PB15=TFT_MOSI PB13=TFT_SCK
        PA00=TFT_RST PB12=TFT_CS PB05=TFT_DC PB07=JOYSTICK_X PB06=JOYSTICK_Y
    """,
    shift_register=ShiftRegister(
        clock="BUTTON_CLOCK",
        data="BUTTON_OUT",
        latch="BUTTON_LATCH",
        buttons=("B", "A", "MENU", "SELECT"),
    ),
    stick=("JOYSTICK_X", "JOYSTICK_Y"),
    accelerometer_address=0x19,
)

_PICOSYSTEM = Board(
    id="pimoroni_picosystem",
    name="Pimoroni PicoSystem",
    chip=RP2040,
    width=240,
    height=240,
    free_heap_bytes=187_000,
    drive_kib=15_360,
    menu_label="Y",
    modules=board_modules.PICOSYSTEM,
    frozen=("stage", "ugame"),
    pins="""
        GPIO0=TX=GP0 GPIO1=RX=GP1 GPIO2=VBUS_DETECT GPIO4=LCD_RESET GPIO5=LCD_CS GPIO6=LCD_SCLK
        GPIO7=LCD_MOSI GPIO8=LCD_VSYNC GPIO9=LCD_DC GPIO11=AUDIO GPIO12=BACKLIGHT GPIO13=LED_G
        GPIO14=LED_R GPIO15=LED_B GPIO16=SW_Y GPIO17=SW_X GPIO18=SW_A GPIO19=SW_B GPIO20=SW_DOWN
        GPIO21=SW_RIGHT GPIO22=SW_LEFT GPIO23=SW_UP GPIO24=CHARGE_STAT GPIO26=BAT_SENSE
    """,
    panel=Panel(
        "LCD_SCLK", "LCD_MOSI", "LCD_DC", "LCD_CS", "LCD_RESET", "BACKLIGHT", megahertz=31.25
    ),
    buses={"SPI": ("SPI", "LCD_SCLK", "LCD_MOSI"), "UART": ("UART", "TX", "RX")},
    switches=_pad("SW_", SW_A="A", SW_B="B", SW_X="SELECT", SW_Y="MENU"),
    amplifier=Amplifier(("AUDIO",)),
    battery=("BAT_SENSE", 3),
)

_PICOPAD = Board(
    id="pajenicko_picopad",
    name="Pajenicko Picopad",
    firmware_name="Pajenicko PicoPad",
    chip=RP2040,
    width=320,
    height=240,
    free_heap_bytes=138_000,
    drive_kib=508,
    menu_label="Y",
    modules=board_modules.PICOPAD,
    frozen=("stage", "ugame"),
    pins="""
        GPIO0=GP0=D3=TX=SDA GPIO1=GP1=D2=RX=SCL GPIO2=GP2=SW_RIGHT GPIO3=GP3=SW_LEFT GPIO4=GP4=SW_UP
        GPIO5=GP5=SW_DOWN GPIO6=GP6=SW_B GPIO7=GP7=SW_A GPIO8=GP8=SW_Y GPIO9=GP9=SW_X
        GPIO10=GP10=SD_SCK GPIO11=GP11=SD_MOSI GPIO12=GP12=SD_MISO GPIO13=GP13=SD_CS
        GPIO14=GP14=D1=SDA_ALT GPIO15=GP15=AUDIO GPIO16=GP16=LCD_BL GPIO17=GP17=LCD_DC
        GPIO18=GP18=LCD_SCLK GPIO19=GP19=LCD_MOSI GPIO20=GP20=LCD_RESET GPIO21=GP21=LCD_CS
        GPIO22=GP22 GPIO26=GP26=D0=A0 GPIO27=GP27=D4=A1=SCL_ALT GPIO28=GP28=D5=A2 CYW0=LED
        GPIO29=BAT_SENSE CYW1=SMPS_MODE CYW2=VBUS_SENSE
    """,
    panel=Panel("LCD_SCLK", "LCD_MOSI", "LCD_DC", "LCD_CS", "LCD_RESET", "LCD_BL", megahertz=31.25),
    buses={
        "I2C": ("I2C", "SCL", "SDA"),
        "I2C_ALT": ("I2C", "SCL", "SDA"),
        "UART": ("UART", "TX", "RX"),
    },
    switches=_pad("SW_", SW_A="A", SW_B="B", SW_X="SELECT", SW_Y="MENU"),
    amplifier=Amplifier(("AUDIO",)),
    battery=("BAT_SENSE", 3),
)

_UGAME22 = Board(
    id="ugame22",
    name="uGame22",
    chip=RP2040,
    width=320,
    height=240,
    free_heap_bytes=160_000,
    menu_label="Z",
    modules=board_modules.UGAME22,
    frozen=("pew", "stage", "ugame"),
    pins="""
        GPIO1=TFT_RST GPIO2=TFT_SCK GPIO3=TFT_MOSI GPIO4=TFT_DC GPIO5=TFT_CS GPIO0=BUTTON_Z
        GPIO6=BUTTON_X GPIO7=BUTTON_DOWN GPIO8=BUTTON_O GPIO9=BUTTON_RIGHT GPIO10=BUTTON_UP
        GPIO11=BUTTON_LEFT GPIO22=GAIN GPIO23=I2S_DIN GPIO24=I2S_BCLK GPIO25=I2S_LRCLK GPIO14=SDA
        GPIO15=SCL
    """,
    panel=Panel(
        "TFT_SCK",
        "TFT_MOSI",
        "TFT_DC",
        "TFT_CS",
        "TFT_RST",
        None,
        megahertz=62.5,
        auto_refresh=False,
    ),
    buses={"I2C": ("I2C", "SCL", "SDA")},
    switches=_pad("BUTTON_", BUTTON_O="A", BUTTON_X="B", BUTTON_Z="MENU"),
    amplifier=Amplifier(("I2S_BCLK", "I2S_LRCLK", "I2S_DIN")),
)

_THUMBY_COLOR = Board(
    id="tinycircuits_thumby_color",
    name="TinyCircuits Thumby Color",
    chip=RP2350,
    width=128,
    height=128,
    free_heap_bytes=400_000,
    drive_kib=15_360,
    menu_label="MENU",
    modules=board_modules.THUMBY_COLOR,
    pins="""
        GPIO1=BUTTON_UP GPIO0=BUTTON_LEFT GPIO3=BUTTON_DOWN GPIO2=BUTTON_RIGHT GPIO21=BUTTON_A
        GPIO25=BUTTON_B GPIO6=BUTTON_BUMPER_LEFT GPIO22=BUTTON_BUMPER_RIGHT GPIO26=BUTTON_MENU
        GPIO11=LED_R GPIO10=LED_G GPIO12=LED_B GPIO5=RUMBLE GPIO23=SPEAKER GPIO20=SPEAKER_ENABLE
        GPIO24=CHARGE_STAT GPIO29=VOLTAGE_MONITOR
    """,
    panel=Panel(
        "GPIO18", "GPIO19", "GPIO16", "GPIO17", "GPIO4", "GPIO7", megahertz=75, shares_bus=True
    ),
    buses={"I2C": ("I2C", "GPIO9", "GPIO8"), "LCD_SPI": ("SPI", "GPIO18", "GPIO19")},
    switches=_pad("BUTTON_", BUTTON_A="A", BUTTON_B="B", BUTTON_MENU="MENU"),
    amplifier=Amplifier(("SPEAKER",), enable="SPEAKER_ENABLE"),
)

BOARDS = {
    board.id: board
    for board in (_PYBADGE, _PYBADGE_LC, _PYGAMER, _PICOSYSTEM, _PICOPAD, _UGAME22, _THUMBY_COLOR)
}
