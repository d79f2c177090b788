import ast
import io
import tokenize
from importlib.metadata import files
from pathlib import Path

import pytest

from carom_tools.drive.stripping import strip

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
        is_for_types = ast.unparse(node.test).endswith("TYPE_CHECKING") and not node.orelse
        return None if is_for_types else self.generic_visit(node)

    def visit_AnnAssign(self, node):
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_arg(self, node):
        node.annotation = None
        return node

    def visit_FunctionDef(self, node):
        node.returns = None
        return self.generic_visit(node)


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
        ("if t.TYPE_CHECKING:\n    import a  # a\nb()\n", "\n\nb()\n"),
        ("if a:\n    b()\nelif TYPE_CHECKING:\n    c()\n", "if a:\n    b()\nelse: pass\n\n"),
        ("try:\n    'a'\nexcept E:\n    x: T = 1\n", "try:\n    pass\nexcept E:\n    x = 1\n"),
        ("\ufeff# a\r\nx = 1  # b\r\n", "\nx = 1\n"),
        ("# Copyright A\n# Do as you like.\n\n# b\n", "# Copyright A\n# Do as you like.\n\n\n"),
        ('"""MIT Licence"""\n', None),
        ("if TYPE_CHECKING:\n    a()\nelse:\n    b()\n", None),
        ("_A: int = const(1)\n", None),
        ("def f(:  # broken\n", None),
    ],
)
def test_awkward_source(source, expected):
    stripped = strip(source.encode())
    assert stripped.decode() == (expected or source)
    if expected:
        ast.parse(stripped)
