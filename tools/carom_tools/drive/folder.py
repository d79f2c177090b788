"""Reads the files of a folder on the PC, without those that no board has a use for."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from carom_sim.hardware.startup import startup_file
from carom_tools.errors import InputError
from carom_tools.files import check_total_size

BOOT_FILE = "boot_out.txt"
BACKUP_FOLDER = "carom_backup"
WINDOWS_LITTER = {"system volume information", "desktop.ini", "$recycle.bin", "thumbs.db"}
PYTEST_FILES = re.compile(
    r"(.+/)?(test_[^/]*|[^/]*_test|conftest)\.py|(tests|htmlcov)/.+"
    r"|pytest\.(ini|toml)|pyproject\.toml|coverage\.xml"
)


def read_program(folder: Path) -> dict[str, bytes]:
    """The files of a folder that has a code.py or another start-up file, by POSIX path."""
    try:
        if folder.is_file():
            raise InputError(f"{folder}: this is a file; name the folder that holds code.py")
        if not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder")
        if program_file(folder) is None:
            raise InputError(f"{folder}: this folder has no code.py or main.py")
        if (folder / "lib").is_file():
            raise InputError(f"{folder / 'lib'}: a board needs this name for a folder; rename it")
        check_total_size(tree(folder))
        return read_tree(folder)
    except OSError as error:
        raise InputError(f"{error.filename}: cannot read: {error.strerror}") from error


def program_file(folder: Path) -> Path | None:
    """The file in this folder that a board would run."""
    name = startup_file(path.name for path in folder.glob("*") if path.is_file())
    return None if name is None else folder / name


def read_tree(root: Path, prefix: str = "") -> dict[str, bytes]:
    return {prefix + path.relative_to(root).as_posix(): path.read_bytes() for path in tree(root)}


def tree(root: Path) -> Iterator[Path]:
    """The files under `root`, but for dot files, caches, environments and the backup of a flash."""
    for parent, folders, names in os.walk(root, followlinks=True):
        folders[:] = sorted(
            name
            for name in folders
            if _is_wanted(name)
            and Path(parent, name.lower()) != root / BACKUP_FOLDER
            and not Path(parent, name, "pyvenv.cfg").exists()
            and not _leads_back(Path(parent, name))
        )
        paths = (Path(parent, name) for name in sorted(filter(_is_wanted, names)))
        yield from filter(Path.is_file, paths)


def _is_wanted(name: str) -> bool:
    return not (name.startswith((".", "__pycache__", "py.typed")) or name.lower() in WINDOWS_LITTER)


def _leads_back(folder: Path) -> bool:
    """Whether this is a link to a folder that holds it, which would be read without end."""
    return folder.is_symlink() and any(map(folder.samefile, folder.absolute().parents))
