"""The settings dialog, which the menu and the pause both open."""

from __future__ import annotations

from carom_arcade import GAMES, tunes
from carom_arcade.dialog import Dialog
from carom_handheld import LEFT, MENU, RIGHT, A, B
from carom_handheld.sound import MAX_VOLUME
from carom_handheld.text import GLYPH_HEIGHT, write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade

# All that is saved, but for the settings themselves.
_PROGRESS = GAMES + ("endless", "own", "seen")
_ERASE = "Erase progress"
_DONE = "Done"


def edit_settings(arcade: Arcade) -> None:
    """Changes take effect at once, and are saved together at the end."""
    handheld = arcade.handheld
    names = ["Volume", "Steer", "Meter", _ERASE, _DONE]
    if not handheld.tilt.sensor:
        names.remove("Steer")
    dialog = Dialog(arcade.stage, "Settings", [_label(arcade, name) for name in names])
    arcade.stage.boxes.append(dialog.group)
    arcade.resume()
    while True:
        pressed = arcade.press()
        name = names[dialog.index]
        if pressed & (B | MENU) or (pressed & A and name == _DONE):
            break
        if pressed & A and name == _ERASE:
            arcade.click(pressed)
            dialog.group.hidden = True
            _offer_erase(arcade)
            dialog.group.hidden = False
        elif pressed & (LEFT | RIGHT | A) and name not in (_ERASE, _DONE):
            _change(arcade, name, pressed)
            write(dialog.rows[dialog.index], 1, _label(arcade, name).encode())
        elif dialog.move(pressed):
            arcade.click(pressed)
    arcade.click(pressed)
    arcade.stage.boxes.remove(dialog.group)
    by_hand = handheld.tilt.sensor and not handheld.tilt.use_sensor
    handheld.saves.put({"sound": handheld.sound.settings(), "steering": b"\1" if by_hand else b""})


def _label(arcade: Arcade, name: str) -> str:
    handheld = arcade.handheld
    if name == "Volume":
        value = "off" if handheld.sound.muted else str(handheld.sound.volume)
    elif name == "Steer":
        by_hand = "stick" if handheld.buttons.stick else "d-pad"
        value = "tilt" if handheld.tilt.use_sensor else by_hand
    elif name == "Meter":
        value = "on" if arcade.meter else "off"
    else:
        return name
    return name + " " * (len(_ERASE) - len(name) - len(value) - 2) + f"<{value}>"


def _change(arcade: Arcade, name: str, pressed: int) -> None:
    handheld = arcade.handheld
    if name == "Volume":
        sound = handheld.sound
        volume = (0 if sound.muted else sound.volume) + (-1 if pressed & LEFT else 1)
        # A has no way back down, so it goes round.
        if pressed & A:
            volume %= MAX_VOLUME + 1
        sound.adjust(volume, volume <= 0)
        sound.play(tunes.START)
        return
    arcade.click(LEFT)
    if name == "Steer":
        handheld.tilt.use_sensor = not handheld.tilt.use_sensor
    elif arcade.meter:
        arcade.stage.scene.remove(arcade.meter.grid)
        arcade.meter = None
    else:
        from carom_handheld.meter import Meter

        arcade.meter = Meter(0, handheld.display.height - GLYPH_HEIGHT)
        arcade.stage.scene.append(arcade.meter.grid)


def _offer_erase(arcade: Arcade) -> None:
    if (
        arcade.ask("Erase progress?", ("Keep it", "Erase"), ("All stars and", "records will go."))
        > 0
    ):
        arcade.handheld.saves.put(dict.fromkeys(_PROGRESS, b""))
