"""A bare Raspberry Pi Pico, with a screen, buttons and a speaker wired to it by its owner."""

from collections.abc import Mapping

from carom_sim.hardware import board_modules
from carom_sim.hardware.boards import BUTTONS, Amplifier, Board, Panel
from carom_sim.hardware.chips import RP2040

PICO_ID = "raspberry_pi_pico"

_PINS = """
    GPIO0=GP0 GPIO1=GP1 GPIO2=GP2 GPIO3=GP3 GPIO4=GP4 GPIO5=GP5 GPIO6=GP6 GPIO7=GP7 GPIO8=GP8
    GPIO9=GP9 GPIO10=GP10 GPIO11=GP11 GPIO12=GP12 GPIO13=GP13 GPIO14=GP14 GPIO15=GP15 GPIO16=GP16
    GPIO17=GP17 GPIO18=GP18 GPIO19=GP19 GPIO20=GP20 GPIO21=GP21 GPIO22=GP22 GPIO23=SMPS_MODE=GP23
    GPIO24=VBUS_SENSE=GP24 GPIO25=LED=GP25 GPIO26=GP26_A0=GP26=A0 GPIO27=GP27_A1=GP27=A1
    GPIO28=GP28_A2=GP28=A2 GPIO29=A3=VOLTAGE_MONITOR
"""
_NEEDED = ("SCK", "MOSI", "DC")
_PARTS = (*BUTTONS, *_NEEDED, "CS", "RESET", "BACKLIGHT", "SPEAKER")


def wired_pico(wiring: Mapping[str, str], screen: tuple[int, int] = (240, 240)) -> Board:
    """`wiring` gives the pin of each part, as in {"SCK": "GP18", "UP": "GP2"}."""
    if unknown := [part for part in wiring if part not in _PARTS]:
        raise ValueError(f"cannot wire {unknown[0]!r}; the parts are {' '.join(_PARTS)}")
    if missing := [part for part in _NEEDED if part not in wiring]:
        raise ValueError(f"the wiring has no pin for the screen's {missing[0]}")
    board = Board(
        id=PICO_ID,
        name="Raspberry Pi Pico",
        chip=RP2040,
        width=screen[0],
        height=screen[1],
        free_heap_bytes=187_000,
        menu_label="MENU",
        modules=board_modules.PICO,
        pins=_PINS,
        panel=Panel(
            clock=wiring["SCK"],
            data=wiring["MOSI"],
            command=wiring["DC"],
            chip_select=wiring.get("CS"),
            reset=wiring.get("RESET"),
            backlight=wiring.get("BACKLIGHT"),
            megahertz=31.25,
            built_in=False,
        ),
        buses={"STEMMA_I2C": ("I2C", "GP5", "GP4")},
        switches={wiring[button]: button for button in BUTTONS if button in wiring},
        amplifier=Amplifier((wiring["SPEAKER"],)) if "SPEAKER" in wiring else None,
    )
    _check_pins(board, wiring)
    return board


def _check_pins(board: Board, wiring: Mapping[str, str]) -> None:
    parts: dict[str, str] = {}
    for part, pin in wiring.items():
        if pin not in board.pin_names:
            raise ValueError(f"{part} is wired to {pin!r}, but {board.id} has no such pin")
        other = parts.setdefault(board.chip_pin(pin), part)
        if other != part:
            raise ValueError(f"{other} and {part} are both wired to {pin}")
