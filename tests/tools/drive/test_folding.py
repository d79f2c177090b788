import pytest

from carom_tools.drive.shrinking.folding import fold_constants

UNITS = "TILE = const(65536)\nHALF = TILE // 2\nSIZES = (1, HALF)\nON = True"


def fold(source, public=()):
    folded = fold_constants({"p.units": UNITS.encode(), "game": source.encode()}, public)
    return folded["p.units"].decode(), folded["game"].decode()


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("from p.units import HALF\nx = 1 - HALF", "\nx = 1 - (32768)"),
        (
            "from p.units import (\n  ON,\n  TILE,\n)\nx = TILE",
            "from p.units import ON\n\n\n\nx = (65536)",
        ),
        (
            "from p import units\nx = units.HALF, units.SIZES",
            "from p import units\nx = (32768), units.SIZES",
        ),
        ("_LOW = -2\nx = 'é', _LOW**2", "\nx = 'é', (-2)**2"),
        ("from other import TILE\nx = TILE", None),
        ("LIMIT = len(x)\nsize = 3\ny = LIMIT + size", None),
    ],
)
def test_whole_numbers_are_written_out_and_lines_keep_their_numbers(source, expected):
    assert fold(source) == ("\n\nSIZES = (1, (32768))\nON = True", expected or source)


@pytest.mark.parametrize(
    "source",
    [
        "from p.units import HALF\nx = f'{HALF}'",
        "from p import units\nx = f'{units.HALF}'",
        "from p.units import HALF\n__all__ = ['HALF']",
        "from p.units import HALF as H\nx = H",
        "def f():\n  from p.units import HALF\n  return HALF",
    ],
)
def test_a_constant_that_is_needed_by_name_stays(source):
    assert fold(source) == ("\nHALF = (65536) // 2\nSIZES = (1, (32768))\nON = True", source)


def test_a_public_module_keeps_its_constants():
    assert fold("", public={"p.units"})[0].startswith("TILE = const(65536)\nHALF = (65536) // 2\n")


def test_nothing_changes_if_a_file_does_not_parse():
    assert fold("def f(:") == (UNITS, "def f(:")
