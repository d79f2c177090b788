"""Reads a level pack as a map: the binary file, or the module with a bytes literal."""

import ast
import re
import warnings

from carom.level import Level
from carom.pack import Pack, PackError
from carom_tools.levels.maps.source import Source
from carom_tools.levels.packing import MAGIC, MAX_PACK_BYTES

# In a module a byte takes four characters, and a little more for the quotes.
MAX_FILE_BYTES = 5 * (MAX_PACK_BYTES + 1)

_BYTES_ASSIGNMENT = re.compile(r"""^\w+ *(: *bytes *)?=[\s(]*b["']""", re.MULTILINE)


def is_pack(source: Source) -> bool:
    """Whether `source` sets out to be a pack, sound or not."""
    return source.data.startswith(MAGIC) or bool(_BYTES_ASSIGNMENT.search(source.text))


def read_binary(source: Source) -> list[Level] | None:
    return _unpack(source, source.data) if source.data.startswith(MAGIC) else None


def read_python(source: Source) -> list[Level] | None:
    """The module is parsed and never run."""
    if not _BYTES_ASSIGNMENT.search(source.text):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source.text)
    except SyntaxError as error:
        raise source.error(f"pack is damaged: {error.msg}", error.lineno, error.offset) from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise source.error("pack is damaged: it is not a Python module") from error
    literals = [
        statement.value.value
        for statement in module.body
        if isinstance(statement, ast.Assign | ast.AnnAssign)
        and isinstance(statement.value, ast.Constant)
        and isinstance(statement.value.value, bytes)
    ]
    if len(literals) != 1:
        raise source.error(f"a pack module assigns one plain bytes literal, not {len(literals)}")
    return _unpack(source, literals[0])


def _unpack(source: Source, data: bytes) -> list[Level]:
    try:
        pack = Pack(data)
        return [pack.level(index) for index in range(len(pack))]
    except PackError as error:
        raise source.error(str(error)) from error
