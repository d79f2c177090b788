"""Compiles the libraries to .mpy files with a compiler that the user names."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from carom_tools.errors import InputError

_CIRCUITPYTHON, _MICROPYTHON = b"C", b"M"
# What CircuitPython 9 and 10 load.
_FORMAT = 6
_SECONDS = 60
_ADVICE = (
    "use Adafruit's mpy-cross for your version of CircuitPython, from "
    "https://adafruit-circuit-python.s3.amazonaws.com/index.html?prefix=bin/mpy-cross/"
)


def compile_libraries(
    files: Mapping[str, bytes], compiler: str, folder: Path | None
) -> dict[str, bytes]:
    """`files` with each .py under lib replaced by its .mpy, but for the user's own in `folder`."""
    program = shutil.which(compiler)
    if program is None:
        if os.path.isfile(compiler):
            raise InputError(f"{compiler}: cannot run it; give its whole path, and chmod +x it")
        raise InputError(f"{compiler}: there is no such program; {_ADVICE}")
    compiled = {}
    for name, data in files.items():
        is_users = folder is not None and (folder / name).exists()
        if name.startswith("lib/") and name.endswith(".py") and not is_users:
            compiled[f"{name.removesuffix('.py')}.mpy"] = _compile(program, name, data)
        else:
            compiled[name] = data
    return compiled


def _compile(program: str, name: str, source: bytes) -> bytes:
    with TemporaryDirectory(prefix="carom-") as scratch:
        source_file, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        source_file.write_bytes(source)
        # -s is the file's name in tracebacks.
        command = [program, "-o", str(output), "-s", name.removeprefix("lib/"), str(source_file)]
        try:
            result = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS
            )
        except OSError as error:
            raise InputError(f"{program}: cannot run it: {error.strerror}; {_ADVICE}") from error
        except subprocess.TimeoutExpired as error:
            raise InputError(f"{program}: no answer in {_SECONDS} s; {_ADVICE}") from error
        if result.returncode or not output.is_file():
            said = (result.stderr or result.stdout).decode(errors="replace").strip().splitlines()
            cause = said[-1] if said else "it wrote no file"
            raise InputError(f"{program}: cannot compile {name}: {cause}; {_ADVICE}")
        compiled = output.read_bytes()
    _check_header(program, compiled)
    return compiled


def _check_header(program: str, compiled: bytes) -> None:
    if compiled.startswith(_MICROPYTHON):
        fault = "this is MicroPython's mpy-cross (as on PyPI), whose files CircuitPython refuses"
    elif not compiled.startswith(_CIRCUITPYTHON) or len(compiled) < 4:
        fault = "what it writes is not an .mpy file"
    elif compiled[1] != _FORMAT:
        fault = f"it writes .mpy format {compiled[1]}, and the board needs format {_FORMAT}"
    else:
        return
    raise InputError(f"{program}: {fault}; {_ADVICE}")
