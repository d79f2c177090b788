"""Runs the timed trials, here or on firmware, and reads what they print."""

import contextlib
import io
from collections.abc import Callable
from pathlib import Path

import carom
from carom_tools.bench import portable
from carom_tools.bench.portable.timing import Tally, print_trials
from carom_tools.emulator import run_on_firmware

_PC_ROUNDS = 5
_CHIP_SECONDS = 120
_CODE = b"from carom_bench.timing import print_trials\n\nprint_trials()\n"


def trials_on_pc() -> dict[str, Tally]:
    """Each trial's best of a few rounds, as other programs can only slow it down."""
    rounds = []
    for _ in range(_PC_ROUNDS):
        with contextlib.redirect_stdout(io.StringIO()) as console:
            print_trials()
        rounds.append(_read(console.getvalue()))
    return {name: min((each[name] for each in rounds), key=lambda t: t.ns) for name in rounds[0]}


def trials_on_firmware(firmware: Path, on_trial: Callable[[str], None]) -> dict[str, Tally]:
    """One round, as the emulator's clock is repeatable. `on_trial` hears of each as it ends."""

    def on_line(line: str) -> None:
        for name in _read(line):
            on_trial(name)

    return _read(run_on_firmware(firmware, _drive(), seconds=_CHIP_SECONDS, on_line=on_line))


def _drive() -> dict[str, bytes]:
    files = {"code.py": _CODE}
    for name, package in (("carom", carom), ("carom_bench", portable)):
        for path in sorted(Path(package.__path__[0]).glob("*.py")):
            files[f"lib/{name}/{path.name}"] = path.read_bytes()
    return files


def _read(console: str) -> dict[str, Tally]:
    trials = {}
    for line in console.splitlines():
        match line.split():
            case ["trial", name, *numbers]:
                trials[name] = Tally(*map(int, numbers))
    return trials
