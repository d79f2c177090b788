"""Finds the source of a library that a drive has only as .mpy files, among the PC's packages."""

from importlib.metadata import distributions
from pathlib import Path

# Adafruit's libraries whose packages are not named by the usual rule.
_IRREGULAR = {
    "adafruit_character_lcd": "charlcd",
    "adafruit_connection_manager": "connectionmanager",
    "adafruit_bluefruit_connect": "bluefruitconnect",
    "asyncio": "asyncio",
    "neopixel": "neopixel",
    "neopixel_spi": "neopixel-spi",
    "simpleio": "simpleio",
}


def installed_sources() -> dict[str, Path]:
    """The .py files of every installed CircuitPython library, by their paths within lib/.

    Other packages do not count: a game's own `sound.mpy` is not the PC's module of that name.
    """
    return {
        file.as_posix(): Path(file.locate())
        for package in reversed(list(distributions()))  # The first on the import path wins.
        if "circuitpython" in (package.name or "").lower() and "stubs" not in package.name
        for file in package.files or ()
        if file.suffix == ".py"
    }


def no_source_error(file: str, module: str) -> ImportError:
    library = module.partition(".")[0]
    remedy = "put its .py source beside it"
    if library in _IRREGULAR or library.startswith("adafruit_"):
        package = _IRREGULAR.get(library, library.removeprefix("adafruit_").replace("_", "-"))
        remedy = f"install its source with: pip install adafruit-circuitpython-{package}"
    return ImportError(f"the simulator cannot run {file}; {remedy}")
