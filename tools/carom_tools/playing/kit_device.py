"""A simulated handheld on which a test can also see what a kit game is doing."""

# ruff: noqa: ANN401 (these are the device's own objects, of classes that the PC has not imported)

from collections.abc import Iterator
from typing import Any

from carom_draw.colours import YELLOW
from carom_sim.device import Device

_TAP_FRAMES = 2
_SETTLE_FRAMES = 6  # A dialog sounds its click for four frames before it acts.

FORGOT_TO_RUN = "code.py ended without starting a game; its last line should be run(YourGame)"


def forgot_to_run(device: Device) -> bool:
    """Whether a program has imported the kit, and then ended without using it."""
    modules = device.modules
    return device.finished and "carom_kit" in modules and "carom_kit._runner" not in modules


class KitDevice(Device):
    """docs/testing.md describes its members."""

    def tap(self, *buttons: str) -> None:
        """Press and release each button in turn, with time for a menu to answer."""
        for button in buttons:
            self.press(button)
            self.advance(_TAP_FRAMES)
            self.release(button)
            self.advance(_SETTLE_FRAMES)

    @property
    def game(self) -> Any:
        """The `carom_kit.Game` that is being played."""
        for scene in self._runner().scenes:
            if hasattr(scene, "game"):
                return scene.game
        raise RuntimeError(f"no game is being played; the screen says {self.text!r}")

    @property
    def text(self) -> str:
        """The words of the kit's top line, dialogs and notices, with one space between each two."""
        return " ".join(" ".join(words for words, _ in self._lines()).split())

    @property
    def _lit(self) -> str:
        """The option that is lit in the dialog on top, or nothing."""
        lit = [words for words, paper in self._lines() if paper == YELLOW]
        return " ".join(lit[-1].rstrip("↑↓").split()) if lit else ""

    def _lines(self) -> Iterator[tuple[str, int]]:
        """Each visible line of text, with the colour of its paper."""
        text = self.modules.get("carom_draw.text")
        stage = self.modules.get("carom_draw.stage")
        if text is None or stage is None or stage.Stage.current is None:
            raise self._not_started()
        characters = [*map(chr, range(32, 127)), *text.SIGNS]
        for item in stage.Stage.current.items:
            if item.glyphs and item.y > -item.height:
                yield "".join(characters[glyph] for glyph in item.glyphs), item.paper

    def _not_started(self) -> RuntimeError:
        early = "no kit game has started yet; call device.advance() first"
        return RuntimeError(FORGOT_TO_RUN if forgot_to_run(self) else early)

    def _runner(self) -> Any:
        module = self.modules.get("carom_kit._runner")
        if module is None or module.Runner.current is None:
            raise self._not_started()
        return module.Runner.current
