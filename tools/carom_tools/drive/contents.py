"""What goes on a drive: `carom flash` writes these files, and `play` and `emulate` run them."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import carom
import carom_arcade
from carom_tools.drive import libraries
from carom_tools.drive.folders import list_tree, write_folder
from carom_tools.drive.libraries import ARCADE, ENGINE, KIT, library_of
from carom_tools.drive.program import Program
from carom_tools.drive.stripping import strip
from carom_tools.errors import InputError
from carom_tools.levels.maps import BY_CONTENT, Reading, read_maps
from carom_tools.levels.packing import pack_levels

__all__ = ["app_files", "engine_files", "source_files", "source_paths", "write_folder"]

_LEVELS_FILE = "carom_levels.pack"
_START_FILE = "carom_start.txt"
_START_VERSION = 1


def app_files(
    *,
    folder: Path | None = None,
    game: str | None = None,
    seed: int | None = None,
    maps: Sequence[Path] = (),
    reading: Reading = BY_CONTENT,
    runs_mpy: bool = False,
    stop_on_error: bool = False,
    extra: Mapping[str, bytes] | None = None,
) -> dict[str, bytes]:
    """The drive's contents by POSIX path.

    `folder` is a user's own program, in place of the arcade. It gets each library that it imports
    and lacks. One that it has only as .mpy files is lacking unless `runs_mpy`.
    With `stop_on_error`, a fault in a game ends the program, rather than the game alone.
    The `extra` files are laid over all the rest, and get the libraries that they import too.
    """
    if game is not None and game not in (games := carom_arcade.game_names()):
        raise InputError(f"there is no game {game!r}; choose {', '.join(games)}")
    if folder is None:
        files = {"code.py": strip(_arcade_code().read_bytes())}
    else:
        program = Program(folder)
        files, reading = program.files(reading), program.reading(reading)
    extra = dict(extra or {})
    endings = (".py", ".mpy") if runs_mpy else (".py",)
    own = {library_of(name) for name in files if name.endswith(endings)}
    files |= libraries.needed_files(files, skip=own) | libraries.needed_files(extra, skip=own)
    if maps:
        files[_LEVELS_FILE] = pack_levels(read_maps(maps, reading))
    if game or maps or _reads_start_file(files | extra):
        options = {"game": game, "seed": seed, "levels": _LEVELS_FILE if maps else None}
        options["errors"] = "stop" if stop_on_error else None
        files[_START_FILE] = _start_file(files.get(_START_FILE), options)
    return files | extra


def engine_files() -> dict[str, bytes]:
    """The engine alone, for a program of the user's own."""
    return libraries.package_files(ENGINE)


def source_files(folder: Path | None) -> dict[str, Path]:
    """The file on the PC that each .py on the drive is made from, by drive path.

    Libraries that `folder` does not import are listed too, as `extra` files may bring them in.
    """
    paths = {"code.py": _arcade_code()} if folder is None else Program(folder).paths
    own = {name: path.absolute() for name, path in paths.items() if name.endswith(".py")}
    taken = set(map(library_of, own))
    sources = libraries.library_sources()
    return {name: path for name, path in sources.items() if library_of(name) not in taken} | own


def source_paths(folder: Path | None, maps: Sequence[Path]) -> Iterator[Path]:
    """The files that `app_files` may read, but for Adafruit's libraries."""
    yield from [_arcade_code()] if folder is None else list_tree(folder).values()
    yield from libraries.package_paths().values()
    yield from maps


def _arcade_code() -> Path:
    # A wheel keeps it inside this package: at the top level it would hide Python's `code` module.
    installed = Path(__file__).parent / "code.py"
    in_checkout = Path(carom.__file__).parents[2] / "code.py"
    return installed if installed.exists() else in_checkout


def _reads_start_file(files: Mapping[str, bytes]) -> bool:
    """The kit and the arcade read it, and so may any program that names it."""
    return any(
        library_of(name) in (KIT, ARCADE) or _START_FILE.encode() in data
        for name, data in files.items()
        if name.endswith((".py", ".mpy"))
    )


def _start_file(own: bytes | None, options: Mapping[str, object]) -> bytes:
    """The folder's own start file, or a new one, with the options that were given put in."""
    given = {key: value for key, value in options.items() if value is not None}
    if own is not None and not given:
        return own
    text = own.decode("utf-8-sig", "replace") if own else f"version: {_START_VERSION}"
    lines = [
        line for line in text.splitlines() if line.partition(":")[0].strip().lower() not in given
    ]
    lines += [f"{key}: {value}" for key, value in given.items()]
    return "".join(f"{line}\n" for line in lines).encode()
