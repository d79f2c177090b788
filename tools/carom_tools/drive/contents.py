"""What goes on a drive: `carom flash` writes these files, and `carom play` runs them."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import carom
import carom_arcade
from carom_tools.drive.adafruit import library_files
from carom_tools.drive.shrinking import shrink
from carom_tools.drive.stripping import strip
from carom_tools.errors import InputError
from carom_tools.levels.maps import BY_CONTENT, Reading, read_maps
from carom_tools.levels.packing import pack_levels

_LIB = Path(carom.__file__).parent.parent
_ENGINE = "carom"
_PACKAGES = (_ENGINE, "carom_handheld", "carom_arcade", "carom_draw", "carom_kit")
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
) -> dict[str, bytes]:
    """The drive's contents by POSIX path.

    `folder` is a user's own program, in place of the arcade. It is left as it is, and gets each
    library that it lacks. One that it has only as .mpy files is lacking unless `runs_mpy`.
    With `stop_on_error`, a fault in a game ends the program, rather than the game alone.
    """
    if game is not None and game not in carom_arcade.game_names():
        raise InputError(
            f"there is no game {game!r}; choose {', '.join(carom_arcade.game_names())}"
        )
    if folder is None:
        files = {"code.py": strip(_arcade_code().read_bytes())}
    else:
        files = _program_files(folder)
    own_modules = _module_names(files, (".py", ".mpy") if runs_mpy else (".py",))
    for package in _PACKAGES:
        if package not in own_modules:
            files |= _package_files(package)
    files = _art(files)
    files |= library_files(files, skip=own_modules)
    if maps:
        files[_LEVELS_FILE] = pack_levels(read_maps(maps, reading))
    options = {"game": game, "seed": seed, "levels": _LEVELS_FILE if maps else None}
    options["errors"] = "stop" if stop_on_error else None
    files[_START_FILE] = _start_file(files.get(_START_FILE), options)
    return files


def _art(files):
    import collections
    import io
    import struct

    from PIL import Image

    out, pics = {}, collections.defaultdict(list)
    for n, d in files.items():
        if n.endswith(".png"):
            im = Image.open(io.BytesIO(d)).convert("RGBA")
            b = im.tobytes()
            cols = {}
            px = bytes(
                0 if b[i + 3] < 128 else cols.setdefault(b[i : i + 3], len(cols) + 1)
                for i in range(0, len(b), 4)
            )
            pics[n.split(".")[0] + ".pic"].append(
                (im.height, struct.pack("<HHB", *im.size, len(cols)) + b"".join(cols) + px)
            )
        else:
            out[n] = d
    return out | {
        n: b"CRMI\1" + bytes([len(v)]) + b"".join(d for _, d in sorted(v)) for n, v in pics.items()
    }


def engine_files() -> dict[str, bytes]:
    """The engine alone, for a program of the user's own."""
    return _package_files(_ENGINE)


def source_paths(folder: Path | None, maps: Sequence[Path]) -> Iterator[Path]:
    """The files that `app_files` reads, but for Adafruit's libraries."""
    yield from [_arcade_code()] if folder is None else _tree(folder)
    for package in _PACKAGES:
        yield from _tree(_LIB / package)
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


def _package_files(package: str) -> dict[str, bytes]:
    files = {}
    for name in _PACKAGES:
        files |= _read_tree(_LIB / name, f"lib/{name}/")
    files |= shrink({name: data for name, data in files.items() if name.endswith(".py")})
    return {name: data for name, data in files.items() if name.startswith(f"lib/{package}/")}


def _program_files(folder: Path) -> dict[str, bytes]:
    try:
        if not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder")
        if not (folder / "code.py").is_file():
            raise InputError(f"{folder}: this folder has no code.py")
        return _read_tree(folder, "")
    except OSError as error:
        raise InputError(f"{error.filename}: cannot read: {error.strerror}") from error


def _read_tree(root: Path, prefix: str) -> dict[str, bytes]:
    return {prefix + path.relative_to(root).as_posix(): path.read_bytes() for path in _tree(root)}


def _tree(root: Path) -> Iterator[Path]:
    """The files under `root`, without what only a PC uses: dot files, caches and environments."""
    for parent, folders, names in os.walk(root, followlinks=True):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__pycache__"))
            and not Path(parent, name, "pyvenv.cfg").exists()
        )
        for name in sorted(names):
            path = Path(parent, name)
            if path.is_file() and not name.startswith(".") and name != "py.typed":
                yield path


def _module_names(files: Mapping[str, bytes], endings: tuple[str, ...]) -> set[str]:
    """The top-level modules that have a file with one of these `endings` among `files`."""
    modules = (name.removeprefix("lib/") for name in files if name.endswith(endings))
    return {name.rpartition(".")[0].partition("/")[0] for name in modules}


def _start_file(own: bytes | None, options: Mapping[str, object]) -> bytes:
    """The folder's own start file, or a new one, with the options that were given put in."""
    given = {key: value for key, value in options.items() if value is not None}
    text = own.decode("utf-8-sig", "replace") if own else f"version: {_START_VERSION}"
    lines = [line for line in text.splitlines() if line.partition(":")[0].strip() not in given]
    lines += [f"{key}: {value}" for key, value in given.items()]
    return "".join(f"{line}\n" for line in lines).encode()
