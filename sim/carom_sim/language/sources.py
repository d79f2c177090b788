"""Ties the code that runs on a device to the files on the PC that it was copied from."""

import linecache
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from types import CodeType, FrameType

# Only the builtins of device code have this name.
DEVICE_MARK = "__on_device__"


def is_device_frame(frame: FrameType) -> bool:
    """Whether it runs code from the drive, rather than the simulator's own."""
    return DEVICE_MARK in frame.f_builtins


@lru_cache(maxsize=4096)
def with_source_names(code: CodeType, filename: str) -> CodeType:
    """`code` with each function named as in its source. On a drive, the name may be shortened."""
    constants = tuple(
        with_source_names(constant, filename) if isinstance(constant, CodeType) else constant
        for constant in code.co_consts
    )
    line = linecache.getline(filename, code.co_firstlineno)
    definition = re.match(r"\s*def (\w+)", line) if code.co_name.isidentifier() else None
    return code.replace(co_consts=constants, co_name=definition[1] if definition else code.co_name)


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
