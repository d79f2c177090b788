"""One flash or restore at a time on a drive.

The operating system holds the lock, so it ends with the process, however that ends. Nothing is
written to the drive for it, as a write restarts the board and a file could be left behind.
"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import lock_descriptor

from carom_tools.errors import InputError


@contextmanager
def locked(drive: Path) -> Iterator[None]:
    """Raises InputError if another flash or restore has `drive`, by whatever path."""
    with ExitStack() as stack:

        def take(path: Path, flags: int) -> bool:
            descriptor = os.open(path, flags, 0o666)
            stack.callback(os.close, descriptor)
            return lock_descriptor(descriptor, blocking=False)

        try:
            is_free = take(drive, os.O_RDONLY)
        except OSError:
            # Windows cannot lock a folder, so a file on the PC stands for it.
            status = drive.stat()
            name = f"carom-drive-{status.st_dev}-{status.st_ino}.lock"
            is_free = take(Path(tempfile.gettempdir(), name), os.O_RDONLY | os.O_CREAT)
        if not is_free:
            raise InputError(
                f"{drive}: another carom flash is using this drive, so nothing was changed; "
                "wait for it to end, then run this again"
            )
        yield
