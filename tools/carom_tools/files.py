"""Writing a file so that it is there whole or not at all."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from carom_tools.errors import InputError


def write_whole(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Replace `path` with `data`, flushed to the disk. On failure the old file stays."""
    # A fixed name, so that running again clears away what a power cut left.
    partial = path.parent / f".{path.name}.carom-partial"
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: cannot write: it is a folder or a device, not a file")
        with partial.open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot write: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()
