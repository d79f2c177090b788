"""Reading a UF2 file, and making sure that it is CircuitPython for the PicoSystem."""

import re
import struct
from pathlib import Path

from carom_tools.errors import InputError

FLASH_ADDRESS = 0x1000_0000
FIRMWARE_BYTES = 0x10_0000  # The CIRCUITPY drive starts here.

_BLOCK = struct.Struct("<8s6I476s4s")
_MAX_BYTES = 32 << 20  # Enough to fill the whole flash.
_OPENING = b"UF2\nWQ]\x9e"
_CLOSING = b"0o\xb1\n"
_NOT_FOR_FLASH = 0x0001
_HAS_FAMILY = 0x2000
_RP2040 = 0xE48BFF56
_OTHER_CHIPS = {
    0x55114460: "a SAMD51",
    0x68ED2B88: "a SAMD21",
    0xADA52840: "an nRF52840",
    0xC47E5767: "an ESP32-S3",
    0xE48BFF57: "an RP2350",
    0xE48BFF59: "an RP2350",
}
_BOARD = "Pimoroni PicoSystem"
_BANNER = re.compile(rb"Adafruit CircuitPython [ -~]+? on [\d-]+; ([ -~]+?) with ")
_ADVICE = "get the PicoSystem's from https://circuitpython.org/board/pimoroni_picosystem/"


def read_firmware(path: Path) -> bytes:
    """The start of the flash once the UF2 file at `path` has been copied to the board."""
    try:
        with path.open("rb") as file:
            flash = _unpack(file.read(_MAX_BYTES + 1))
        _check_board(flash)
    except OSError as error:
        raise InputError(f"{path}: cannot read the firmware: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{path}: {error}; {_ADVICE}") from error
    return flash


def _unpack(data: bytes) -> bytes:
    if not data.startswith(_OPENING):
        raise ValueError("not a UF2 file")
    if len(data) > _MAX_BYTES:
        raise ValueError(f"the file is larger than the limit of {_MAX_BYTES >> 20} MiB")
    if len(data) % _BLOCK.size:
        raise ValueError("the file is cut short, in the middle of a block")
    flash = bytearray(b"\xff" * FIRMWARE_BYTES)
    for index, block in enumerate(_BLOCK.iter_unpack(data)):
        opening, flags, address, size, _, total, family, payload, closing = block
        if opening != _OPENING or closing != _CLOSING or size > len(payload):
            raise ValueError(f"block {index} is damaged")
        if flags & _NOT_FOR_FLASH:
            continue
        if not flags & _HAS_FAMILY or family != _RP2040:
            chip = _OTHER_CHIPS.get(family, "another chip")
            raise ValueError(f"this firmware is for {chip}, not the RP2040")
        if total > len(data) // _BLOCK.size:
            raise ValueError(f"the file is cut short: it should have {total} blocks")
        start = address - FLASH_ADDRESS
        # Other boards' firmware can be larger; its banner then gives the better message.
        if 0 <= start <= 16 * FIRMWARE_BYTES:
            flash.extend(b"\xff" * (start - len(flash)))
            flash[start : start + size] = payload[:size]
    return bytes(flash)


def _check_board(flash: bytes) -> None:
    banner = _BANNER.search(flash)
    if banner is None:
        raise ValueError("this firmware is not CircuitPython")
    board = banner[1].decode()
    if board != _BOARD:
        raise ValueError(f"this firmware is for the {board}, not the {_BOARD}")
