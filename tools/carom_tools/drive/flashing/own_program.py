"""Checks that a user's folder can go on a board, before anything is written."""

import os
import re
import sys
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from carom_handheld.profiles import OWN_BOARD_FILE
from carom_sim.language.compiler import compile_for_device
from carom_tools.drive.flashing.draft import folders_above
from carom_tools.drive.flashing.steps import partial_name
from carom_tools.drive.imports import possible_imports
from carom_tools.drive.libraries import PACKAGES, library_of, package_files
from carom_tools.drive.program import BOOT_FILE, Program
from carom_tools.errors import InputError

_LONGEST_NAME = 255 - len(partial_name(""))
# The last range is how Python shows the bytes of a name that are not UTF-8.
_NOT_ON_FAT = re.compile('["*:<>?\\\\|\x00-\x1f\x7f\ud800-\udfff]')
_RUN_AT_POWER_ON = ("boot.py", "code.py", OWN_BOARD_FILE)


def ready_for_board(folder: Path, files: Mapping[str, bytes]) -> tuple[dict[str, bytes], set[str]]:
    """Check the drive that was built from `folder`. Returns what to write, and the user's names."""
    # The folder may be a copy of another board's drive. Each board writes this file for itself.
    wanted = {name: data for name, data in files.items() if name.lower() != BOOT_FILE}
    own = {name: wanted[name] for name in Program(folder).paths if name in wanted}
    _check_names(folder, wanted)
    _check_syntax(folder, own)
    for package in _differing_packages(own):
        print(
            f"carom: warning: {folder / 'lib' / package} differs from this Carom's {package}, and "
            "is copied as it is; delete it to get the version that Carom's other packages expect",
            file=sys.stderr,
        )
    return wanted, set(own)


def check_apart(folder: Path, target: Path) -> None:
    """The program's folder is only read, so it must not overlap the drive or the output."""
    if _is_within(folder, target):
        raise InputError(
            f"{folder}: this is on {target}, which would be written to; copy your program to a "
            "folder on your PC and name that, or name a board's drive with --drive"
        )
    if _is_within(target, folder):
        raise InputError(
            f"{target}: this is inside {folder}, so it would become part of your program; "
            "name a place outside it"
        )


def _check_names(folder: Path, names: Collection[str]) -> None:
    """A board's drive is FAT, which holds fewer names than a PC does."""
    seen: dict[str, str] = {}
    for path in (path for name in sorted(names) for path in (*folders_above(name), name)):
        if fault := _fault(path.rpartition("/")[2]):
            raise InputError(f"{folder / path}: a name on a board cannot {fault}; rename it")
        other = seen.setdefault(path.lower(), path)
        if other != path:
            raise InputError(
                f"{folder}: {other} and {path} are the same name on a board; rename one"
            )


def _check_syntax(folder: Path, files: Mapping[str, bytes]) -> None:
    """Compile what the board would run, as the simulator does. Libraries are taken on trust."""
    unread = {name for name in files if name.endswith(".py") and not name.startswith("lib/")}
    reached = unread.intersection(_RUN_AT_POWER_ON)
    while reached:
        unread -= reached
        for name in sorted(reached):
            _compile(folder / name, files[name])
        modules = set(map(library_of, unread))
        imported = possible_imports({name: files[name] for name in reached}, modules)
        reached = {name for name in unread if library_of(name) in imported}


def _differing_packages(own: Mapping[str, bytes]) -> Iterator[str]:
    """Those of Carom's packages that the folder has a copy of, and that are not this version."""
    for package in PACKAGES:
        copy = {name: data for name, data in own.items() if name.startswith(f"lib/{package}/")}
        if copy and copy != package_files(package):
            yield package


def _is_within(inner: Path, outer: Path) -> bool:
    """This sees through links, and through a drive that is mounted in two places."""
    real = Path(os.path.realpath(inner))
    places = filter(os.path.exists, (real, *real.parents))
    return os.path.exists(outer) and any(map(outer.samefile, places))


def _fault(name: str) -> str | None:
    if found := _NOT_ON_FAT.search(name):
        return f"hold {found[0]!r}"
    if name.endswith(".") or name != name.strip(" "):
        return "end in a dot, or begin or end with a space"
    if len(name.encode("utf-16-le")) > 2 * _LONGEST_NAME:
        return f"be longer than {_LONGEST_NAME} characters"
    return None


def _compile(path: Path, source: bytes) -> None:
    try:
        compile_for_device(source, str(path))
    except SyntaxError as error:
        place = f", line {error.lineno}" if error.lineno else ""
        raise InputError(f"{path}{place}: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: cannot compile it: {error}") from error
