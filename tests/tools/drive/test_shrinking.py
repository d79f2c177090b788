"""A shrunk program does what its source does, or it is refused."""

import ast
import builtins
from pathlib import Path
from textwrap import dedent
from types import ModuleType

import pytest

from carom_tools.drive import shrinking
from carom_tools.drive.names import UnsafeError
from carom_tools.drive.shrinking import shrink

LIB = Path(__file__).parents[3] / "device/lib"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(shrinking, "_cache_folder", lambda: tmp_path)
    return tmp_path


def on_drive(modules):
    return {f"lib/{name}.py": dedent(source).encode() for name, source in modules.items()}


def printed_by(files):
    """Runs the module `main`, and returns all that it prints."""
    printed = []
    modules = {}

    def load(name, *_):
        if f"lib/{name}.py" not in files:
            return __import__(name)
        if name not in modules:
            modules[name] = ModuleType(name)
            vars(modules[name])["__builtins__"] = names
            exec(files[f"lib/{name}.py"], vars(modules[name]))
        return modules[name]

    names = vars(builtins) | {"__import__": load, "print": lambda *values: printed.extend(values)}
    load("main")
    return printed


PROGRAMS = {
    "a parameter that hides a constant": (
        [9, 3],
        "W = 3\ndef f(W): return W\nprint(f(9), W)",
    ),
    "a constant that is bound again": ([3, 4], "W = 3\nprint(W)\nW = 4\nprint(W)"),
    "a global that a function sets": (
        [2],
        "_count = 1\ndef f():\n global _count\n _count += 1\nf()\nprint(_count)",
    ),
    "a comprehension's variable that hides a global": (
        [[1, 2], 7],
        "item = 7\ndef f():\n return [item for item in (1, 2)], item\nprint(*f())",
    ),
    "a default that reads a global of the parameter's name": (
        [5],
        "size = 5\ndef _f(size=size): return size\nprint(_f())",
    ),
    "a private function that is given a keyword": (
        [1],
        "def _f(first): return first\nprint(_f(first=1))",
    ),
    "a closure": (
        [3],
        "def f(one):\n two = 2\n def g(): return one + two\n return g()\nprint(f(1))",
    ),
    "a variable that is already a short name": (
        [-1],
        "a = 1\ndef _f(zebra): return a - zebra\nprint(_f(2))",
    ),
    "an exception's name": (
        ["x"],
        "def f():\n try: raise ValueError('x')\n except ValueError as a:\n  long = a\n"
        "  return str(long)\nprint(f())",
    ),
    "an f-string": (["3 4"], "_x = 3\ndef _f(y): return f'{_x} {y}'\nprint(_f(4))"),
    "a function that has a built-in's name": ([1], "def len(x): return 1\nprint(len(()))"),
    "a function that has a method's name": (
        [1, [2]],
        "def append(x): return x\nitems = []\nitems.append(2)\nprint(append(1), items)",
    ),
    "an import from outside": (
        [2],
        "from math import floor\ndef f(): return floor(2.5)\nprint(f())",
    ),
    "an attribute that is named in a string": (
        [1],
        "class A:\n def __init__(self): self._x = 1\nprint(getattr(A(), '_x'))",
    ),
    "text that is not ASCII before a name": (
        ["é1"],
        "def _f(long): return 'é' + str(long)\nprint(_f(1))",
    ),
}

BASE = """
    class Base:
        _limit = 5
        def __init__(self):
            self._own = 1
            self._shared = 2
        def _step(self): return 0
        def report(self): return self._own, self._shared, self._step(), self._limit
    def helper(amount): return amount + 1
    LIMIT = 8
"""
ACROSS_MODULES = {
    "a subclass": (
        [(1, 3, 4, 5), 6],
        """
        from base import Base
        class Child(Base):
            def __init__(self):
                super().__init__()
                self._extra = 6
                self._shared += 1
            def _step(self): return 4
            def extra(self): return self._extra
        child = Child()
        print(child.report(), child.extra())
        """,
    ),
    "a private attribute of another's object": (
        [9],
        "from base import Base\nthing = Base()\nthing._own = 9\nprint(thing.report()[0])",
    ),
    "a function that only calls its parameter self": (
        [1],
        "from base import Base\ndef peek(self): return self._own\nprint(peek(Base()))",
    ),
    "an import under another name": ([2], "from base import helper as h\nprint(h(1))"),
    "an import in a function": (
        [9],
        "def f():\n from base import LIMIT, helper\n return helper(LIMIT)\nprint(f())",
    ),
    "a module's attribute": (
        [8, 9],
        "import base\nprint(base.LIMIT)\nbase.LIMIT += 1\nprint(base.LIMIT)",
    ),
    "a name of its own that the other has too": (
        [1, 2],
        "from base import helper\nLIMIT = 1\nprint(LIMIT, helper(LIMIT))",
    ),
}


@pytest.mark.parametrize("name", PROGRAMS | ACROSS_MODULES)
def test_a_shrunk_program_prints_what_its_source_does(name):
    expected, source = (PROGRAMS | ACROSS_MODULES)[name]
    files = on_drive({"main": source, "base": BASE})
    assert printed_by(files) == expected
    assert printed_by(shrink(files)) == expected


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def f(x): return locals()", "locals"),
        ("_x = 1\nprint(globals())", "globals"),
        ("def f(x): return eval('x + 1')", "eval"),
        ("def f(thing): return thing.__dict__", "__dict__"),
        ("def f(thing, name): return getattr(thing, '_' + name)", "made up"),
        ("def _f(x): pass\n_f(**{'x': 1})", r"\*\*"),
        ("from base import *", "spells"),
        ("from base import Base\nBase.report(object())", "any `self`"),
        ("class A: pass\nclass B: pass\nclass C(A, B): pass", "two base classes"),
        ("from base import Base as Other\nclass C(Other): pass", "cannot be found"),
    ],
)
def test_a_program_that_could_tell_is_refused_with_the_place(source, cause):
    with pytest.raises(UnsafeError, match=rf"main:\d: .*{cause}"):
        shrink(on_drive({"main": source, "base": BASE}))


def test_internal_names_go_and_public_ones_stay():
    source = "SIZE = 1\n_HIDDEN = 2\ndef grow(amount):\n total = amount + _HIDDEN\n return total"
    small = shrink(on_drive({"carom/shapes": source, "carom/_inner": source}))
    public, private = small["lib/carom/shapes.py"], small["lib/carom/_inner.py"]
    words = (b"SIZE", b"grow", b"amount", b"_HIDDEN", b"total")
    assert [word for word in words if word in public] == [b"SIZE", b"grow", b"amount"]
    assert b"_HIDDEN" not in private
    assert b"total" not in private


def test_a_constant_that_another_module_imports_gets_no_underscore():
    """A board does not store a constant whose name begins with one."""
    files = on_drive({"main": "from base import LIMIT", "base": "LIMIT = const(8)"})
    (definition, _) = ast.parse(shrink(files)["lib/base.py"]).body
    assert definition.targets[0].id[0] not in "L_"


def test_every_function_of_ours_stays_on_its_line():
    def lines(source):
        tree = ast.parse(source)
        hints = [n for node in tree.body if isinstance(node, ast.If) for n in ast.walk(node)]
        return [n.lineno for n in ast.walk(tree) if isinstance(n, ast.Return) and n not in hints]

    ours = {
        f"lib/{path.relative_to(LIB).as_posix()}": path.read_bytes() for path in LIB.rglob("*.py")
    }
    for name, small in shrink(ours).items():
        assert lines(small) == lines(ours[name]), name


def test_a_second_run_reads_the_cache_and_a_damaged_one_is_made_again(cache, monkeypatch):
    files = on_drive({"main": "def _f(long): return long"})
    first = shrink(files)
    (kept,) = cache.iterdir()
    with monkeypatch.context() as patch:
        patch.setattr(shrinking, "shorten_names", None)
        assert shrink(files) == first
    kept.write_bytes(kept.read_bytes()[:-9])
    assert shrink(files) == first
    assert shrink(on_drive({"main": "x = 1"})) != first


def test_indentation_is_narrowed_but_not_within_a_string():
    source = 'def f():\n    if f:\n        return """a\n        b"""\nprint(f())\n'
    files = {"lib/main.py": source.encode()}
    assert b"\n if " in shrink(files)["lib/main.py"]
    assert printed_by(shrink(files)) == printed_by(files)
