"""How a game tells its controls: on a card, or one by one in place of the hud."""

from __future__ import annotations

from displayio import Group
from micropython import const

from carom_arcade import GAMES
from carom_arcade.dialog import COLUMNS, ROWS, Dialog
from carom_handheld import MENU, A, B, art, icons
from carom_handheld.text import GLYPH_WIDTH, line, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from carom_arcade.arcade import Arcade

_KEY_COLUMNS = const(6)
_BANNER_TICKS = const(75)


class Briefing:
    """`controls` pairs a mask of directions, or one button, with up to 12 characters."""

    def __init__(self, arcade: Arcade, aim: str, controls: Sequence[tuple[int, str]]) -> None:
        self.ticks_left = 0
        self._arcade = arcade
        self._aim = aim
        self._controls = list(controls) + [(MENU, "pause")]
        self._is_due = True

    def begin(self) -> None:
        """A game that starts at power-on waits for nobody, so it gets the banner."""
        self.ticks_left = 0
        if not self._is_due:
            return
        self._is_due = False
        arcade = self._arcade
        saves = arcade.handheld.saves
        seen = (saves.get("seen") + b"\0")[0]
        bit = 1 << GAMES.index(arcade.game)
        if arcade.direct:
            for buttons, action in self._controls:
                arcade.stage.banner.append(self._row(buttons, action, 1, 0, art.BACKDROP))
            self.ticks_left = len(self._controls) * _BANNER_TICKS
            self._turn_banner()
        elif not seen & bit:
            self.show_card()
            saves.put({"seen": bytes((seen | bit,))})

    def tick(self, pressed: int) -> None:
        """Call it while `ticks_left`. A player who presses anything needs the banner no more."""
        self.ticks_left = 0 if pressed else self.ticks_left - 1
        if not self.ticks_left % _BANNER_TICKS:
            self._turn_banner()

    def show_card(self) -> None:
        arcade = self._arcade
        controls = self._controls
        aim = wrap(self._aim, COLUMNS, ROWS - 1 - len(controls))
        columns = _KEY_COLUMNS + max(len(action) for _, action in controls)
        title = arcade.game[0].upper() + arcade.game[1:]
        dialog = Dialog(arcade.stage, title, ("OK",), aim + [" " * columns] * len(controls))
        for index, (buttons, action) in enumerate(controls):
            x, y = dialog.place(len(aim) + index, columns)
            dialog.group.append(self._row(buttons, action, x, y, art.PANEL))
        arcade.run(dialog)

    def _turn_banner(self) -> None:
        stage = self._arcade.stage
        shown = len(stage.banner) - self.ticks_left // _BANNER_TICKS
        for index in range(len(stage.banner)):
            stage.banner[index].hidden = index != shown
        stage.hud.hidden = self.ticks_left > 0

    def _row(self, buttons: int, action: str, x: int, y: int, paper: int) -> Group:
        """The keys end where the action's column begins, less a gap."""
        row = Group(x=x + _KEY_COLUMNS * GLYPH_WIDTH, y=y)
        if buttons in (A, B, MENU):
            label = self._arcade.handheld.labels[(A, B, MENU).index(buttons)]
            label = label[: _KEY_COLUMNS - 1]
            row.append(line(label, art.ACCENT, -4 - len(label) * GLYPH_WIDTH, 0, paper))
        else:
            # The arrows are in the order of the buttons' bits.
            arrows = [icon for icon in range(4) if buttons >> icon & 1]
            row.append(icons.row(arrows, art.ACCENT, -4 - len(arrows) * icons.SIZE, 0))
        row.append(line(action, art.QUIET_TEXT, 0, 0, paper))
        return row
