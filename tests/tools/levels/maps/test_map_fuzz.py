"""Whatever a file holds, reading it gives a map or our own error. CAROM_LONG=1 tries far more."""

import io
import os
import random
import re
import struct
from binascii import crc_hqx
from contextlib import suppress
from pathlib import Path

import pytest

from carom import Maze
from carom.level import Level
from carom.pack import Pack, PackError
from carom_tools.cli import main
from carom_tools.errors import InputError
from carom_tools.levels.describing import as_json, as_text
from carom_tools.levels.maps import FORMATS, read_source
from carom_tools.levels.maps.source import Source
from carom_tools.levels.packing import as_python, pack_levels
from tools.levels.maps.map_samples import TEXT_WRITERS, as_maz, compass, maze_rows

TRIES = 6000 if os.environ.get("CAROM_LONG") else 100
ROWS = maze_rows(4, 4)
LEVEL = Level("hook", Maze(3, 2, [7, 3, 14, 9, 8, 14]), [("S", 0, 0), ("G", 2, 0)], {"par": "2"})
PACK = pack_levels([LEVEL, LEVEL])

# For each format, files that read under its name. A file name stands for what `carom new` writes.
SAMPLES = {
    "pack": [PACK, as_python(PACK)],
    "maz": [as_maz(ROWS), TEXT_WRITERS["c"](ROWS)],
    "maz-rows": [bytes(compass(mask) for row in ROWS for mask in row)],
    "num": [TEXT_WRITERS["num"](ROWS)],
    "masks": [
        *(TEXT_WRITERS[name](ROWS) for name in ("csv", "aligned", "hex rows", "json", "object")),
        ",0,1,2\n0,7,3,14\n1,9,8,14\n",
    ],
    "classic": [TEXT_WRITERS[name](ROWS) for name in ("classic csv", "classic json")],
    "posts": ["Title\no---o---o---o\n| S |     G |\no   o   o---o\n|           |\no---o---o---o\n"],
    "level": ["carom: 1\nname: a\npar: 3\n+---+---+\n|S 1  T |\n+-1-+---+\n| H   G |\n+---+---+"],
    "underscore": [" _____\n| |  _|\n|_____|\n"],
    "blocks": ["#S#####\n#+#   #\n#+# ###\n#+++++E\n#######", "11111\n10001\n11101\n10001\n11111"],
    "blocks-wide": ["██████████\n██      ██\n██████  ██\n██      ██\n██████████\n"],
    "solid": ["######\n#S  ##\n## #G#\n#    #\n######\n"],
    "box": ["┌───┬───────┐\n│   │       │\n│   ╵   ╶───┤\n│           │\n└───────────┘\n"],
    "box-compact": ["┌┬─┐\n│╵╶┤\n└──┘\n"],
    "box-passages": ["╷┌╴\n└┴╴\n"],
    "tiled": [Path("new.tmx"), Path("new.tmj")],
}
TOKENS = [
    *(bytes([byte]) for byte in b"\0\xff\t\r\n ,;:\"'[]{}<>#+-|_.01SGe"),
    *(text.encode() for text in ("²", "٣", "ß", "\u2028", "█", "┼", "\\ud800", "/*", "```")),
    *b"-1 16 129 1e999 nan null true 4294967296 0.5 [] {} \xff\xfe".split(),
    b"9" * 5000,
    b"[" * 2000,
]


def mutated(data, rng):
    for _ in range(rng.choice([1, 1, 2, 3, 8])):
        at = rng.randrange(len(data) + 1)
        end = at + rng.choice([0, 1, 1, 2, 9, 40])
        if rng.random() < 0.4 and (words := list(re.finditer(rb"[\w.]+|\n[^\n]*", data))):
            at, end = rng.choice(words).span()
        other = rng.randrange(len(data) + 1)
        pieces = [b"", rng.choice(TOKENS), rng.choice(TOKENS), rng.randbytes(1), data[at:end] * 2]
        piece = rng.choice([*pieces, data[other : other + 12]])
        data = data[:at] + piece + (data[end:] if rng.random() < 0.95 else b"")
    return data


def noise(data, rng):
    alphabet = rng.choice([data, data, range(16), range(256)])
    return bytes(rng.choices(alphabet, k=rng.choice([rng.randrange(30), 16, 64, 256])))


@pytest.mark.parametrize("name", FORMATS)
def test_a_reader_gives_a_map_or_a_message(tmp_path, name):
    rng = random.Random(name)
    path = tmp_path / "map"
    for sample in SAMPLES[name]:
        if isinstance(sample, Path):
            assert main(["new", str(tmp_path / sample), "--size", "3x3", "--seed", "1"]) == 0
            sample = (tmp_path / sample).read_bytes()
        sample = sample.encode() if isinstance(sample, str) else sample
        assert read_source(Source(path, sample, name))
        for _ in range(TRIES):
            data = rng.choice([mutated, mutated, mutated, noise])(sample, rng)
            format = rng.choice([None, None, name, name, rng.choice(FORMATS)])
            check(Source(path, data, format, rng.choice([None, None, None, 1, 3])))


def check(source):
    try:
        levels = read_source(source)
        packed = Pack(pack_levels(levels))
        for index, level in enumerate(levels):
            assert as_json(packed.level(index)) == as_json(level)
            as_text(level).encode()
    except InputError as error:
        message = str(error)
    except Exception as error:
        error.add_note(f"{source.format}, {source.tile_width}: {source.data[:2000]!r}")
        raise
    else:
        return
    assert message.startswith(str(source.path)), source.data
    assert len(message) < 1000, source.data


def with_sound_checks(record):
    """A pack of one record, whose index and CRC are right whatever the record says."""
    numbers = [value.to_bytes(3, "little") for value in (1, 17, 19 + len(record))]
    index = b"".join(n + bytes([n[0] ^ n[1] ^ n[2] ^ 0xFF]) for n in numbers)
    return b"CRMP\1" + index + record + struct.pack("<H", crc_hqx(record, 0xFFFF))


@pytest.mark.parametrize("opened", [bytes, io.BytesIO])
def test_the_devices_pack_reader_gives_levels_or_a_pack_error(opened):
    rng = random.Random(0)
    record = pack_levels([LEVEL])[17:-2]
    assert with_sound_checks(record) == pack_levels([LEVEL])
    accepted = 0
    for _ in range(20 * TRIES):
        spoil = rng.choice([mutated, mutated, noise])
        resealed = rng.random() < 0.5
        data = with_sound_checks(spoil(record, rng)) if resealed else spoil(PACK, rng)
        with suppress(PackError):
            pack = Pack(opened(data))
            levels = [pack.level(index) for index in range(len(pack))]
            assert resealed or pack_levels(levels) == PACK
            accepted += resealed
    assert accepted
