"""Compiles libraries to .mpy files, which a board loads sooner than source and with less heap."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from carom_tools.drive.game_names import share_game_names
from carom_tools.drive.grouping import find_groups
from carom_tools.drive.linking import link
from carom_tools.drive.needs import top_module, top_modules
from carom_tools.drive.packages import KIT, PACKAGES, package_files
from carom_tools.drive.shrinking import PUBLIC, module_at
from carom_tools.errors import InputError

_CIRCUITPYTHON, _MICROPYTHON = b"C", b"M"
# What CircuitPython 9 and 10 load.
_FORMAT = 6
_SECONDS = 60
_ADVICE = (
    "use Adafruit's mpy-cross for your version of CircuitPython, from "
    "https://adafruit-circuit-python.s3.amazonaws.com/index.html?prefix=bin/mpy-cross/"
)


def compile_kit(files: Mapping[str, bytes], folder: Path | None = None) -> dict[str, bytes]:
    """The files as a board gets them, with Carom's packages joined and compiled.

    Without the kit, or if `folder` has its own copy of any of the packages, nothing changes.
    """
    own = {name for name in files if folder is not None and (folder / name).exists()}
    if KIT not in top_modules(files) or top_modules(own) & set(PACKAGES):
        return dict(files)
    used = top_modules(files) & set(PACKAGES)
    return {
        name: data
        for name, data in files.items()
        if not (name.endswith(".py") and top_module(name) in used)
    } | {name: data for name, data in compiled_packages().items() if top_module(name) in used}


def compiled_packages() -> Mapping[str, bytes]:
    """The .mpy files of all of Carom's packages, by their paths on the drive."""
    files = (pair for package in package_files().values() for pair in package.items())
    return _link_and_compile(tuple(pair for pair in files if pair[0].endswith(".py")))


def linked_sources(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The source of all of Carom's modules, by their paths on the drive, with its groups joined."""
    paths = {module_at(path): path for path in files}
    sources = share_game_names({module: files[path] for module, path in paths.items()})
    packages = {module for module, path in paths.items() if path.endswith("/__init__.py")}
    linked = link(sources, paths, find_groups(sources, packages), PUBLIC.fullmatch)
    return {
        paths.get(module, f"lib/{module.replace('.', '/')}.py"): source
        for module, source in linked.items()
    }


@lru_cache(maxsize=1)
def _link_and_compile(files: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    """CircuitPython's compiler is MicroPython's, but it marks its files with another first byte.

    That is only known to be enough for Carom's own modules, which the tests run on firmware.
    """
    mpy_cross.fix_perms()  # type: ignore[no-untyped-call]
    # -O3 leaves out the line numbers, which would mean nothing in a joined module.
    return {
        _as_mpy(name): _CIRCUITPYTHON + _compile(mpy_cross.mpy_cross, name, source, "-O3")[1:]
        for name, source in linked_sources(dict(files)).items()
    }


def compile_libraries(
    files: Mapping[str, bytes], compiler: str, folder: Path | None
) -> dict[str, bytes]:
    """`files` with all the libraries that Carom supplied compiled by the user's `compiler`."""
    program = shutil.which(compiler)
    if program is None:
        if os.path.isfile(compiler):
            raise InputError(f"{compiler}: cannot run it; give its whole path, and chmod +x it")
        raise InputError(f"{compiler}: there is no such program; {_ADVICE}")
    compiled = {}
    for name, data in files.items():
        is_users = folder is not None and (folder / name).exists()
        if name.startswith("lib/") and name.endswith(".py") and not is_users:
            compiled[_as_mpy(name)] = _checked(program, _compile(program, name, data))
        else:
            compiled[name] = data
    return compiled


def _as_mpy(name: str) -> str:
    return name.removesuffix(".py") + ".mpy"


def _compile(program: str, name: str, source: bytes, *options: str) -> bytes:
    with TemporaryDirectory(prefix="carom-") as scratch:
        source_file, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        source_file.write_bytes(source)
        # -s is the file's name in tracebacks. A board keeps its path anyway, so that costs no heap.
        command = [
            program,
            *options,
            "-o",
            str(output),
            "-s",
            f"/{_as_mpy(name)}",
            str(source_file),
        ]
        try:
            result = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS
            )
        except OSError as error:
            raise InputError(f"{program}: cannot run it: {error.strerror}; {_ADVICE}") from error
        except subprocess.TimeoutExpired as error:
            raise InputError(f"{program}: no answer in {_SECONDS} s; {_ADVICE}") from error
        # On a full disk the compiler cuts its file short and says nothing. This then raises.
        Path(scratch, "room").write_bytes(b"\0")
        if result.returncode or not output.is_file():
            said = (result.stderr or result.stdout).decode(errors="replace").strip().splitlines()
            cause = said[-1] if said else "it wrote no file"
            raise InputError(f"{program}: cannot compile {name}: {cause}; {_ADVICE}")
        return output.read_bytes()


def _checked(program: str, compiled: bytes) -> bytes:
    if compiled.startswith(_MICROPYTHON):
        fault = "this is MicroPython's mpy-cross, whose files CircuitPython refuses as they are"
    elif not compiled.startswith(_CIRCUITPYTHON) or len(compiled) < 4:
        fault = "what it writes is not an .mpy file"
    elif compiled[1] != _FORMAT:
        fault = f"it writes .mpy format {compiled[1]}, and the board needs format {_FORMAT}"
    else:
        return compiled
    raise InputError(f"{program}: {fault}; {_ADVICE}")
