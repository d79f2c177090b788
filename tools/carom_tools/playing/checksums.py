"""The checksums in a recording, which tell a replay whether it runs what was recorded."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from carom_sim.hardware.startup import startup_file
from carom_sim.script import RECORDING_TITLE

_MAPS_PACK = "carom_levels.pack"
# Notes, logs, input files and screenshots gather in a program's folder without changing the
# program. Its levels and art count in their converted form, which has other endings.
_BY_PRODUCTS = (".gif", ".input", ".log", ".md", ".png", ".txt")


def maps_checksum(maps: Sequence[Path]) -> str | None:
    contents = []
    for path in maps:
        with suppress(OSError):  # Reading the maps reports it.
            contents.append(path.read_bytes())
    return _checksum(contents) if maps else None


def program_checksum(files: Mapping[str, bytes], *, has_maps: bool) -> str:
    """For a drive's files. The maps that were given with --map have a checksum of their own."""
    started = startup_file(files)
    return _checksum(
        name.encode() + b"\0" + data
        for name, data in sorted(files.items())
        if (name == started or not name.lower().endswith(_BY_PRODUCTS))
        and not data.startswith(RECORDING_TITLE.encode())
        and not (has_maps and name == _MAPS_PACK)
    )


def _checksum(contents: Iterable[bytes]) -> str:
    # Git may change a text file's line ends between two PCs.
    return format(zlib.crc32(b"".join(contents).replace(b"\r", b"")), "08x")
