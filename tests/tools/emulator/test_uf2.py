import struct
import sys

import pytest

from carom_tools.emulator import run_on_firmware
from carom_tools.emulator.uf2 import read_firmware
from carom_tools.errors import InputError

BANNER = b"Adafruit CircuitPython 10.2.1 on 2026-01-01; %s with rp2040\0"
OURS = BANNER % b"Pimoroni PicoSystem"


def uf2(*payloads, family=0xE48BFF56):
    return b"".join(
        struct.pack(
            "<8I476sI",
            *(0x0A324655, 0x9E5D5157, 0x2000, 0x10000000 + 256 * number, 256),
            *(number, len(payloads), family, payload, 0x0AB16F30),
        )
        for number, payload in enumerate(payloads)
    )


@pytest.fixture
def path(tmp_path):
    return tmp_path / "firmware.uf2"


def test_blocks_land_at_their_addresses_in_erased_flash(path):
    path.write_bytes(uf2(OURS, b"second"))
    flash = read_firmware(path)
    assert flash[:512] == OURS.ljust(256, b"\0") + b"second".ljust(256, b"\0")
    assert set(flash[512:]) == {0xFF}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a UF2 file"),
        (b"<html>" * 256, "not a UF2 file"),
        (uf2(OURS, b"")[:700], "cut short"),
        (uf2(OURS, b"")[:512], "should have 2 blocks"),
        (uf2(OURS) + bytes(512), "block 1 is damaged"),
        (uf2(OURS, family=0x55114460), "for a SAMD51, not the RP2040"),
        (uf2(OURS, family=1), "for another chip"),
        (uf2(BANNER % b"Raspberry Pi Pico"), "for the Raspberry Pi Pico, not"),
        (uf2(b"MicroPython"), "not CircuitPython"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_name_and_the_cause(path, content, cause):
    path.write_bytes(content)
    with pytest.raises(InputError, match=rf"firmware\.uf2: .*{cause}"):
        read_firmware(path)


def test_a_missing_file_is_named(path):
    with pytest.raises(InputError, match=r"firmware\.uf2: cannot read the firmware: No such"):
        read_firmware(path)


def test_a_missing_extra_says_how_to_install_it(path, monkeypatch):
    path.write_bytes(uf2(OURS))
    monkeypatch.setitem(sys.modules, "rp2040py", None)
    with pytest.raises(InputError, match=r"pip install 'carom\[emulate\]'"):
        run_on_firmware(path, {"code.py": b""}, seconds=5)
