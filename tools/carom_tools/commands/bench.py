"""`carom bench`: the engine's speed and leaks, beside two other methods."""

import argparse
import json
import sys
from pathlib import Path

from carom_tools.commands import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    summary = "time the engine beside two other methods, and count the balls that each loses"
    parser = subparsers.add_parser("bench", help=summary, description=summary)
    parser.add_argument(
        "--firmware",
        metavar="F.uf2",
        type=Path,
        help="time on this CircuitPython build for the PicoSystem, emulated, and not on the PC; "
        "time the games and drawing too",
    )
    parser.add_argument(
        "--engine", action="store_true", help="time only the engine, and not the games or drawing"
    )
    parser.add_argument("--json", action="store_true", help="print JSON in place of tables")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from carom_tools.bench.results import measure
    from carom_tools.bench.table import as_text
    from carom_tools.emulator import FirmwareError
    from carom_tools.emulator.uf2 import read_firmware

    if args.firmware is not None:
        read_firmware(args.firmware)  # A bad file is refused before any word of progress.
    try:
        results = measure(args.firmware, engine_only=args.engine)
    except FirmwareError as error:
        print(f"carom: {args.firmware}: {error}", file=sys.stderr)
        return 1
    print(json.dumps(results) if args.json else as_text(results))
    return 0
