"""Keeps compiled code in the user's cache folder, as compiling is a third of the time to start."""

import hashlib
import marshal
import os
import sys
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from types import CodeType

import platformdirs

from carom_sim.language.compiler import compile_for_device

_DIGEST_BYTES = hashlib.sha256().digest_size


@lru_cache(maxsize=512)
def kept_code(source: bytes, filename: str) -> CodeType:
    """What `compile_for_device` gives. Each `filename` has one entry, for its latest source.

    An entry starts with a digest of what it was made from and of the code that follows, so one
    that is out of date or damaged is never loaded.
    """
    key = _compiler_digest() + hashlib.sha256(source).digest()
    entry = _cache_folder() / hashlib.sha256(os.fsencode(filename)).hexdigest()[:32]
    with suppress(OSError):
        kept = entry.read_bytes()
        if kept[:_DIGEST_BYTES] == hashlib.sha256(key + kept[_DIGEST_BYTES:]).digest():
            code: CodeType = marshal.loads(kept[_DIGEST_BYTES:])
            return code
    code = compile_for_device(source, filename)
    data = marshal.dumps(code)
    # A cache that cannot be written only costs time.
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=entry.parent, delete=False) as file:
            file.write(hashlib.sha256(key + data).digest() + data)
        os.replace(file.name, entry)
    return code


def _cache_folder() -> Path:
    return platformdirs.user_cache_path("carom", appauthor=False) / "code"


@cache
def _compiler_digest() -> bytes:
    """It changes with Python, and with any of the simulator's files that shape the code."""
    here = Path(__file__).parent
    paths = [*sorted(here.glob("*.py")), here.parent / "hardware/clock.py"]
    python = f"{sys.version} {sys.flags.optimize}".encode()
    return hashlib.sha256(b"".join([python, *map(Path.read_bytes, paths)])).digest()
