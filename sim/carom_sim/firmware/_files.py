"""Reading a file that is given by its name, or already open."""

import io
from typing import Any

from carom_sim.hardware.parts import current_hardware

_drive = current_hardware.get().drive


def contents_of(file: Any) -> bytes:  # noqa: ANN401
    if isinstance(file, str):
        return _drive.existing(file).read_bytes()
    if hasattr(file, "seek") and not isinstance(file, io.BytesIO | io.TextIOBase):
        file.seek(0)
        if isinstance(data := file.read(), bytes):
            return data
    raise TypeError("file must be a file opened in byte mode")
