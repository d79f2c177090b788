"""One run of a program, from power-on, with a record of all that went into it."""

import sys
from bdb import BdbQuit
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from carom_sim.device import Device
from carom_sim.gesture import Gesture
from carom_sim.hardware.boards import Board
from carom_sim.language.crash import CrashError
from carom_sim.script import Recording
from carom_tools.drive.contents import app_files, write_folder
from carom_tools.drive.lacking import warn_of_what_the_board_lacks
from carom_tools.levels.maps import BY_CONTENT, Reading
from carom_tools.playing.checksums import maps_checksum, program_checksum
from carom_tools.playing.kit_device import FORGOT_TO_RUN, forgot_to_run
from carom_tools.playing.sources import find_sources

_HANDS_OFF = Gesture()


@dataclass(frozen=True)
class Setup:
    """What to run. It stays the same through every reload."""

    folder: Path | None
    board: Board
    game: str | None
    maps: Sequence[Path]
    seed: int | None
    script: dict[int, Gesture]
    reading: Reading = BY_CONTENT

    def files(self, *, runs_mpy: bool = False) -> dict[str, bytes]:
        """The drive's contents, from the files as they are now."""
        files = app_files(
            folder=self.folder,
            game=self.game,
            seed=self.seed,
            maps=self.maps,
            reading=self.reading,
            runs_mpy=runs_mpy,
            stop_on_error=True,
        )
        warn_of_what_the_board_lacks(self.folder, files)
        return files


class Run:
    """Reads the program's files as they are now; raises InputError if they cannot be used."""

    def __init__(self, setup: Setup, nvm: bytes | None) -> None:
        files = setup.files()
        with ExitStack() as stack:
            # Windows cannot delete a file that the device code has left open.
            scratch = TemporaryDirectory(prefix="carom-", ignore_cleanup_errors=True)
            drive = Path(stack.enter_context(scratch))
            write_folder(files, drive)
            own_nvm = None if nvm is None else bytearray(nvm)
            sources = find_sources(setup.folder, files)
            device = Device(drive, setup.board, seed=setup.seed, nvm=own_nvm, sources=sources)
            self.device = stack.enter_context(device)
            self.close = stack.pop_all().close
        self.recording = Recording(
            board=setup.board.id,
            game=setup.game,
            seed=setup.seed,
            maps=maps_checksum(setup.maps),
            frames=0,
            nvm=bytes(device.nvm),
            program=program_checksum(files, has_maps=bool(setup.maps)),
        )
        self.crash: CrashError | None = None
        self.has_quit = False  # The user has quit at a debugger's prompt.
        self.gesture = _HANDS_OFF  # As the board felt it in the last frame.
        self._script = setup.script
        self._scripted = _HANDS_OFF

    def step(self, hands: Gesture = _HANDS_OFF) -> None:
        """Run one frame, with `hands` added to the script."""
        frame = self.device.frame
        was_finished = self.device.finished
        self._scripted = self._script.get(frame, self._scripted)
        gesture = (self._scripted | hands).on(self.device.board)
        if gesture != self.gesture:
            self.gesture = self.recording.changes[frame] = gesture
            gesture.apply(self.device)
        self.recording.frames = frame + 1
        try:
            self.device.advance()
        except BdbQuit:
            self.has_quit = True
        except CrashError as crash:
            if isinstance(crash.error, BrokenPipeError):
                raise crash.error from None  # Our output was closed: no fault of the code's.
            self.crash = crash
        else:
            if self.device.finished and not was_finished and forgot_to_run(self.device):
                print(f"carom: {FORGOT_TO_RUN}", file=sys.stderr)
