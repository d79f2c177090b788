import io
import struct
from binascii import crc_hqx

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carom import Maze, Rng, random_maze
from carom.level import Level
from carom.pack import Pack, PackError
from carom_tools.errors import InputError
from carom_tools.levels.packing import pack_levels

HOOK = Level("hook", Maze(3, 2, [7, 3, 14, 9, 8, 14]), [("S", 0, 0), ("G", 2, 0)], {"par": "2"})
ODD = Level('迷路 "é"\n', random_maze(5, 7, Rng(1)), [("~", 4, 6)], {"ü": "", "": "→"})
HOOK_BODY = bytes.fromhex("0400 686f6f6b 03 02 b1 0e 0200 530000 470200 0300 706172 0100 32")


def facts(level):
    maze = level.maze
    return level.name, maze.width, maze.height, maze.wall_ids(), level.markers, level.settings


def read_all(source):
    pack = Pack(source)
    return [facts(pack.level(index)) for index in range(len(pack))]


def around(body):
    """A one-level pack with sound checks, whatever `body` holds."""

    def number(value):
        return bytes([value, 0, 0, value ^ 0xFF])

    index = number(1) + number(17) + number(19 + len(body))
    return b"CRMP\x01" + index + body + struct.pack("<H", crc_hqx(body, 0xFFFF))


def test_version_one_never_changes():
    assert pack_levels([HOOK]) == around(HOOK_BODY)
    assert read_all(around(HOOK_BODY)) == [facts(HOOK)]


@pytest.mark.parametrize("kind", [bytes, bytearray, memoryview, io.BytesIO])
def test_levels_come_back_as_they_went_in(kind):
    largest = Level("", random_maze(128, 128, Rng(2)), [("G", 127, 127)])
    levels = [HOOK, ODD, Level("dot", Maze(1, 1)), largest]
    source = kind(pack_levels(levels))
    assert read_all(source) == [facts(level) for level in levels]
    assert Pack(source).name(1) == ODD.name


@pytest.mark.parametrize("kind", [bytes, io.BytesIO])
def test_every_changed_byte_and_wrong_length_is_caught(kind):
    data = pack_levels([HOOK, ODD])
    damaged = [data[:length] for length in range(len(data))] + [data + b"\0"]
    for at in range(len(data)):
        damaged += [data[:at] + bytes([data[at] ^ flip]) + data[at + 1 :] for flip in range(1, 256)]
    for bad in damaged:
        with pytest.raises(PackError):
            read_all(kind(bad))


def test_one_level_of_thousands_is_read_without_the_rest():
    class Counting(io.BytesIO):
        total = 0

        def read(self, length):
            self.total += length
            return super().read(length)

    maze = random_maze(16, 16, Rng(3))
    file = Counting(pack_levels([Level(f"maze {number}", maze) for number in range(3000)]))
    assert Pack(file).level(2345).name == "maze 2345"
    assert file.total < 120


def test_damage_to_one_level_spares_the_others():
    pack = Pack(pack_levels([HOOK, ODD])[:-3] + b"bad")
    assert facts(pack.level(0)) == facts(HOOK)
    with pytest.raises(PackError, match="level 2"):
        pack.name(1)


def test_a_contest_maze_with_a_long_name_fits_160_bytes():
    markers = [("S", 0, 15)] + [("G", column, 7) for column in range(12)]
    level = Level("n" * 45, random_maze(16, 16, Rng(4)), markers)
    assert len(pack_levels([level] * 2)) - len(pack_levels([level])) == 160


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"hook", b"ho\xffk"),
        (b"\x03\x02\xb1", b"\x00\x02\xb1"),
        (b"\x03\x02\xb1", b"\x81\x02\xb1"),
        (b"G\x02\x00", b"G\x03\x00"),
        (b"G\x02\x00", b"G\x02\x02"),
        (b"G\x02\x00", b"\n\x02\x00"),
        (b"\x01\x002", b"\x02\x002"),
    ],
)
def test_nonsense_under_a_sound_checksum_is_refused(old, new):
    with pytest.raises(PackError, match="level 1"):
        read_all(around(HOOK_BODY.replace(old, new)))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, len(HOOK_BODY)), st.binary(max_size=6), st.integers(0, 6))
def test_any_record_gives_a_level_that_packs_again_or_a_pack_error(at, noise, cut):
    try:
        level = Pack(around(HOOK_BODY[:at] + noise + HOOK_BODY[at + cut :])).level(0)
    except PackError:
        return
    assert read_all(pack_levels([level])) == [facts(level)]


def test_a_later_version_says_so():
    with pytest.raises(PackError, match=r"version 2 .* newer Carom"):
        Pack(b"CRMP\x02" + around(HOOK_BODY)[5:])


@pytest.mark.parametrize("index", [-1, 1])
def test_a_level_number_out_of_range_is_not_called_damage(index):
    with pytest.raises(ValueError, match="index must be an integer from 0 to 0"):
        Pack(around(HOOK_BODY)).level(index)


@pytest.mark.parametrize(
    ("levels", "cause"),
    [
        ([], "at least one"),
        ([Level("a", Maze(1, 1), [("é", 0, 0)])], "ASCII"),
        ([Level("a", Maze(1, 1), [("S", 1, 0)])], "outside"),
        ([Level("a" * 65536, Maze(1, 1))], "limit is 65535"),
        ([Level("a" * 65535, Maze(1, 1))] * 256, "a pack holds 16777215"),
    ],
)
def test_the_writer_refuses_what_the_format_cannot_hold(levels, cause):
    with pytest.raises(InputError, match=cause):
        pack_levels(levels)
