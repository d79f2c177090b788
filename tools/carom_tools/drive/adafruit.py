"""Adafruit's libraries for the board, taken from the installed packages and stripped."""

import ast
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from importlib.metadata import files as distribution_files
from pathlib import Path

from carom_tools.drive.stripping import strip

_DISTRIBUTIONS = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
}


def library_files(app: Mapping[str, bytes], *, skip: Collection[str]) -> dict[str, bytes]:
    """The library modules that `app` imports, directly or not, and their licences, by path."""
    modules: dict[str, tuple[str, Path]] = {}
    licences: dict[str, Path] = {}
    for library in _DISTRIBUTIONS.keys() - skip:
        for file in distribution_files(_DISTRIBUTIONS[library]) or ():
            if file.name == "LICENSE":
                licences[library] = Path(file.locate())
            elif file.suffix == ".py" and file.as_posix().startswith(library):
                module = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
                modules[module] = (f"lib/{file.as_posix()}", Path(file.locate()))

    needed = {}
    unread = [source for name, source in app.items() if name.endswith(".py")]
    while unread:
        for module in _imports(unread.pop()):
            if module in modules:
                name, path = modules.pop(module)
                needed[name] = strip(path.read_bytes())
                unread.append(needed[name])
                if module in licences:
                    needed[f"lib/{module}.LICENSE.txt"] = licences[module].read_bytes()
    return dict(sorted(needed.items()))


@lru_cache(maxsize=512)
def _imports(source: bytes) -> tuple[str, ...]:
    return tuple(_find_imports(source))


def _find_imports(source: bytes) -> Iterator[str]:
    """Every dotted name that the imports in `source` might load, with its parent packages."""
    if b"adafruit_" not in source:
        return
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return  # Running the program reports this, with a traceback.
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                name = package + alias.name
                while name:
                    yield name
                    name = name.rpartition(".")[0]
