"""The only loop. It reads the buttons, ticks the top scene, and has the screen painted."""

from __future__ import annotations

import random

import supervisor
from micropython import const

from carom_draw.stage import Stage
from carom_handheld import ONE
from carom_kit._banner import Banner
from carom_kit._buttons import Buttons
from carom_kit._loan import Loan
from carom_kit._reloading import allow_reload, mark_of
from carom_kit._scene import Start, StartError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_handheld.handheld import Handheld
    from carom_kit._meter import Meter
    from carom_kit._scene import Host, Scene

_MOVE_PITCH = const(79)
_YES_PITCH = const(84)
_NO_PITCH = const(72)
_CLICK_TICKS = const(4)
# What the direct painter must leave free of the heap, for a rich level and its dialogs.
_ROOM_FOR_DIRECT = const(47_000)


class Runner:
    """Runs a stack of scenes. When the stack is empty, the host is asked for a new scene.

    Slow work, such as loading a level, is put off with `later`. It is then done between frames,
    where the board's small call stack is nearly empty, and the game is not owed its time.
    """

    # The one that is running, for the pytest fixture and for a debugger.
    current: Runner | None = None

    host: Host
    # All that is imported while a game or the menu runs is forgotten when it is left. On a short
    # heap, a module of Carom's that a function imports goes sooner: after each job.
    loan: Loan
    # As at power-on: whether auto-reload was on, and the program's file and its mark.
    reloads: bool
    program: str
    mark: int

    def __init__(self, handheld: Handheld, stage: Stage, start: Start) -> None:
        self.handheld = handheld
        self.stage = stage
        self.buttons = Buttons()
        self.banner = Banner(stage)
        self.start = start
        self.meter: Meter | None = None
        self.scenes: list[Scene] = []
        self._jobs: list[tuple[Callable[..., object], tuple[object, ...]]] = []
        self._click_ticks = self._dialog_items = 0

    def run(self, host: Host) -> None:
        """Never returns. It raises a game's error only if the start file says `errors: stop`."""
        Runner.current = self
        self.host = host
        self.loan = Loan()
        try:
            while True:
                try:
                    self._frame()
                except Exception as error:
                    if self.start.stop_on_error and not isinstance(error, StartError):
                        raise
                    self._report(error)
        finally:
            allow_reload(self.reloads)

    def later(self, job: Callable[..., object], *arguments: object) -> None:
        """Call `job` before the next frame. No scene is ticked until then."""
        self._jobs.append((job, arguments))

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scenes[-1].cover(True)
        self.scenes.append(scene)
        self._change_scene()

    def pop(self) -> None:
        self.scenes.pop().close()
        if self.scenes:
            self.scenes[-1].cover(False)
        self._change_scene()

    def use_painter(self, needed: str = "") -> None:
        """A game may need one painter. Otherwise the start file, the board or the heap decides."""
        chosen = needed or self.start.painter
        self.stage.use(chosen or "direct")
        if not chosen and not self.loan.has_free(_ROOM_FOR_DIRECT):
            self.stage.use("displayio")

    def go_home(self) -> None:
        self.later(self._clear)

    def click(self) -> None:
        """The sound of a cursor that moves."""
        self.handheld.sound.blip(_MOVE_PITCH, ONE // 2)

    def answer(self, job: Callable[..., object], choice: int | None) -> None:
        """Sound a choice, or None for going back, and then give it to `job`."""
        self.handheld.sound.silence()
        self.handheld.sound.blip(_NO_PITCH if choice is None else _YES_PITCH)
        # Wait for the click to end: the loading that follows would cut it off or stretch it.
        self._click_ticks = _CLICK_TICKS
        self.later(job, choice)

    def save(self, values: dict[str, bytes]) -> bool:
        """Write values to nvm, or tell the player that they could not be."""
        self.handheld.sound.hush()
        self._check_program()
        is_saved = self.handheld.saves.put(values)
        if not is_saved:
            self.banner.announce("Not saved")
        return is_saved

    def show_settings(self, then: Callable[[int | None], None] | None, lit: str = "Volume") -> None:
        """If the row that is `lit` is the meter's, the meter is switched on first."""
        try:
            if lit == "Meter":
                from carom_kit._meter import Meter

                self.meter = Meter(self.stage)
                self.loan.trim()
            from carom_kit._settings import Settings

            self.push(Settings(self, then, lit))
        except MemoryError:
            self.refuse(then)

    def remove_meter(self) -> None:
        if self.meter:
            self.meter.panel.remove()
        self.meter = None

    def refuse(self, then: Callable[[int | None], None] | None) -> None:
        """There was no heap for a dialog. That is no reason to lose the level that fills it."""
        self.stage.drop_dialogs(self._dialog_items)
        self.banner.announce("No room for that now")
        if then:
            self.later(then, None)

    def seed(self) -> int:
        return random.getrandbits(30) if self.start.seed is None else self.start.seed

    def _frame(self) -> None:
        handheld = self.handheld
        is_slow = bool(self._jobs or not self.scenes) and not self._click_ticks
        if is_slow:
            self._work()
        for scene in self.scenes:
            scene.draw()
        is_slow = is_slow or self.stage.is_new
        if is_slow:
            handheld.sound.hush()
        self.stage.paint()
        if is_slow:
            handheld.clock.restart()
        ticks = handheld.clock.wait()
        if self.meter and len(self.scenes) == 1:  # A dialog's frames say nothing of the game's.
            self.meter.count_frame(handheld.clock)
        if self._click_ticks:
            self._click_ticks -= 1
            handheld.sound.tick()
            return
        while ticks and not self._jobs:
            ticks -= 1
            handheld.tick()
            self.buttons._update(handheld.buttons.held, handheld.buttons.pressed)
            if self.banner.ticks_left:
                self.banner.tick(handheld.buttons.pressed)
            self.scenes[-1].tick()

    def _work(self) -> None:
        self.handheld.sound.hush()
        while self._jobs or not self.scenes:
            if self._jobs:
                self._do_next_job()
            else:
                self._clear()
                self.host.home()
        self.loan.trim()
        try:
            self.scenes[-1].resume()
        except MemoryError:
            if not self.meter:
                raise
            self.remove_meter()
            self.refuse(None)
            self.scenes[-1].resume()
        self.loan.trim()

    def _do_next_job(self) -> None:
        """A method of its own, so that nothing holds on to the job once it is done."""
        job, arguments = self._jobs.pop(0)
        self._check_program()
        self.loan.trim()
        job(*arguments)

    def _check_program(self) -> None:
        """Restart if its file has changed. A flash changes that before any library."""
        if mark_of(self.program) != self.mark:
            supervisor.reload()

    def _change_scene(self) -> None:
        self.buttons._forget()
        # Any that come after these belong to a dialog that is still being made.
        self._dialog_items = self.stage.count_dialogs()
        self.stage.top_line.hide(bool(self.scenes) and self.scenes[-1].hides_top_line)

    def _clear(self) -> None:
        """Let go of all that belongs to a game or the menu."""
        self._jobs.clear()
        self._click_ticks = 0
        while self.scenes:
            self.pop()
        self.stage.clear(with_dialogs=True)
        self.banner.drop_tips()
        self.handheld.sound.silence()
        self.handheld.tilt.unlevel()
        self.loan.end()
        allow_reload(self.reloads)
        self._check_program()

    def _report(self, error: Exception) -> None:
        # It may be a MemoryError, so make room for the message first.
        self._clear()
        from carom_kit._notice import report

        report(self, error)
