"""Play in a window, in real time, starting again whenever the program's files change."""

import sys
from collections.abc import Iterable
from contextlib import closing

from carom_sim.desktop.frontend import Frontend
from carom_sim.desktop.keyboard import Command
from carom_sim.desktop.overlay import Overlay
from carom_sim.desktop.pacer import Pacer
from carom_sim.desktop.window import NoWindowError, Status
from carom_sim.gesture import Gesture
from carom_sim.hardware.clock import FRAMES_PER_SECOND
from carom_tools.errors import InputError
from carom_tools.playing.captures import save_capture
from carom_tools.playing.gif import Gif
from carom_tools.playing.kept_nvm import KeptNvm
from carom_tools.playing.outputs import Outputs, png
from carom_tools.playing.run import Run, Setup
from carom_tools.playing.watcher import Watcher

# A tick is one turn of the window's loop. Ticks go on while the board's frames are paused.
_TICKS_PER_LOOK = FRAMES_PER_SECOND // 4
_NOTICE_TICKS = 3 * FRAMES_PER_SECOND


class LiveSession:
    """With `kept`, saves last through reloads and on to the next `carom play`.

    Without it this is a replay: every run starts from `nvm`, and the player's saves are left alone.
    """

    def __init__(
        self, setup: Setup, outputs: Outputs, nvm: bytes | None, kept: KeptNvm | None
    ) -> None:
        self._setup, self._outputs, self._kept = setup, outputs, kept
        self._watcher = Watcher(setup.folder, setup.maps)
        self.run = Run(setup, nvm if kept is None else kept.load())
        self.bad_input: InputError | None = None  # Why the last reload failed.
        self._nvm = bytes(self.run.device.nvm)
        self._switched_on: set[Command] = set()
        self._overlay = Overlay()
        self._clip: Gif | None = None
        self._ticks = 0
        self._notice, self._notice_until = "", 0

    def play(self, frames: int | None) -> None:
        """Go on until the user quits. With `frames`, stop after that many, or at a failure."""
        try:
            frontend = Frontend(self._setup.board)
        except NoWindowError as error:
            self.run.close()
            raise InputError(f"cannot open a window: {error}; try --headless") from error
        try:
            with frontend:
                self._loop(frontend, frames)
        finally:
            # Before the power goes: the code's `finally` blocks might draw or save.
            with closing(self.run):
                self._keep_nvm()
                self._end_clip()
                self._outputs.write(self.run)

    def _loop(self, frontend: Frontend, frames: int | None) -> None:
        pacer = Pacer()
        while frames is None or (self.run.device.frame < frames and not self._problem):
            hands, commands = frontend.poll()
            if Command.QUIT in commands:
                return
            for command in commands:
                self._obey(command)
            self._ticks += 1
            if self._ticks % _TICKS_PER_LOOK == 0:
                self._keep_nvm()
                if self._watcher.changed():
                    self._restart("Reloaded")
            paused = Command.PAUSE in self._switched_on
            stopped = self.run.device.finished and frames is None
            running = (not paused or Command.STEP in commands) and not (stopped or self._problem)
            if running:
                self._step(frontend, hands)
            if self.run.has_quit:
                return
            if running and not paused and Command.MUTE not in self._switched_on:
                frontend.speaker.play(self.run.device.audio)
            else:
                frontend.speaker.hush()
            status = self._status(self.run.gesture if running else self.run.gesture | hands)
            status.frames_per_second = pacer.frames_per_second if running else None
            frontend.window.show(self.run.device.screenshot(), status)
            pacer.wait()

    def _step(self, frontend: Frontend, hands: Gesture) -> None:
        self.run.device.while_debugging = lambda: self._show_debugging(frontend)
        self.run.step(hands)
        self._overlay.measure(self.run.device)
        self._outputs.add_frame(self.run)
        if self._clip is not None:
            self._clip.add(self.run.device.screenshot())
        if self.run.crash is not None:
            print(self.run.crash, file=sys.stderr)

    def _show_debugging(self, frontend: Frontend) -> None:
        frontend.idle()
        status = self._status(self.run.gesture)
        status.message = "Stopped in the debugger: see the terminal"
        frontend.window.show(self.run.device.screenshot(), status)

    def _obey(self, command: Command) -> None:
        match command:
            case Command.STEP:
                self._switched_on.add(Command.PAUSE)
            case Command.RESTART:
                self._restart("Restarted")
            case Command.SCREENSHOT:
                self._save(".png", png(self.run.device.screenshot()))
            case Command.GIF if self._clip is None:
                self._clip = Gif(self._setup.board.width, self._setup.board.height)
                self._clip.add(self.run.device.screenshot())
            case Command.GIF:
                self._end_clip()
            case _:
                self._switched_on ^= {command}

    def _restart(self, notice: str) -> None:
        self._keep_nvm()
        try:
            run = Run(self._setup, self._nvm)
        except InputError as error:
            self.bad_input = error
            print(f"carom: {error}", file=sys.stderr)
            return
        self.run.close()
        self.run, self.bad_input, self._overlay = run, None, Overlay()
        self._switched_on.discard(Command.PAUSE)  # Before its first frame there is nothing to see.
        self._tell(notice)

    def _keep_nvm(self) -> None:
        if self._kept is not None and self.run.device.nvm != self._nvm:
            self._nvm = bytes(self.run.device.nvm)
            self._kept.save(self._nvm)

    def _end_clip(self) -> None:
        if self._clip is not None:
            clip, self._clip = self._clip, None
            self._save(".gif", clip.finish())
            clip.close()

    def _save(self, suffix: str, data: bytes | Iterable[bytes]) -> None:
        try:
            self._tell(f"Saved {save_capture(suffix, data)}")
        except InputError as error:
            self._tell(str(error))
        print(f"carom: {self._notice}", file=sys.stderr)

    def _tell(self, notice: str) -> None:
        self._notice, self._notice_until = notice, self._ticks + _NOTICE_TICKS

    @property
    def _problem(self) -> str:
        return str(self.bad_input or self.run.crash or "")

    def _status(self, gesture: Gesture) -> Status:
        return Status(
            gesture=gesture.on(self._setup.board),
            switched_on=self._switched_on | ({Command.GIF} if self._clip else set()),
            message=self._message(),
            problem=self._problem,
            overlay=self._overlay if Command.OVERLAY in self._switched_on else None,
        )

    def _message(self) -> str:
        parts = [self._notice] if self._ticks < self._notice_until else []
        if self._problem:
            parts.append("Stopped until a file changes")
        elif self.run.device.finished:
            parts.append("code.py has ended")
        elif Command.PAUSE in self._switched_on:
            parts.append(f"Paused before frame {self.run.device.frame}")
        return " - ".join(parts)
