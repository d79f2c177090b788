"""Carom's own packages, in the form in which they go on a drive."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path

import carom
from carom_tools.drive.converting import convert
from carom_tools.drive.folder import read_tree, tree
from carom_tools.drive.shrinking import shrink
from carom_tools.drive.strokes import strokes_file

ENGINE, HANDHELD, KIT, ARCADE = "carom", "carom_handheld", "carom_kit", "carom_arcade"
PACKAGES = (ENGINE, HANDHELD, "carom_draw", KIT, ARCADE)

_FONT = "carom_draw/art/font"
_LIB = Path(carom.__file__).parent.parent


def package_files() -> Mapping[str, Mapping[str, bytes]]:
    """Each package's files by their paths on the drive, from the source as it is now."""
    sources: dict[str, bytes] = {}
    for package in PACKAGES:
        sources |= read_tree(_LIB / package, f"{package}/")
    return _prepare(_LIB, tuple(sources.items()))


def package_paths() -> Iterator[Path]:
    for package in PACKAGES:
        yield from tree(_LIB / package)


@lru_cache(maxsize=2)
def _prepare(root: Path, sources: tuple[tuple[str, bytes], ...]) -> dict[str, dict[str, bytes]]:
    files = {f"lib/{name}": data for name, data in convert(dict(sources), root).items()}
    files[f"lib/{_FONT}.strokes"] = strokes_file(dict(sources)[f"{_FONT}.png"])
    # All are shrunk together, so that a package is the same whichever others a drive has.
    files |= shrink({name: data for name, data in files.items() if name.endswith(".py")})
    return {
        package: {name: data for name, data in files.items() if name.split("/")[1] == package}
        for package in PACKAGES
    }
