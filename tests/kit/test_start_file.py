import pytest
from hypothesis import given
from hypothesis import strategies as st

from carom import rng
from carom_kit._scene import StartError
from carom_kit._start_file import MAX_SEED, parse_start

GAMES = ("bounce", "tanks")


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_a_file_is_read_however_an_editor_saved_it(line_end):
    lines = [
        b"\xef\xbb\xbfversion: 1",
        b"# mine",
        b"",
        b" Game : Bounce ",
        b"seed:7",
        b"levels: A:b",
    ]
    start = parse_start(line_end.join(lines), GAMES)
    assert (start.game, start.seed, start.levels) == ("bounce", 7, "A:b")


def test_every_line_is_optional():
    start = parse_start(b"", GAMES)
    assert (start.game, start.seed, start.levels) == (None, None, None)
    assert not start.stop_on_error


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\nbounce", "line 2: expected 'key: value'"),
        (b"seed:", "line 1: expected 'key: value'"),
        (b"version: 2", "reads version 1, not 2"),
        (b"seed: -1", "seed must be from 0 to 1073741823, not '-1'"),
        (b"seed: 1073741824", "seed must be"),
        (b"seed: 1x1", "seed must be"),
        (b"errors: none", "errors must be menu or stop, not 'none'"),
        (b"painter: fast", "painter must be direct or displayio, not 'fast'"),
        (b"sede: 1", "no key 'sede'"),
        (b"game: pong", "no game 'pong'. Try: bounce"),
        ("seed: 1".encode("utf-16"), "not UTF-8"),
        (b"levels: a\0b", "not UTF-8"),
        (b"#" * 2049, "longer than 2048 bytes"),
    ],
)
def test_a_fault_is_named_with_its_place(data, cause):
    with pytest.raises(StartError) as caught:
        parse_start(data, GAMES)
    assert caught.value.args[1].startswith("carom_start.txt")
    assert cause in caught.value.args[1]


@given(st.sampled_from([b"", b"seed:", b"game:", b"version:", b"levels:"]), st.binary())
def test_any_bytes_give_a_start_or_our_own_error(key, rest):
    try:
        game = parse_start(key + rest, GAMES).game
    except StartError:
        return
    assert game in (*GAMES, None)


def test_the_largest_seed_is_the_engines():
    assert MAX_SEED == rng.MAX_SEED
