"""Reads map files into levels, telling their formats apart by content.

A reader is a function from a `Source` to its levels. It returns None for a file that is not in
its format, and raises `source.error(...)` for one that is, but is broken.
"""

import io
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from carom.level import Level
from carom_tools.errors import InputError
from carom_tools.levels.maps import contest, level_text, maz, packs, tiled
from carom_tools.levels.maps.markers import unreachable_goals
from carom_tools.levels.maps.source import Reader, Source, place_in
from carom_tools.progress import Progress

_MAX_MAP_BYTES = 2 * 1024 * 1024
_MANY_FILES = 100
_QUIET_SECONDS = 10
_GLYPH = re.compile("[\u2500-\u259f]")

# Each reader with the names of its formats. The surest signs come first.
_READERS: dict[Reader, tuple[str, ...]] = {
    packs.read_binary: ("pack",),
    maz.read_binary: ("maz", "maz-rows"),
    packs.read_python: ("pack",),
    tiled.read: ("tiled",),
    level_text.read: ("level",),
    contest.read: contest.FORMATS,
}
FORMATS = tuple(dict.fromkeys(name for names in _READERS.values() for name in names))


@dataclass(frozen=True)
class Reading:
    """What the user has settled about how to read maps."""

    format: str | None = None
    tile_width: int | None = None
    own_game: bool = False  # The maps are for a game of the author's own, with its own markers.
    solid_layer: str | None = None

    def __post_init__(self) -> None:
        if self.format not in (None, *FORMATS):
            raise InputError(f"there is no format {self.format!r}; choose {', '.join(FORMATS)}")
        if self.tile_width is not None and self.tile_width < 1:
            raise InputError(f"--tile-width must be at least 1, not {self.tile_width}")


BY_CONTENT = Reading()


def read_maps(
    paths: Sequence[Path],
    reading: Reading = BY_CONTENT,
    contents: Mapping[Path, bytes] | None = None,
    review: Callable[[Source, list[Level]], None] | None = None,
) -> list[Level]:
    """The levels of all `paths`, in order. Warnings go to stderr; one error names each bad file.

    A file that is in `contents` is not read from the disk. `review` is called with each
    file and its levels, and may warn of them or refuse them.
    """
    levels = []
    problems = []
    warnings: list[str] = []
    soon = sys.stderr.isatty() and len(paths) >= _MANY_FILES
    progress = Progress("reading maps", 0 if soon else _QUIET_SECONDS)
    try:
        for number, path in enumerate(paths, 1):
            progress.show(f"{number} of {len(paths)}")
            try:
                source = _load(path, reading, (contents or {}).get(path))
                found = read_source(source)
                if review:
                    review(source, found)
                levels += found
                warnings += dict.fromkeys(source.warnings)
            except InputError as error:
                problems.append(str(error))
    finally:
        progress.clear()
    if len(problems) > 1:
        problems.insert(0, f"{len(problems)} files cannot be read:")
    if problems:
        raise InputError("\n".join(problems))
    for warning in warnings:
        print(f"carom: warning: {warning}", file=sys.stderr)
    return levels


def is_editable_map(path: Path) -> bool:
    """Whether `path` holds a map that someone made, sound or not, as against a pack or the like."""
    try:
        source = _load(path, BY_CONTENT) if path.is_file() else None
    except (InputError, OSError):
        return False
    if source is None or packs.is_pack(source):
        return False
    attempts = map(source.attempt, _READERS)
    return any(attempt.levels or attempt.error for attempt in attempts)


def _load(path: Path, reading: Reading, data: bytes | None = None) -> Source:
    try:
        if path.is_dir():
            raise InputError(f"{path}: this is a folder; name the map files in it")
        with path.open("rb") if data is None else io.BytesIO(data) as file:
            source = Source(path, file.read(_MAX_MAP_BYTES + 1), **asdict(reading))
            limit = _MAX_MAP_BYTES
            if len(source.data) > limit and packs.is_pack(source):
                limit = packs.MAX_FILE_BYTES
                source = Source(path, source.data + file.read(limit + 1 - len(source.data)))
    except OSError as error:
        raise InputError(f"{path}: cannot read: {error.strerror}") from error
    if len(source.data) > limit:
        raise source.error(f"the file is larger than the limit of {limit >> 20} MiB")
    return source


def read_source(source: Source) -> list[Level]:
    """The levels of one file. Its warnings are left in `source`."""
    for reader, names in _READERS.items():
        # A pack is never in doubt, so it may be named among maps that need --format.
        is_allowed = source.format in (None, *names) or "pack" in names
        if is_allowed and (levels := reader(source)):
            _warn_of_unreachable_goals(source, levels)
            return levels
    if not source.text.strip() and 0 not in source.data:
        raise source.error("the file is empty")
    utf8 = source.data.decode(errors="replace")
    if len(_GLYPH.findall(utf8)) > 3 + utf8.count("\ufffd") > 3:
        cause = "the drawing is in UTF-8 and this character is not; delete it"
        raise source.error(cause, *place_in(utf8, utf8.index("\ufffd")))
    if source.format:
        raise source.error(f"found no map in the format {source.format!r}; try without --format")
    raise source.error(
        "found no map. Carom reads drawings (+--+ posts, _ and |, # blocks, box lines), grids of "
        "wall IDs, micromouse .maz, num and C files, Tiled maps and its own levels and packs; "
        "`carom new` starts a level"
    )


def _warn_of_unreachable_goals(source: Source, levels: list[Level]) -> None:
    for number, level in enumerate(levels, 1):
        if goals := unreachable_goals(level):
            which = f"level {number}: " if len(levels) > 1 else ""
            more = f" and {len(goals) - 1} more are" if len(goals) > 1 else " is"
            source.warn(f"{which}the goal at {goals[0]}{more} unreachable from the start")
