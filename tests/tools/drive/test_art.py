import struct
import zlib
from pathlib import Path

import pytest

from carom_tools.drive.art import picture_file
from carom_tools.errors import InputError

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6


def png(size, kind, depth, rows, interlaced=False, **chunks):
    """Made byte by byte, as Pillow cannot write most of these kinds."""
    header = struct.pack(">IIBBBBB", *size, depth, kind, 0, 0, interlaced)
    pixels = zlib.compress(b"".join(b"\0" + bytes.fromhex(row) for row in rows))
    parts = [b"\x89PNG\r\n\x1a\n"]
    extra = {name: bytes.fromhex(data) for name, data in chunks.items()}
    for name, data in {"IHDR": header, **extra, "IDAT": pixels, "IEND": b""}.items():
        body = name.encode() + data
        parts += [struct.pack(">I", len(data)), body, struct.pack(">I", zlib.crc32(body))]
    return b"".join(parts)


def convert(data):
    return picture_file({Path("a.png"): data})


# Each is light grey and clear, above black and light grey.
@pytest.mark.parametrize(
    ("kind", "depth", "rows", "more"),
    [
        (RGBA, 8, ["aaaaaa80 1234567f", "000000ff aaaaaaff"], {}),
        (RGBA, 8, ["aaaaaaff", "12345600", "000000ff aaaaaaff"], {"interlaced": True}),
        (RGBA, 16, ["aa00aa00aa008000 1111222233337fff", "000000000000ffff" + "aa" * 8], {}),
        (RGB, 8, ["aaaaaa ff00ff", "000000 aaaaaa"], {"tRNS": "00ff000000ff"}),
        (RGB, 16, ["aa" * 6 + "ff0000aaff00", "00" * 6 + "aa" * 6], {"tRNS": "ff0000aaff00"}),
        (PALETTE, 8, ["02 00", "01 03"], {"PLTE": "ff00ff 000000 aaaaaa aaaaaa", "tRNS": "00"}),
        (PALETTE, 2, ["80", "60"], {"PLTE": "ff00ff 000000 aaaaaa", "tRNS": "10 f0"}),
        (GREY, 2, ["90", "20"], {"tRNS": "0001"}),
        (GREY, 4, ["a5", "0a"], {"tRNS": "0005"}),
        (GREY, 8, ["aa 55", "00 aa"], {"tRNS": "0055"}),
        (GREY, 16, ["aaaa aa00", "0000 aaaa"], {"tRNS": "aa00"}),
        (GREY_ALPHA, 8, ["aaff 5500", "00ff aaff"], {}),
        (GREY_ALPHA, 16, ["aaaaffff 55550000", "0000ffff aaaaffff"], {}),
    ],
)
def test_every_kind_of_png_reads_the_same(kind, depth, rows, more):
    expected = b"CRMI\1\1" + bytes.fromhex("0200 0200 02  aaaaaa 000000  01 00 02 01")
    assert convert(png((2, 2), kind, depth, rows, **more)) == expected


def test_one_bit_grey_may_have_a_clear_colour():
    picture = convert(png((2, 1), GREY, 1, ["80"], tRNS="0001"))
    assert picture[10:] == bytes.fromhex("01 000000 00 01")


def test_drawings_go_from_the_lowest_to_the_highest():
    tall, low = png((1, 2), GREY, 8, ["11", "11"]), png((3, 1), GREY, 8, ["222222"])
    picture = picture_file({Path("a.png"): tall, Path("a.small.png"): low})
    assert picture == b"CRMI\1\2" + convert(low)[6:] + convert(tall)[6:]
    with pytest.raises(InputError, match=r"a\.png: this and a\.b\.png .* both are 2 pixels high"):
        picture_file({Path("a.png"): tall, Path("a.b.png"): tall})


def test_the_limits_are_255_colours_and_32768_pixels():
    assert convert(png((255, 1), GREY, 8, [bytes(range(255)).hex()]))[10] == 255
    with pytest.raises(InputError, match=r"a\.png: it has 256 colours, and the limit is 255"):
        convert(png((256, 1), GREY, 8, [bytes(range(256)).hex()]))
    assert len(convert(png((1024, 32), GREY, 1, ["00" * 128] * 32))) == 14 + 32768
    for size in ((1024, 33), (10_000, 10_000), (60_000, 60_000)):
        with pytest.raises(InputError, match="the limit is 32,768 pixels"):
            convert(png(size, GREY, 1, []))


def test_a_damaged_file_is_refused_or_reads_the_same():
    whole = png((2, 2), PALETTE, 8, ["0100", "0001"], PLTE="ff00ff 123456", tRNS="00")
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in range(len(whole))]
    outcomes = set()
    for data in [b"GIF89a", *flipped, *(whole[:length] for length in range(len(whole)))]:
        try:
            outcomes.add(convert(data))
        except InputError as error:
            outcomes.add(str(error))
    message = "a.png: it is damaged, or is not a PNG; save it again as one"
    assert outcomes == {convert(whole), message}
