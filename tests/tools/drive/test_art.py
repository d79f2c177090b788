import io
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

from carom_tools.drive.art import _picture
from carom_tools.errors import InputError

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
# One row of light grey, clear, dark grey and light grey.
EXPECTED = b"\4\0\1\0\2" + b"\xaa\xaa\xaa\x55\x55\x55" + bytes([0b01_00_10_01])


def png(kind, depth, rows, size=(4, 1), interlaced=False, **chunks):
    """Written by hand, as Pillow cannot save every kind. The values in `chunks` are hexadecimal."""
    parts = {"IHDR": struct.pack(">IIBBBBB", *size, depth, kind, 0, 0, interlaced)}
    parts |= {name: bytes.fromhex(data) for name, data in chunks.items()}
    parts |= {"IDAT": zlib.compress(b"".join(b"\0" + bytes.fromhex(row) for row in rows))}
    data = b"\x89PNG\r\n\x1a\n"
    for name, body in (*parts.items(), ("IEND", b"")):
        named = name.encode() + body
        data += struct.pack(">I", len(body)) + named + struct.pack(">I", zlib.crc32(named))
    return data


def saved(width, height, colours=1, format="PNG"):
    pixels = (struct.pack(">xH", index % colours) for index in range(width * height))
    file = io.BytesIO()
    Image.frombytes("RGB", (width, height), b"".join(pixels)).save(file, format)
    return file.getvalue()


def convert(data):
    return _picture({Path("a.png"): data})


@pytest.mark.parametrize(
    "data",
    [
        png(RGBA, 8, ["aaaaaaff 1234567f 55555580 aaaaaafe"]),
        png(RGBA, 16, ["aa" * 6 + "ffff" + "00" * 8 + "55" * 6 + "8000" + "aa" * 6 + "ffff"]),
        png(RGB, 8, ["aaaaaa ff00ff 555555 aaaaaa"], tRNS="00ff 0000 00ff"),
        png(RGB, 16, ["aa" * 6 + "ffff0000ffff" + "55" * 6 + "aa" * 6], tRNS="ffff 0000 ffff"),
        png(PALETTE, 2, ["86"], PLTE="000000 555555 aaaaaa", tRNS="00"),
        png(PALETTE, 8, ["02 01 00 02"], PLTE="555555 ffffff aaaaaa", tRNS="80 7f"),
        png(GREY, 2, ["b6"], tRNS="0003"),
        png(GREY, 4, ["a3 5a"], tRNS="0003"),
        png(GREY, 8, ["aa 00 55 aa"], tRNS="0000"),
        png(GREY, 16, ["aaaa 1234 5555 aaaa"], tRNS="1234"),
        png(GREY_ALPHA, 8, ["aaff 0000 55ff aaff"]),
        png(GREY_ALPHA, 16, ["aaaaffff 00000000 5555ffff aaaaffff"]),
        png(GREY, 8, ["aa", "55", "00 aa"], interlaced=True, tRNS="0000"),
    ],
    ids=lambda data: f"kind {data[25]}, {data[24]} bits",
)
def test_every_kind_of_png_reads_the_same(data):
    assert convert(data) == EXPECTED


@pytest.mark.parametrize(("clear", "rest"), [("0000", "ffffff a0"), ("0001", "000000 50")])
def test_either_colour_of_a_one_bit_png_may_be_clear(clear, rest):
    assert convert(png(GREY, 1, ["a0"], tRNS=clear))[5:] == bytes.fromhex(rest)


def test_drawings_go_in_order_of_height():
    small, large = saved(3, 1), saved(1, 2)
    both = _picture({Path("a.png"): large, Path("a.x.png"): small})
    assert both == convert(small) + convert(large)
    with pytest.raises(InputError, match=r"a\.x\.png: this and a\.png .* both are 2 pixels tall"):
        _picture({Path("a.png"): large, Path("a.x.png"): saved(5, 2)})


@pytest.mark.parametrize(("width", "height", "colours"), [(80, 128, 255), (160, 128, 15)])
def test_the_largest_pictures_are_taken(width, height, colours):
    pixels = width * height // (2 if colours < 16 else 1)
    assert len(convert(saved(width, height, colours))) == 5 + 3 * colours + pixels


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (saved(16, 16, 256), "256 colours, and the limit is 255"),
        (saved(80, 129, 16), "10320 bytes of a board's memory, and the limit is 10240"),
        (png(GREY, 8, [], size=(5000, 1)), "at most 4096"),
        (png(GREY, 8, [], size=(4000, 4000)), "4000x4000 pixels would take"),
        (png(GREY, 8, [], size=(99999, 99999)), "far too large"),
        (png(GREY, 8, ["00"]), "damaged"),
        (saved(4, 4, format="JPEG"), "not a PNG"),
        (b"", "not a PNG"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_a_board_cannot_use_is_refused(data, message):
    with pytest.raises(InputError, match=f"^a.png: .*{message}"):
        convert(data)


def test_damage_never_gives_another_picture():
    whole = png(PALETTE, 2, ["86"], PLTE="000000 555555 aaaaaa", tRNS="00")
    for at in range(len(whole) - 12):  # The last 12 bytes only mark the end.
        for data in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            with pytest.raises(InputError):
                convert(data)
