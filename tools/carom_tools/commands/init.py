"""`carom init`: a starter game in a new or empty folder."""

import argparse
import os
import re
import shlex
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path

from carom_tools.commands import Subparsers
from carom_tools.drive.folder import WINDOWS_LITTER, read_tree
from carom_tools.errors import InputError

_STARTER = Path(__file__).parent.parent / "starter"
_TITLE_LINE = b'title = "Starter"'
_LONGEST_TITLE = 18  # The kit refuses a longer one.
_PLAIN_TITLE = "My Game"


def add_parser(subparsers: Subparsers) -> None:
    summary = "start a game of your own, with levels, art and a test"
    parser = subparsers.add_parser("init", help=summary, description=summary)
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    # With `..` after a folder that is yet to be made, the path would change its meaning midway.
    folder: Path = args.folder.resolve() if ".." in args.folder.parts else args.folder
    title = _title(os.path.basename(os.path.abspath(folder)))
    files = read_tree(_STARTER)
    files["code.py"] = files["code.py"].replace(_TITLE_LINE, f'title = "{title}"'.encode())
    try:
        _check_empty(folder)
        _write(folder, files)
    except OSError as error:
        raise InputError(f"{error.filename or folder}: cannot write: {error.strerror}") from error
    print(f'{folder}: made the game "{title}". Its program is code.py. Next:')
    if not folder.samefile("."):
        print(f"  cd {_for_the_shell(folder)}")
    print("  carom play .     plays it, and reloads it whenever you save")
    print("  pytest           runs its tests")
    print("  carom flash .    puts it on a board")
    return 0


def _title(name: str) -> str:
    """A title in the characters of the kit's font, with none that a string must escape."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words = re.sub(r'[^!-~]|["\\/_-]', " ", letters).split()
    title = " ".join(word[0].upper() + word[1:] for word in words)
    return title[:_LONGEST_TITLE].rstrip() or _PLAIN_TITLE


def _check_empty(folder: Path) -> None:
    """Hidden files, such as .git and .venv, do not count."""
    if folder.is_dir():
        names = (name for name in os.listdir(folder) if name.lower() not in WINDOWS_LITTER)
        if others := sorted(name for name in names if not name.startswith(".")):
            raise InputError(
                f"{folder}: this folder is not empty, as it holds {others[0]}; "
                "name a new or empty one"
            )
    elif os.path.lexists(folder):
        raise InputError(f"{folder}: this exists and is not a folder; name a new or empty folder")


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """Write all of `files`, or leave nothing behind."""
    new_folders = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except BaseException:
        for path in {folder / name.partition("/")[0] for name in files}:
            with suppress(OSError):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        for path in new_folders:
            with suppress(OSError):
                path.rmdir()
        raise


def _for_the_shell(folder: Path) -> str:
    name = os.path.join(".", folder) if str(folder).startswith("-") else str(folder)
    return f'"{name}"' if os.name == "nt" else shlex.quote(name)
