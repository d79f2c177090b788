"""`carom check`: whether levels can be won."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from carom_tools.commands import Subparsers, map_options
from carom_tools.errors import InputError

if TYPE_CHECKING:
    from carom.level import Level
    from carom_tools.checking.report import Report
    from carom_tools.levels.maps.source import Source

_NOT_ALL_WON = 1
_QUIET_SECONDS = 1


def add_parser(subparsers: Subparsers) -> None:
    summary = "find out whether levels can be won, and suggest their pars"
    parser = subparsers.add_parser("check", help=summary, description=summary)
    add = parser.add_argument
    add("maps", metavar="LEVEL", type=Path, nargs="+", help="a level, a pack, or a pattern")
    add("--json", action="store_true", help="print a list of name, game, verdict and par")
    add("--solution", metavar="FILE", type=Path, help="for one level, write a winning --input file")
    map_options.add_arguments(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from carom_tools.checking.report import check_level
    from carom_tools.levels.describing import printable
    from carom_tools.progress import Progress

    levels = _read(args)
    if args.solution:
        _check_output(args.solution, args.maps, len(levels))
    reports = []
    for number, (path, level) in enumerate(levels, 1):
        task = f"checking {printable(level.name)}, {number} of {len(levels)}"
        progress = Progress(task, _QUIET_SECONDS)
        try:
            reports.append(check_level(level, progress.show))
        finally:
            progress.clear()
        if args.solution:
            _write_solution(args.solution, reports[-1])
        if not args.json:
            heading, *details = reports[-1].lines()
            print(*map(printable, [f"{path}: {heading}", *details]), sep="\n", flush=True)
    if args.json:
        print(json.dumps([report.as_json() for report in reports]))
    return 0 if all(report.finding.verdict == "winnable" for report in reports) else _NOT_ALL_WON


def _read(args: argparse.Namespace) -> list[tuple[Path, Level]]:
    """Each level with its file. One that is over a limit is bad input, as for `pack`."""
    from carom_tools.checking.limits import excess
    from carom_tools.checking.report import game_for
    from carom_tools.levels.maps import read_maps

    found: list[tuple[Path, Level]] = []

    def note(source: Source, levels: list[Level]) -> None:
        for number, level in enumerate(levels, 1):
            if cause := excess(level, game_for(level)):
                raise source.error(f"level {number}: " * (len(levels) > 1) + cause)
            found.append((source.path, level))

    read_maps(map_options.expand(args.maps), map_options.reading(args), review=note)
    return found


def _check_output(path: Path, maps: list[Path], levels: int) -> None:
    from carom_tools.levels.maps import is_editable_map

    if levels > 1:
        raise InputError(f"{path}: a solution is for one level, and {levels} were given")
    if is_editable_map(path) or (path.exists() and path.samefile(map_options.expand(maps)[0])):
        raise InputError(
            f"{path}: this is a map, which the solution would overwrite; change --solution"
        )


def _write_solution(path: Path, report: Report) -> None:
    from carom_tools.checking.solutions import as_input
    from carom_tools.files import write_whole

    finding = report.finding
    if finding.solution is None:
        print(f"carom: warning: {path}: not written, as no solution was found", file=sys.stderr)
    else:
        write_whole(path, as_input(finding.solution, finding.seed).encode())
