"""`carom init`: a small game to start from."""

import argparse
import json
import os
import shlex
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path

from carom_tools.commands import Subparsers
from carom_tools.errors import InputError

_STARTER = Path(__file__).parents[1] / "starter"
_TITLE_LINE = b'title = "Starter"'
_MAX_TITLE = 18
_NEXT = """\
  carom play .     play it; it starts again whenever you save a file
  pytest           run its tests
  carom flash .    copy it to the board that is plugged in"""


def add_parser(subparsers: Subparsers) -> None:
    summary = "start a game of your own, with levels, a sprite and tests"
    parser = subparsers.add_parser("init", help=summary, description=summary)
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from carom_tools.drive.folders import list_tree, read_file

    folder: Path = args.folder
    title = _title(os.path.basename(os.path.abspath(folder)))
    files = {name: read_file(path) for name, path in list_tree(_STARTER).items()}
    # A JSON string of printable ASCII is also a Python string.
    line = f"title = {json.dumps(title)}".encode()
    files["code.py"] = files["code.py"].replace(_TITLE_LINE, line)
    try:
        _check_empty(folder)
        _write(files, folder)
    except OSError as error:
        raise InputError(f"{error.filename or folder}: cannot write: {error.strerror}") from error
    print(f"{folder}: a game called {title}, which begins in code.py. Next:")
    if not folder.samefile("."):
        print(f"  cd {_quoted(folder)}")
    print(_NEXT)
    return 0


def _title(name: str) -> str:
    """`my_game` becomes "My Game". The kit takes printable ASCII in a title, but no slash."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    spaced = "".join(char if char.isprintable() and char not in "_-/" else " " for char in plain)
    words = (word[0].upper() + word[1:] for word in spaced.split())
    return " ".join(words)[:_MAX_TITLE].rstrip() or "My Game"


def _check_empty(folder: Path) -> None:
    """Hidden files, such as .git and .venv, do not count."""
    if folder.is_dir():
        if names := sorted(name for name in os.listdir(folder) if not name.startswith(".")):
            raise InputError(f"{folder}: this folder holds {names[0]}; name a new or empty one")
    elif os.path.lexists(folder):
        raise InputError(f"{folder}: this is a file; name a new or empty folder")
    elif not folder.parent.is_dir():
        raise InputError(f"{folder.parent}: there is no such folder")


def _write(files: dict[str, bytes], folder: Path) -> None:
    """Write all the files, or leave none."""
    from carom_tools.drive.folders import write_folder

    is_new = not folder.exists()
    try:
        write_folder(files, folder)
    except BaseException:
        for path in {folder / name.partition("/")[0] for name in files}:
            shutil.rmtree(path, ignore_errors=True)
            with suppress(OSError):
                path.unlink()
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise


def _quoted(folder: Path) -> str:
    return f'"{folder}"' if os.name == "nt" else shlex.quote(str(folder))
