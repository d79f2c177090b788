"""Ties the code that runs on a device to the files on the PC that it was copied from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType

# Only the builtins of device code have this name.
DEVICE_MARK = "__on_device__"


def is_device_frame(frame: FrameType) -> bool:
    """Whether it runs code from the drive, rather than the simulator's own."""
    return DEVICE_MARK in frame.f_builtins


@dataclass(frozen=True)
class Sources:
    """Code is compiled under its source's name, which tracebacks, pdb and coverage then use.

    A copy on the drive has the same line numbers as its source.
    """

    # By POSIX path from the top of the drive. A file that is not listed is its own source.
    files: Mapping[str, Path] = field(default_factory=dict)
    # The sources that were supplied to the user's program, and are not part of it.
    libraries: frozenset[Path] = frozenset()

    def is_library(self, filename: str) -> bool:
        return Path(filename) in self.libraries
