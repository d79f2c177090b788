"""Checks a user's own folder before it is flashed, as a fault is harder to find on a board."""

import ast
import os
import re
import warnings
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from carom_handheld.profiles import OWN_BOARD_FILE
from carom_sim.hardware.startup import BOOT_NAMES, startup_file
from carom_sim.language.compiler import compile_for_device
from carom_tools.drive.bytecode import compiled_packages
from carom_tools.drive.flashing.draft import folders_above
from carom_tools.drive.flashing.steps import partial_name
from carom_tools.drive.folder import BACKUP_FOLDER
from carom_tools.drive.imports import find_imports
from carom_tools.drive.needs import LIBRARIES, MODULE_ENDINGS, top_module, top_modules
from carom_tools.drive.packages import PACKAGES, package_files
from carom_tools.errors import InputError

# The second range is how Python shows the bytes of a name that is not valid text.
_NOT_ON_FAT = re.compile(r'["*:<>?\\|\x00-\x1f\x7f\ud800-\udfff]')
# FAT holds 255 characters, and a file is first written under a longer name.
_LONGEST_NAME = 255 - len(partial_name(""))


def _is_inside(path: Path, folder: Path) -> bool:
    """Whether `path`, which need not exist, is `folder` or lies within it."""
    real = Path(os.path.realpath(path))
    places = filter(os.path.exists, (real, *real.parents))
    return os.path.exists(folder) and any(map(folder.samefile, places))


def check_apart(folder: Path, target: Path) -> None:
    """Raise InputError if a program's folder and the place that it is written to overlap."""
    if _is_inside(folder, target):
        raise InputError(
            f"{folder}: this would be flashed over itself, as it is in {target}; keep your "
            "program in a folder on the PC and name that, or name no folder to flash Carom's games"
        )
    if _is_inside(target, folder):
        raise InputError(
            f"{target}: this is inside {folder}, so it would become part of the program; "
            "name a place outside it"
        )


def check_program(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Raise InputError if a board cannot hold or run `files`. Returns warnings for the user."""
    _check_names(folder, files)
    own = {name: data for name, data in files.items() if os.path.isfile(folder / name)}
    notes = list(_check_sources(folder, own))
    copies = sorted(top_modules(own) & set(PACKAGES))
    if stale := [name for name in copies if not _is_installed(name, own)]:
        notes.append(
            f"{folder}: its own copy of {', '.join(stale)} is flashed, which differs from the "
            "one that is installed; remove the copy to get that one"
        )
    if re.search(rb"remount|disable_usb_drive", own.get("boot.py", b"")):
        notes.append(
            f"{folder / 'boot.py'}: this may keep the PC from writing to the drive; "
            "to flash again, start the board in safe mode"
        )
    return notes


def _is_installed(package: str, own: Mapping[str, bytes]) -> bool:
    """Whether the user's copy of a package is the installed one, as source or compiled."""
    return any(
        _modules(own, package) == _modules(files, package)
        for files in (package_files()[package], compiled_packages())
    )


def _modules(files: Mapping[str, bytes], package: str) -> dict[str, bytes]:
    return {
        name: data
        for name, data in files.items()
        if name.endswith(MODULE_ENDINGS) and top_module(name) == package
    }


def _check_names(folder: Path, names: Collection[str]) -> None:
    spellings: dict[str, str] = {}
    for name in (part for file in names for part in (*folders_above(file), file)):
        last = name.rpartition("/")[2]
        if (other := spellings.setdefault(name.lower(), name)) != name:
            cause = f"on a board this is the same name as {other}"
        elif found := _NOT_ON_FAT.search(last):
            cause = f"a name on a board cannot have {found[0]!r} in it"
        elif last.endswith((".", " ")):
            cause = "a name on a board cannot end in a dot or a space"
        elif len(last.encode()) > _LONGEST_NAME:
            cause = f"a name can be at most {_LONGEST_NAME} bytes long"
        elif name.lower() == BACKUP_FOLDER:
            cause = "Carom needs this name for the backup of the board's files"
        elif name.lower() == "code.txt" and startup_file(names, ["code.py"]):
            cause = "a board would run this in place of code.py"
        else:
            continue
        shown = str(folder / name).encode(errors="backslashreplace").decode()
        raise InputError(f"{shown}: {cause}; rename it")


def _check_sources(folder: Path, own: Mapping[str, bytes]) -> Iterator[str]:
    """A file that nothing imports may be a script for the PC, so its faults are only warned of."""
    started = {startup_file(own), startup_file(own, BOOT_NAMES), OWN_BOARD_FILE}
    sources = {
        name: data
        for name, data in own.items()
        if name in started or (name.endswith(".py") and top_module(name) not in LIBRARIES)
    }
    imported = _imported(sources, started)
    for name, source in sources.items():
        path = folder / name
        try:
            compile_for_device(source, str(path))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = getattr(error, "lineno", None)
            place = f"{path}, line {line}" if line else path
            fault = f"{place}: a board cannot compile this: {getattr(error, 'msg', error)}"
            if name in imported:
                raise InputError(fault) from error
            yield fault
        else:
            for line in _breakpoints(source):
                yield f"{path}, line {line}: a board has no breakpoint(), and would stop here"


def _imported(sources: Mapping[str, bytes], started: Collection[str | None]) -> set[str]:
    """The files that the board runs, and those of each module or package that these import."""
    found = {name for name in sources if name in started}
    unread = list(found)
    while unread:
        modules = find_imports(sources[unread.pop()]).names
        more = {name for name in sources if top_module(name) in modules} - found
        found |= more
        unread += more
    return found


def _breakpoints(source: bytes) -> Iterator[int]:
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("breakpoint")):
                yield node.lineno
