import ast
import re
from pathlib import Path

import pytest

from carom_tools.app import app_files, engine_files
from carom_tools.shortening import shorten_names
from carom_tools.stripping import strip

OURS = sorted((Path(__file__).parents[2] / "device").rglob("*.py"))
NEEDLESS = re.compile(rb"from __future__ .*|from micropython import const|TYPE_CHECKING = False")


def outline(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = ""
    return ast.dump(tree), [getattr(node, "lineno", None) for node in ast.walk(tree)]


def tables(code):
    """How many names of each kind each scope has. Two that became one would show here."""
    counts = [len(names) for names in (code.co_names, code.co_varnames, code.co_cellvars)]
    inner = [tables(const) for const in code.co_consts if hasattr(const, "co_code")]
    return code.co_name, code.co_varnames[: code.co_argcount], counts, inner


def test_only_names_change_and_no_two_become_one():
    for path in OURS:
        source = strip(path.read_bytes())
        short = shorten_names(source)
        source = NEEDLESS.sub(b"", source)
        assert outline(short) == outline(source), path
        assert tables(compile(short, "", "exec")) == tables(compile(source, "", "exec")), path


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("_ONE = 1\nTWO = _ONE\n__all__ = []", "_a = 1\nTWO = _a\n__all__ = []"),
        (
            "def _f(a):\n  far = 'é', a\n  return far.far",
            "def _f(a):\n  b = 'é', a\n  return b.far",
        ),
        ("def f():\n  one = a\n  return lambda: one", "def f():\n  b = a\n  return lambda: b"),
        ("def f():\n  key = 1\n  g(key=key)", "def f():\n  a = 1\n  g(key=a)"),
        ("import line\ndef f():\n  line([line for line in x])", None),
        ("def f():\n  return [max for max in x], max(x)", None),
        ("def f():\n  global late\n  late = 1", None),
        ("def f():\n  one = 1\n  return f'{one}'", None),
        ("_N = 1\nclass A:\n  _N = _N\n  size = 2", None),
        ("def f():\n  class A:\n    size = 1", None),
        ("def f():\n  error = 1\n  try: pass\n  except E as error: pass", None),
        ("from micropython import const\n_N = const(1)", "\n_a = const(1)"),
        ("def f(:", None),
    ],
)
def test_awkward_source(source, expected):
    assert shorten_names(source.encode()).decode() == (expected or source)


def test_the_engine_keeps_its_names_for_a_program_of_the_users_own(tmp_path):
    (tmp_path / "code.py").write_text("import carom")
    name = "lib/carom/world.py"
    assert b"half_thickness" in engine_files()[name] == app_files(folder=tmp_path)[name]
    assert b"half_thickness" not in app_files()[name]
