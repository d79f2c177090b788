"""Screenshots and GIFs taken with a key. They go in the current folder, under new names."""

import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from carom_tools.errors import InputError
from carom_tools.files import write_whole

CAPTURE_NAME = re.compile(r"carom-(\d{4,9})\.(png|gif)")


def save_capture(suffix: str, data: bytes | Iterable[bytes]) -> Path:
    try:
        path = _claim_name(suffix)
    except OSError as error:
        raise InputError(f"cannot save in the current folder: {error.strerror}") from error
    try:
        write_whole(path, data)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return path


def _claim_name(suffix: str) -> Path:
    """Make an empty file with the next number. Another window may be after the same one."""
    names = (CAPTURE_NAME.fullmatch(path.name) for path in Path().iterdir())
    numbers = count(max((int(name[1]) for name in names if name), default=0) + 1)
    while True:
        path = Path(f"carom-{next(numbers):04}{suffix}")
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        return path
