"""Adafruit's libraries for the board, taken from the installed packages and stripped."""

from functools import cache
from importlib.metadata import files as distribution_files
from pathlib import Path

from carom_tools.drive.stripping import strip

DISTRIBUTIONS = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
}


def module_files(module: str) -> dict[str, bytes]:
    """The files of a module in one of these libraries, or of all its modules for `library.*`."""
    by_module = _library(module.partition(".")[0])
    chosen = by_module.values() if module.partition(".")[2] == "*" else [by_module.get(module, {})]
    return {name: data for files in chosen for name, data in files.items()}


@cache
def _library(library: str) -> dict[str, dict[str, bytes]]:
    """Each module's files by their paths on the drive. The licence goes with the top module."""
    modules: dict[str, dict[str, bytes]] = {library: {}}
    for file in distribution_files(DISTRIBUTIONS[library]) or ():
        if file.name == "LICENSE":
            modules[library][f"lib/{library}.LICENSE.txt"] = Path(file.locate()).read_bytes()
        elif file.suffix == ".py" and file.as_posix().startswith(library):
            module = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
            source = strip(Path(file.locate()).read_bytes())
            modules.setdefault(module, {})[f"lib/{file.as_posix()}"] = source
    return modules
