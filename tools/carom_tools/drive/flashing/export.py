"""The same files in a plain folder or a zip, for copying by hand. Neither has a manifest."""

import io
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from carom_tools.drive.flashing.draft import Draft
from carom_tools.drive.flashing.litter import is_litter
from carom_tools.drive.flashing.plan import in_order
from carom_tools.drive.flashing.steps import carry_out, partial_name
from carom_tools.errors import InputError
from carom_tools.files import write_whole

# Tells a zip that we may replace from one of the user's.
_ZIP_COMMENT = b"Made by carom flash. Copy these files to a CIRCUITPY drive, code.py last."
_ZIP_FILE_MODE = 0o100644 << 16


def check_output(path: Path, files: Mapping[str, bytes]) -> None:
    """Raise InputError unless writing `files` to `path` loses nothing."""
    if not path.parent.is_dir():
        raise InputError(f"{path.parent}: there is no such folder")
    if not path.exists():
        return
    if _is_zip(path):
        if not _is_our_zip(path):
            raise InputError(f"{path}: this exists, and Carom did not make it; name a new file")
    elif not path.is_dir():
        raise InputError(f"{path}: this is a file; name a folder, or a file ending in .zip")
    elif not _holds_only(path, files):
        raise InputError(
            f"{path}: this folder holds other files; name a new or empty one, "
            "or use --drive for a board"
        )


def export(path: Path, files: Mapping[str, bytes], report: Callable[[str], None]) -> None:
    if _is_zip(path):
        write_whole(path, _zipped(files))
        return
    try:
        path.mkdir(exist_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot write: {error.strerror}") from error
    draft = Draft(path)
    for name in in_order(files):
        draft.write(name, files[name])
    carry_out(path, draft.steps, report)


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _is_our_zip(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - len(_ZIP_COMMENT), 0))
        return file.read() == _ZIP_COMMENT


def _holds_only(folder: Path, files: Mapping[str, bytes]) -> bool:
    """Whether `folder` is empty, or as the same command left it, finished or not."""
    harmless = set(map(partial_name, files))
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if path.is_symlink():
            return False
        if path.is_dir():
            if not any(other.startswith(f"{name}/") for other in files):
                return False
        elif not (name in harmless or is_litter(path) or _holds(path, files.get(name))):
            return False
    return True


def _holds(path: Path, data: bytes | None) -> bool:
    return data is not None and path.stat().st_size == len(data) and path.read_bytes() == data


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = _ZIP_COMMENT
        for name in in_order(files):
            entry = zipfile.ZipInfo(name)  # It has a fixed date, so the zip is repeatable.
            entry.external_attr = _ZIP_FILE_MODE
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
