"""The settings dialog, which the menu and the pause both open."""

from __future__ import annotations

from carom_kit import tunes
from carom_kit._dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_kit._runner import Runner

_ERASE = "Erase progress"
_DONE = "Done"


class Settings(Dialog):
    """Changes take effect at once, and are saved together when the dialog is closed."""

    def __init__(self, runner: Runner, then: Callable[[int | None], None] | None = None) -> None:
        self.runner = runner
        self._names = ["Volume", "Steer", "Meter", _ERASE, _DONE]
        if not runner.handheld.tilt.sensor:
            self._names.remove("Steer")
        super().__init__(runner, "Settings", [self._label(name) for name in self._names], then)

    def tick(self) -> None:
        buttons = self.runner.buttons
        name = self._names[self.index]
        step = buttons.right.repeated - buttons.left.repeated
        if name in (_ERASE, _DONE) or not (step or buttons.a.pressed):
            super().tick()
            return
        if name == "Volume":
            self._change_volume(step)
        else:
            self._switch(name)
        self.options[self.index] = self._label(name)
        self.show_options()

    def choose(self, index: int | None) -> None:
        runner = self.runner
        if index is not None and self._names[index] == _ERASE:
            warning = ("All stars and", "records will go.")
            runner.push(Dialog(runner, _ERASE + "?", ("Keep it", "Erase"), self._erase, warning))
            return
        super().choose(index)
        tilt = runner.handheld.tilt
        steering = b"\1" if tilt.sensor and not tilt.has_sensor else b""
        runner.save({"sound": runner.handheld.sound.settings(), "steering": steering})

    def _label(self, name: str) -> str:
        handheld = self.runner.handheld
        if name == "Volume":
            value = "off" if handheld.sound.muted else str(handheld.sound.volume)
        elif name == "Steer":
            by_hand = "stick" if handheld.buttons.stick else "d-pad"
            value = "tilt" if handheld.tilt.has_sensor else by_hand
        elif name == "Meter":
            value = "on" if self.runner.meter else "off"
        else:
            return name
        return name + " " * (len(_ERASE) - len(name) - len(value) - 2) + f"<{value}>"

    def _change_volume(self, step: int) -> None:
        sound = self.runner.handheld.sound
        volume = 0 if sound.muted else sound.volume
        # With no step it was A, which goes up and then round to "off".
        volume = volume + step if step else (volume + 1) % (sound.MAX_VOLUME + 1)
        sound.adjust(volume, volume <= 0)
        sound.play(tunes.START)

    def _switch(self, name: str) -> None:
        runner = self.runner
        runner.click()
        if name == "Steer":
            runner.handheld.tilt.has_sensor = not runner.handheld.tilt.has_sensor
        elif runner.meter:
            runner.meter.panel.remove()
            runner.meter = None
        else:
            runner.later(self._start_meter)

    def _start_meter(self) -> None:
        from carom_kit._meter import Meter

        self.runner.meter = Meter(self.runner.stage)
        self.options[self.index] = self._label("Meter")
        self.show_options()

    def _erase(self, choice: int | None) -> None:
        if choice:
            runner = self.runner
            progress = runner.host.progress
            names = [
                name
                for name in runner.handheld.saves.names()
                if name in progress or name.rpartition("/")[0] in progress
            ]
            runner.save(dict.fromkeys(names, b""))
