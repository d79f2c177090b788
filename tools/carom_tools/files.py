"""Writing a file so that it is there whole or not at all, and refusing enormous ones."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from carom_tools.errors import InputError

# A program's folder is read into memory. This is 16 times the largest drive, as a folder may also
# hold files that stay on the PC.
MOST_PROGRAM_BYTES = 256 << 20


def check_total_size(paths: Iterable[Path]) -> None:
    """Raise InputError, naming the largest, if these files are too much for one program."""
    sizes = {}
    for path in paths:
        with suppress(OSError):  # Reading the file reports it.
            sizes[path] = path.stat().st_size
    if sum(sizes.values()) > MOST_PROGRAM_BYTES:
        size, largest = max((size, path) for path, size in sizes.items())
        raise InputError(
            f"{largest}: it has {size >> 20} MiB, and a program's folder may hold "
            f"{MOST_PROGRAM_BYTES >> 20} MiB in all; move it out of the folder"
        )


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
