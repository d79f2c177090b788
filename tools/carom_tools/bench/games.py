"""Times each game on firmware, by a player's way in: from power-on, through the menu, into play."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from carom_handheld.save_reader import open_saves
from carom_sim.script import read_recording
from carom_tools.drive.bytecode import compile_kit
from carom_tools.drive.contents import app_files
from carom_tools.emulator import FirmwareError, Lockstep, Measurement

PLAY_FRAMES = 600
# What is free at the program's first line. A Picopad, the board with the least, has about 138,000.
HEAP = 130_000

# What is pressed to choose each game, and then to get to its first tick of play.
_TAPS = {
    "bounce": ("DOWN DOWN DOWN A", ""),
    "golf": ("UP UP UP A", "A"),
    "pool": ("UP UP A", "UP UP UP A"),
    "tanks": ("A", "UP A"),
    "cannon": ("DOWN A", "A"),
    "marble": ("DOWN DOWN A", "A"),
}
_TAP_FRAMES = 10
# Cannon and Marble play their last level, so each earlier one is saved as won.
_WON = b"\1\x63\0" * 23
_NVM_BYTES = 4096
# Play begins this long after the last tap, as it does after power-on with `--game`.
_PLAY_DELAY = 5
# A frame that draws more than a fifth of the screen is a dialog, a level or a round coming up.
_CHANGE_PIXELS = 240 * 240 // 5
_PLAYS = Path(__file__).parent / "plays"


@dataclass(frozen=True)
class Script:
    """The buttons from each frame on, and when the game is chosen, loaded and played."""

    buttons: dict[int, frozenset[str]]
    chosen: int
    loaded: int
    playing: int

    @property
    def frames(self) -> int:
        return self.playing + PLAY_FRAMES


def script(game: str) -> Script:
    choosing, entering = (taps.split() for taps in _TAPS[game])
    buttons = {}
    for number, button in enumerate(choosing + entering, 1):
        buttons[number * _TAP_FRAMES] = frozenset([button])
        buttons[number * _TAP_FRAMES + 1] = frozenset()
    playing = len(choosing + entering) * _TAP_FRAMES + _PLAY_DELAY
    for frame, gesture in read_recording(_PLAYS / f"{game}.input").changes.items():
        buttons[playing + frame] = frozenset(gesture.buttons)
    chosen = (choosing.index("A") + 1) * _TAP_FRAMES
    return Script(buttons, chosen, (len(choosing) + 1) * _TAP_FRAMES, playing)


def progress() -> bytearray:
    """The nvm that each run starts with."""
    nvm = bytearray(b"\xff" * _NVM_BYTES)
    open_saves(nvm, True).put({"cannon": _WON, "marble": _WON})  # type: ignore[arg-type]
    return nvm


def time_game(firmware: Path, game: str) -> dict[str, float]:
    """One game's row of the results."""
    plan = script(game)
    files = compile_kit(app_files(seed=1, stop_on_error=True))
    nvm = bytes(progress())
    run = Lockstep(
        firmware,
        files,
        frames=plan.frames,
        buttons=plan.buttons,
        nvm=nvm,
        heap=HEAP,
        time_start_up=True,
    )
    return summarise(run.run(), plan)


def summarise(run: Measurement, plan: Script) -> dict[str, float]:
    """Raises FirmwareError if the game did not play to the end."""
    if run.stalled_at is not None:
        raise FirmwareError(f"the game stood still from frame {run.stalled_at}")

    def is_change(frame: int) -> bool:
        # The work for a change may end one frame, and its drawing begin the next.
        return max(run.frame_pixels.get(frame + ahead, 0) for ahead in (0, 1)) > _CHANGE_PIXELS

    play = Measurement(
        frame_ms={
            frame: ms
            for frame, ms in run.frame_ms.items()
            if frame > plan.playing and not is_change(frame)
        }
    )
    # Changes in a row are one wait for the player. Each is listed under its first frame.
    spells = (list(frames) for changing, frames in groupby(run.frame_ms, is_change) if changing)
    waits = {spell[0]: sum(run.frame_ms[frame] for frame in spell) for spell in spells}
    loaded = plan.loaded
    return {
        "frame_ms_median": round(play.frame_ms_median, 2),
        "frame_ms_p99": round(play.frame_ms_p99, 2),
        "heap_peak_bytes": run.heap_peak_bytes or 0,
        "heap_in_play_bytes": run.heap_kept_bytes or 0,
        "menu_ms": round(run.start_up_ms or 0),
        "load_ms": round(sum(ms for frame, ms in waits.items() if plan.chosen <= frame < loaded)),
        "level_start_ms": round(max(ms for frame, ms in waits.items() if frame >= loaded)),
    }
