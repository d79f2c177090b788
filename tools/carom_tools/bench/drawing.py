"""Times both painters on firmware, and Stage's renderer beside them."""

from pathlib import Path
from statistics import median

from carom_tools.bench import portable
from carom_tools.bench.portable.drawing_game import BALL_COUNTS
from carom_tools.drive.bytecode import compile_kit
from carom_tools.drive.contents import app_files
from carom_tools.emulator import Lockstep, Measurement, run_on_firmware

METHODS = ("direct", "displayio", "stage")
# What is pressed, one after another, and what that times.
STEPS = (
    ("A", "level"),
    ("MENU", "dialog_open"),
    ("B", "dialog_close"),
    ("A", ""),
    ("B", "page"),
    *(("A", f"balls_{count}") for count in BALL_COUNTS),
)
STEP_FRAMES = 40
GAME = "from carom_kit import run\nfrom trial.drawing_game import Drawing\n\nrun(Drawing)\n"
_SETTLE_FRAMES = 8
_STAGE_SECONDS = 30


def time_drawing(firmware: Path, method: str) -> dict[str, float]:
    """One column of the results, in milliseconds."""
    if method == "stage":
        code = "from trial.stage_rival import print_times\n\nprint_times()\n"
        lines = run_on_firmware(firmware, drive(code, method), seconds=_STAGE_SECONDS).splitlines()
        rows = (line.split() for line in lines if line.startswith("stage "))
        return {name: round(int(micros) / 1000, 1) for _, name, micros in rows}
    files = compile_kit(drive(GAME, method))
    frames = (len(STEPS) + 1) * STEP_FRAMES
    return summarise(Lockstep(firmware, files, frames=frames, buttons=buttons()).run())


def drive(code: str, painter: str) -> dict[str, bytes]:
    folder = Path(portable.__path__[0])
    names = ["__init__.py", "drawing_game.py"] + ["stage_rival.py"] * (painter == "stage")
    extra = {f"trial/{name}": (folder / name).read_bytes() for name in names}
    start = b"" if painter == "stage" else f"painter: {painter}\n".encode()
    return app_files(
        stop_on_error=True, extra=extra | {"code.py": code.encode(), "carom_start.txt": start}
    )


def buttons() -> dict[int, list[str]]:
    held: dict[int, list[str]] = {}
    for number, (button, _) in enumerate(STEPS, 1):
        held |= {number * STEP_FRAMES: [button], number * STEP_FRAMES + 1: []}
    return held


def summarise(run: Measurement) -> dict[str, float]:
    """A change has a wait, which is its whole frame, and a paint, from first pixel to last."""
    times = {}
    for number, (_, name) in enumerate(STEPS, 1):
        first = number * STEP_FRAMES
        if name.startswith("balls"):
            frames = range(first + _SETTLE_FRAMES, first + STEP_FRAMES)
            times[name] = median(run.frame_ms[frame] for frame in frames)
        elif name:
            frame = max(range(first, first + _SETTLE_FRAMES), key=run.frame_pixels.__getitem__)
            times["maze" if name == "level" else f"{name}_paint"] = run.frame_paint_ms[frame]
            times[name] = run.frame_ms[frame]
    return {name: round(ms, 1) for name, ms in times.items()}
