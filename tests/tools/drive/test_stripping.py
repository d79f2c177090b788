import ast
import io
import tokenize
from importlib.metadata import files
from pathlib import Path

import pytest

from carom_tools.drive.stripping import strip

NEVER = "TYPE_CHECKING = False\n"
OURS = sorted((Path(__file__).parents[3] / "device").rglob("*.py"))
ADAFRUITS = [
    Path(file.locate())
    for library in ("display-text", "ticks")
    for file in files(f"adafruit-circuitpython-{library}")
    if file.suffix == ".py"
]


class Bare(ast.NodeTransformer):
    """Does to a tree what `strip` should do to the text."""

    def visit_Expr(self, node):
        is_text = isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
        return None if is_text else node

    def visit_If(self, node):
        is_for_types = ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
        return None if is_for_types else self.generic_visit(node)

    in_function = False

    def visit_AnnAssign(self, node):
        if node.value is None and (self.in_function or not isinstance(node.target, ast.Name)):
            return node
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_arg(self, node):
        node.annotation = None
        return node

    def visit_FunctionDef(self, node):
        node.returns = None
        inner = Bare()
        inner.in_function = True
        return inner.generic_visit(node)

    visit_AsyncFunctionDef = visit_FunctionDef  # noqa: N815


class NoPass(ast.NodeTransformer):
    def visit_Pass(self, node):
        return None


def outline(tree):
    tree = NoPass().visit(tree)
    return ast.dump(tree), [getattr(node, "lineno", None) for node in ast.walk(tree)]


def comments(source):
    tokens = tokenize.tokenize(io.BytesIO(source).readline)
    return [token.string for token in tokens if token.type == tokenize.COMMENT]


@pytest.mark.parametrize("path", OURS + ADAFRUITS, ids=lambda path: "/".join(path.parts[-2:]))
def test_the_code_and_its_line_numbers_are_unchanged(path):
    source = path.read_bytes()
    stripped = strip(source)
    assert outline(ast.parse(stripped)) == outline(Bare().visit(ast.parse(source)))
    assert stripped.count(b"\n") == source.count(b"\n")
    notices = [comment for comment in comments(source) if "SPDX" in comment]
    assert [comment for comment in comments(stripped) if comment != "#"] == notices
    assert notices or path in OURS


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('def f():\n    """a\n    b"""  # c\n', "def f():\n    pass\n\n"),
        ('class A:\n    "a"\n    x: int\n    y: int = 1\n', "class A:\n\n\n    y = 1\n"),
        ('"""a\nb"""; x = 1; y: int\n', "pass \\\n; x = 1; pass\n"),
        ("def f(é: 'é' = 'é', *a: (int), **k: T) -> (T): 'a'\n", "def f(é = 'é', *a, **k): pass\n"),
        ("def f() -> T[\n    A,  # a\n]:\n    g()\n", "def f() \\\n \\\n:\n    g()\n"),
        ('x = """a  \n# b\n"""  # c\n', 'x = """a  \n# b\n"""\n'),
        (f"{NEVER}if TYPE_CHECKING:\n    import a  # a\nb()\n", f"{NEVER}\n\nb()\n"),
        ("try:\n    'a'\nexcept E:\n    x: T = 1\n", "try:\n    pass\nexcept E:\n    x = 1\n"),
        ("\ufeff# a\r\nx = 1  # b\r\n", "\nx = 1\n"),
        ("# Copyright A\n# Do as you like.\n\n# b\n", "# Copyright A\n# Do as you like.\n\n\n"),
        ('"""MIT Licence"""\n', None),
        (f"{NEVER}if TYPE_CHECKING:\n    a()\nelse:\n    b()\n", None),
        (f"{NEVER}if TYPE_CHECKING:\n    A = const(1)\n", None),
        ("_A: int = const(1)\n", None),
        ("def f(:  # broken\n", None),
    ],
)
def test_awkward_source(source, expected):
    stripped = strip(source.encode())
    assert stripped.decode() == (expected or source)
    if expected:
        ast.parse(stripped)


def outcome(source):
    """What a program leaves in `result`, or the error that it raises."""
    names = {}
    try:
        exec(source, names)
    except NameError as error:
        return type(error)
    return names["result"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("W = 3\ndef f(W: int) -> int: return W\nresult = f(9)", 9),
        ("W = 3\nW = 4\nresult = W", 4),
        (f"{NEVER}TYPE_CHECKING = True\nif TYPE_CHECKING: result = 1", 1),
        ("TYPE_CHECKING = True\nif TYPE_CHECKING: result = 1", 1),
        (f"{NEVER}def f(TYPE_CHECKING):\n if TYPE_CHECKING: return 1\nresult = f(True)", 1),
        ("class A: TYPE_CHECKING = 1\nif A.TYPE_CHECKING: result = 1", 1),
        (f"def f():\n {NEVER} if TYPE_CHECKING: yield\nresult = list(f())", []),
        ("x = 1\ndef f():\n x: int\n return x\nresult = f()", UnboundLocalError),
        ("def f():\n x: int\n def g():\n  nonlocal x\n  x = 2\n g()\n return x\nresult = f()", 2),
        ("def f(): 'help'\nresult = f.__doc__", "help"),
        ("'help'\nresult = globals()['__doc__']", "help"),
        ("class A: x: int\nresult = list(A.__annotations__)", ["x"]),
        ("'help'; from __future__ import annotations\nresult = 1", 1),
        ("def f():\n x: (yield) = 1\nresult = list(f())", []),
        ("x = 1\ndef f():\n y: (x := 2) = 1\n return x\nresult = f()", UnboundLocalError),
        ("result = 1 \\\n  # a", 1),
    ],
)
def test_a_program_does_the_same_when_stripped(source, expected):
    assert outcome(source) == outcome(strip(source.encode())) == expected
