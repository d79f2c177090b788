"""The libraries that Carom can put on a drive: its own packages, and two of Adafruit's.

Each is stripped, and is the same on every drive.
"""

import re
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from importlib.metadata import files as distribution_files
from pathlib import Path

import carom
from carom_tools.drive.converting import convert
from carom_tools.drive.folders import list_tree, read_file
from carom_tools.drive.imports import plain_imports, possible_imports
from carom_tools.drive.shrinking import shrink
from carom_tools.drive.stripping import strip
from carom_tools.levels.maps import BY_CONTENT

ENGINE, HANDHELD, KIT, ARCADE = "carom", "carom_handheld", "carom_kit", "carom_arcade"
PACKAGES = (ENGINE, HANDHELD, "carom_draw", KIT, ARCADE)

_LIB = Path(carom.__file__).parent.parent
_DISTRIBUTIONS = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
}
_GAME_LEVELS = re.compile(rf"lib/{ARCADE}/games/[^/]+/levels")


def library_of(path: str) -> str:
    """The top-level module that a file on the drive belongs to."""
    return re.split("[./]", path.removeprefix("lib/"))[0]


def needed_files(program: Mapping[str, bytes], *, skip: Collection[str]) -> dict[str, bytes]:
    """The libraries that `program` imports, directly or not, but for those named in `skip`.

    Carom's packages come whole. Adafruit's come a module at a time, with their licences.
    """
    unused = {name for name in (*PACKAGES, *_adafruit_modules()) if library_of(name) not in skip}
    copies = {name for name in program if library_of(name) in PACKAGES and name.endswith(".py")}
    own = {name: data for name, data in program.items() if name not in copies}
    wanted = possible_imports(own, unused).union(*(plain_imports(program[name]) for name in copies))
    needed: dict[str, bytes] = {}
    while pending := wanted & unused:
        unused -= pending
        for module in pending:
            files = package_files(module) if module in PACKAGES else _adafruit_files(module)
            needed |= files
            wanted.update(*(plain_imports(files[name]) for name in files if name.endswith(".py")))
    return dict(sorted(needed.items()))


def package_files(package: str) -> dict[str, bytes]:
    """One of Carom's packages as it is on a drive."""
    statuses = ((name, path, path.stat()) for name, path in package_paths().items())
    files = _build(
        tuple((name, path, one.st_mtime_ns, one.st_size) for name, path, one in statuses)
    )
    return {name: data for name, data in files.items() if name.startswith(f"lib/{package}/")}


def package_paths() -> dict[str, Path]:
    """The files that Carom's packages are made from, by drive path."""
    return {
        f"lib/{package}/{name}": path
        for package in PACKAGES
        for name, path in list_tree(_LIB / package).items()
    }


def library_sources() -> dict[str, Path]:
    """The source of every module of every library, by drive path."""
    paths = [*package_paths().items(), *_adafruit_modules().values()]
    return {name: path for name, path in paths if name.endswith(".py")}


@lru_cache(maxsize=1)
def _build(stamps: tuple[tuple[str, Path, int, int], ...]) -> dict[str, bytes]:
    """All the packages. Each file comes with its time and size, so an edit renews the cache."""
    paths = {name: path for name, path, _, _ in stamps}
    folders = sorted({name.rpartition("/")[0] for name in paths})
    art = [folder for folder in folders if folder.endswith("/art")]
    levels = sorted({found[0] for folder in folders if (found := _GAME_LEVELS.match(folder))})
    files = convert(paths, art, levels, BY_CONTENT)
    return files | shrink({name: data for name, data in files.items() if name.endswith(".py")})


@cache
def _adafruit_modules() -> dict[str, tuple[str, Path]]:
    """Each module's path on the drive and on the PC, by its dotted name."""
    modules = {}
    for library, distribution in _DISTRIBUTIONS.items():
        for file in distribution_files(distribution) or ():
            if file.suffix == ".py" and file.as_posix().startswith(library):
                module = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
                modules[module] = (f"lib/{file.as_posix()}", Path(file.locate()))
    return modules


def _adafruit_files(module: str) -> dict[str, bytes]:
    name, path = _adafruit_modules()[module]
    files = {name: strip(read_file(path))}
    if module in _DISTRIBUTIONS:
        for file in distribution_files(_DISTRIBUTIONS[module]) or ():
            if file.name == "LICENSE":
                files[f"lib/{module}.LICENSE.txt"] = file.read_binary()
    return files
