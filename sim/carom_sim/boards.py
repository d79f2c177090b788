"""The boards that can be simulated, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "MENU")


@dataclass(frozen=True)
class ShiftRegister:
    """Buttons behind a shift register, where a held button reads high."""

    clock: str
    data: str
    latch: str
    # In the order that they are shifted out. None is a button that has no key on the PC.
    buttons: tuple[str | None, ...]


@dataclass(frozen=True)
class Board:
    """A board's screen and wiring. `dataclasses.replace` makes a variant of one."""

    id: str
    name: str
    width: int
    height: int
    free_heap_bytes: int
    # What is printed on the button that serves as MENU.
    menu_label: str
    # The names in the `board` module. Several names for one pin are joined by "=".
    pins: str
    # Pin name to the button that grounds it while held.
    switches: Mapping[str, str] = field(default_factory=dict)
    shift_register: ShiftRegister | None = None


_PYBADGE = Board(
    id="pybadge",
    name="Adafruit PyBadge",
    width=160,
    height=128,
    free_heap_bytes=130_000,
    menu_label="START",
    pins="""
        A0=SPEAKER A1 A2 A3 A4 A5 A6 A7=LIGHT A8=D2 A9=D3 D0=RX D1=TX D4 D5 D6
        D7=ACCELEROMETER_INTERRUPT D8=NEOPIXEL D9 D10 D11 D12 D13=LED SDA SCL SCK MISO MOSI
        SPEAKER_ENABLE BUTTON_LATCH BUTTON_OUT BUTTON_CLOCK
        TFT_LITE TFT_MOSI TFT_SCK TFT_RST TFT_CS TFT_DC
    """,
    shift_register=ShiftRegister(
        clock="BUTTON_CLOCK",
        data="BUTTON_OUT",
        latch="BUTTON_LATCH",
        buttons=("B", "A", "MENU", None, "RIGHT", "DOWN", "UP", "LEFT"),
    ),
)

_PICOSYSTEM = Board(
    id="pimoroni_picosystem",
    name="Pimoroni PicoSystem",
    width=240,
    height=240,
    free_heap_bytes=187_000,
    menu_label="Y",
    pins="""
        TX=GP0 RX=GP1 VBUS_DETECT LCD_RESET LCD_CS LCD_SCLK LCD_MOSI LCD_VSYNC LCD_DC AUDIO
        BACKLIGHT LED_G LED_R LED_B SW_Y SW_X SW_A SW_B SW_DOWN SW_RIGHT SW_LEFT SW_UP
        CHARGE_STAT BAT_SENSE
    """,
    switches={
        "SW_UP": "UP",
        "SW_DOWN": "DOWN",
        "SW_LEFT": "LEFT",
        "SW_RIGHT": "RIGHT",
        "SW_A": "A",
        "SW_B": "B",
        "SW_Y": "MENU",
    },
)

BOARDS = {board.id: board for board in (_PYBADGE, _PICOSYSTEM)}
