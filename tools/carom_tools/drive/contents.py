"""What goes on a drive. `carom flash` writes these files; `play`, `emulate` and tests run them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import carom
from carom_arcade.catalogue import game_names
from carom_tools.checking.review import Review
from carom_tools.drive.converting import convert
from carom_tools.drive.folder import PYTEST_FILES, read_program, tree
from carom_tools.drive.needs import Needs, top_modules
from carom_tools.drive.packages import ARCADE, ENGINE, KIT, PACKAGES, package_files, package_paths
from carom_tools.drive.stripping import strip
from carom_tools.errors import InputError
from carom_tools.levels.maps import BY_CONTENT, Reading, read_maps
from carom_tools.levels.packing import pack_levels
from carom_tools.playing.captures import CAPTURE_NAME

_LEVELS_FILE = "carom_levels.pack"
_START_FILE = "carom_start.txt"
_PLAIN_START = b"version: 1\n"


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
    and lacks. A package of Carom's that it has only as .mpy files is lacking unless `runs_mpy`.
    With `stop_on_error`, a fault in a game ends the program, rather than the game alone.
    The `extra` files count as part of the program, and replace any others of the same names.
    """
    if game is not None and game not in game_names():
        raise InputError(f"there is no game {game!r}; choose {', '.join(game_names())}")
    extra = extra or {}
    own = read_program(folder) if folder else {"code.py": strip(_arcade_code().read_bytes())}
    compiled = top_modules(own, (".mpy",)) - (set() if runs_mpy else set(PACKAGES))
    needs = Needs({**own, **extra}, top_modules(own, (".py",)) | compiled)
    if needs.is_kit_game:
        if game is not None and ARCADE not in needs.modules:
            raise InputError(
                f"{folder or 'code.py'}: this is a game in itself, so {game!r} cannot be chosen; "
                "leave out the one or the other"
            )
        own = {n: data for n, data in own.items() if n in needs.program or not _stays_on_pc(n)}
    program = {**own, **extra}
    converted = convert(
        program,
        folder or Path(),
        is_kit_game=needs.is_kit_game,
        reading=BY_CONTENT
        if maps
        else reading,  # --format is meant for the maps, if any are given.
    )
    files = needs.libraries | converted
    if maps:
        review = Review(game, is_for_arcade=True) if ARCADE in needs.modules else None
        levels = read_maps(maps, replace(reading, own_game=needs.is_kit_game), review=review)
        files[_LEVELS_FILE] = pack_levels(levels)
    names_start_file = any(_START_FILE.encode() in program[name] for name in needs.program)
    if game or maps or names_start_file or needs.modules & {KIT, ARCADE}:
        options = {"game": game, "seed": seed, "levels": _LEVELS_FILE if maps else None}
        options["errors"] = "stop" if stop_on_error else None
        files[_START_FILE] = _start_file(files.get(_START_FILE, _PLAIN_START), options)
    return files | {name: data for name, data in extra.items() if name in converted}


def engine_files() -> dict[str, bytes]:
    """The engine alone, for a program of the user's own."""
    return dict(package_files()[ENGINE])


def source_paths(folder: Path | None, maps: Sequence[Path]) -> Iterator[Path]:
    """The files that `app_files` reads, but for Adafruit's libraries."""
    yield from [_arcade_code()] if folder is None else tree(folder)
    yield from package_paths()
    yield from maps


def write_folder(files: Mapping[str, bytes], path: Path) -> None:
    """Write `files` into a scratch folder, over whatever is there."""
    for name, data in files.items():
        target = path / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)


def _arcade_code() -> Path:
    # A wheel keeps it inside this package: at the top level it would hide Python's `code` module.
    installed = Path(__file__).parent / "code.py"
    in_checkout = Path(carom.__file__).parents[2] / "code.py"
    return installed if installed.exists() else in_checkout


def _stays_on_pc(name: str) -> bool:
    return bool(PYTEST_FILES.fullmatch(name) or CAPTURE_NAME.fullmatch(name.rpartition("/")[2]))


def _start_file(start: bytes, options: Mapping[str, object]) -> bytes:
    """The start file, with the options that were given put in."""
    given = {key: value for key, value in options.items() if value is not None}
    if not given:
        return start
    lines = start.decode("utf-8-sig", "replace").splitlines()
    lines = [line for line in lines if line.partition(":")[0].strip().lower() not in given]
    lines += [f"{key}: {value}" for key, value in given.items()]
    return "".join(f"{line}\n" for line in lines).encode()
