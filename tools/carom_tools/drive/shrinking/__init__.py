"""Makes Carom's own source smaller on a board's heap. Every line keeps its number."""

import re
from collections.abc import Mapping
from functools import lru_cache

from carom_tools.drive.shrinking.folding import fold_constants
from carom_tools.drive.shrinking.shortening import names_to_spare, shorten_names

# The modules whose constants and parameters a user's code may name.
_PUBLIC = re.compile(r"carom|carom\.[a-z]\w*|carom_handheld\.profiles")
# In CircuitPython a module with no constant object points just past its own table of names, and so
# keeps whatever lies there alive for good: 3,200 bytes, in one run. This constant costs no heap.
_A_CONSTANT = b"\nid(...)\n"


def shrink(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A drive's files, with its stripped libraries folded and shortened as one program."""
    paths = {_module(path): path for path in files if re.fullmatch(r"lib/.*\.py", path)}
    small = _shrink(tuple((module, files[path]) for module, path in paths.items()))
    return {**files, **{paths[module]: source for module, source in small.items()}}


@lru_cache(maxsize=2)
def _shrink(program: tuple[tuple[str, bytes], ...]) -> Mapping[str, bytes]:
    public = {module for module, _ in program if _PUBLIC.fullmatch(module)}
    sources = fold_constants(dict(program), public)
    spared = frozenset[str]().union(
        *(names_to_spare(source, module in public) for module, source in sources.items())
    )
    return {
        module: shorten_names(source, spared) + _A_CONSTANT for module, source in sources.items()
    }


def _module(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")
