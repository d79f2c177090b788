"""Checks, before the first step is taken, that the drive can take them all."""

import os
import shutil
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import psutil

from carom_tools.drive.flashing.steps import Step, partial_name
from carom_tools.errors import InputError

_SMALLEST_CLUSTER = 512
# A name takes one entry of its folder, and another for every 13 characters.
_ENTRY_BYTES = 32
_ENTRY_CHARACTERS = 13
_WRITE_BITS = 0o222


def check_writable(drive: Path, steps: Sequence[Step]) -> None:
    if _is_read_only(drive) or _is_mounted_read_only(drive):
        raise InputError(
            f"{drive}: the drive is read-only; if its boot.py calls storage.remount, start the "
            "board in safe mode; if not, plug it in again or have your PC repair the drive"
        )
    names = {name for step in steps for name in (step.name, step.moved_to) if name}
    for folder in sorted({(drive / name).parent for name in names}):
        if folder.is_dir() and not folder.is_symlink() and _is_read_only(folder):
            raise InputError(f"{folder}: this folder is read-only; allow writing to it")


def check_room(drive: Path, steps: Sequence[Step]) -> None:
    needed, free = bytes_needed(steps, cluster_bytes(drive)), shutil.disk_usage(drive).free
    if needed > free:
        raise InputError(
            f"{drive}: the drive is too full: {free // 1024} KiB are free and "
            f"{-(-needed // 1024)} are needed; move {-((free - needed) // 1024)} KiB or more off "
            "it, and empty its trash"
        )


def bytes_needed(steps: Sequence[Step], cluster: int) -> int:
    """The most room that `steps` take at any time on FAT, which allots whole clusters."""

    def rounded(size: int) -> int:
        return -(-size // cluster) * cluster

    files = peak = 0
    # How much each folder's own list of names grows. It never shrinks.
    lists: Counter[str] = Counter()
    for step in steps:
        if step.action == "make folder":
            lists[step.name] += 2 * _ENTRY_BYTES  # For . and ..
        if step.action == "write":
            # The partial name is the longer, and the gap that it leaves may not be filled.
            lists[_folder(step.name)] += _name_bytes(partial_name(step.name))
        elif step.action == "make folder" or step.moved_to:
            name = step.moved_to or step.name
            lists[_folder(name)] += _name_bytes(name)
        # What is kept is only renamed, so it frees nothing. What is replaced is freed afterwards.
        files += rounded(len(step.data))
        peak = max(peak, files + sum(map(rounded, lists.values())))
        files -= rounded(step.freed_bytes)
    return peak


def cluster_bytes(drive: Path) -> int:
    if sys.platform == "win32":
        import ctypes

        sectors, sector_bytes, free, total = (ctypes.c_ulong() for _ in range(4))
        answers = map(ctypes.byref, (sectors, sector_bytes, free, total))
        ctypes.windll.kernel32.GetDiskFreeSpaceW(drive.resolve().anchor, *answers)
        size = sectors.value * sector_bytes.value
    else:
        size = os.statvfs(drive).f_frsize
    return max(size, _SMALLEST_CLUSTER)


def _folder(name: str) -> str:
    return name.rpartition("/")[0]


def _name_bytes(name: str) -> int:
    return (1 + -(-len(name.rpartition("/")[2]) // _ENTRY_CHARACTERS)) * _ENTRY_BYTES


def _is_read_only(folder: Path) -> bool:
    # Root may write anywhere, but should not. On Windows a folder's mode means something else.
    is_locked = os.name == "posix" and not folder.stat().st_mode & _WRITE_BITS
    return is_locked or not os.access(folder, os.W_OK)


def _is_mounted_read_only(drive: Path) -> bool:
    """On Windows, `os.access` calls every folder writable."""
    root = drive.resolve()
    mounts = [mount for mount in psutil.disk_partitions(all=True) if Path(mount.mountpoint) == root]
    return bool(mounts) and not {"ro", "readonly"}.isdisjoint(mounts[-1].opts.split(","))
