"""Tells a simulated device where on the PC the Python files on its drive came from."""

from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from carom_sim.hardware.startup import BOOT_NAMES, PROGRAM_NAMES
from carom_sim.language.sources import Sources
from carom_tools.drive.contents import source_paths


def find_sources(folder: Path | None, drive_files: Iterable[str]) -> Sources:
    """For a drive that was built from `folder`, or from Carom's games if that is None."""
    own: dict[str, Path] = {}
    libraries: dict[str, Path] = {}
    for name in drive_files:
        if not name.endswith(".py") and name.lower() not in (*BOOT_NAMES, *PROGRAM_NAMES):
            continue
        if folder is not None and (folder / name).is_file():
            own[name] = folder.resolve() / name
        elif name == "code.py":
            own[name] = next(path for path in source_paths(None, ()) if path.name == name)
        elif installed := _installed(name.removeprefix("lib/")):
            # In Carom's games there is no user's code to tell from the libraries.
            (own if folder is None else libraries)[name] = installed
    return Sources(own | libraries, frozenset(libraries.values()))


def _installed(name: str) -> Path | None:
    """Libraries are copied to the drive from the packages that are installed on the PC."""
    top, _, inner = name.partition("/")
    spec = find_spec(top.removesuffix(".py"))
    if spec is None or spec.origin is None:
        return None
    return Path(spec.origin).parent / inner if inner else Path(spec.origin)
