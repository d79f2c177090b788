import ast
import dis
import re
from pathlib import Path

import pytest

from carom_tools.drive.contents import app_files, engine_files
from carom_tools.drive.shrinking.shortening import names_to_spare, shorten_names
from carom_tools.drive.stripping import strip

OURS = sorted((Path(__file__).parents[3] / "device").rglob("*.py"))
NEEDLESS = re.compile(rb"from __future__ .*|from micropython import const|TYPE_CHECKING = False")
KINDS = ("_FAST", "_DEREF", "_GLOBAL", "_NAME", "_ATTR")


def shorten(source, *others, is_public=False):
    spared = (names_to_spare(text, is_public) for text in (source, *others))
    return shorten_names(source, frozenset().union(*spared))


def outline(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = ""
        elif isinstance(node, ast.arg):
            node.arg = ""
        elif isinstance(node, ast.Attribute) and node.attr.startswith("_"):
            node.attr = ""
    return ast.dump(tree), [getattr(node, "lineno", None) for node in ast.walk(tree)]


def tables(code):
    """How many names of each kind each scope has. Two that became one would show here."""
    steps = list(dis.get_instructions(code))
    counts = [len({step.argval for step in steps if kind in step.opname}) for kind in KINDS]
    inner = [tables(const) for const in code.co_consts if hasattr(const, "co_code")]
    return code.co_name, code.co_argcount, counts, inner


def test_only_names_change_and_no_two_become_one():
    for path in OURS:
        source = strip(path.read_bytes())
        short = shorten(source)
        source = NEEDLESS.sub(b"", source)
        assert outline(short) == outline(source), path
        assert tables(compile(short, "", "exec")) == tables(compile(source, "", "exec")), path


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("_ONE = 1\nTWO = _ONE\n__all__ = []", "_a = 1\nTWO = _a\n__all__ = []"),
        (
            "def _f(near):\n  far = 'é', near\n  return far.far",
            "def _f(b):\n  a = 'é', b\n  return a.far",
        ),
        (
            "class A:\n  def _f(self):\n    self._far = self._f(self._far._near, self.size)",
            "class A:\n  def _f(self):\n    self._a = self._f(self._a._near, self.size)",
        ),
        ("class A(B):\n  def f(self):\n    self._far = 1", None),
        ("class A:\n  def f(self):\n    self._far = getattr(self, '_far')", None),
        ("class A:\n  size = 1\n  def f(self, size=size): pass", None),
        ("def f(far): pass\nf(far=1)", None),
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
    assert shorten(source.encode()).decode() == (expected or source)


@pytest.mark.parametrize(
    "other", [b"a.f(far=a._far)", b"class B(A):\n  def g(self): self.f(far=self._far)"]
)
def test_what_another_file_uses_keeps_its_name(other):
    source = b"class A:\n  def f(self, far): self._far = far"
    assert shorten(source) == b"class A:\n  def f(self, a): self._a = a"
    assert shorten(source, other) == source


def test_the_public_functions_take_their_keywords_on_a_drive_with_the_games(handheld):
    code = """
from carom import Maze, World
from carom_handheld.profiles import Profile
ball = World(maze=Maze(width=2, height=2)).add_ball(x=1, y=1, vx=5, vy=0, friction=1)
profile = Profile(buttons={}, tilt_axes=("-x", "+y"), amplifier="D1")
"""
    device = handheld(files={"code.py": code})
    device.advance()
    assert device.modules["__main__"].ball.vx == 5
    assert device.modules["__main__"].profile.amplifier == "D1"


def test_the_engine_keeps_its_names_for_a_program_of_the_users_own(tmp_path):
    (tmp_path / "code.py").write_text("import carom")
    name = "lib/carom/world.py"
    assert b"half_thickness" in engine_files()[name] == app_files(folder=tmp_path)[name]
    assert b"half_thickness" not in app_files()[name]
