"""What each row of the settings shows and does."""

from __future__ import annotations

from carom_kit import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit._runner import Runner

ERASE = "Erase progress"
DONE = "Done"


def label_of(runner: Runner, name: str) -> str:
    handheld = runner.handheld
    if name == "Volume":
        value = "off" if handheld.sound.muted else str(handheld.sound.volume)
    elif name == "Steer":
        by_hand = "stick" if handheld.buttons.stick else "d-pad"
        value = "tilt" if handheld.tilt.has_sensor else by_hand
    elif name == "Meter":
        value = "on" if runner.meter else "off"
    else:
        return name
    return name + " " * (len(ERASE) - len(name) - len(value) - 2) + f"<{value}>"


def change(runner: Runner, name: str, step: int) -> bool:
    """`step` is -1 for left, 1 for right and 0 for A. Returns False if the meter must be made."""
    sound = runner.handheld.sound
    tilt = runner.handheld.tilt
    if name == "Volume":
        volume = 0 if sound.muted else sound.volume
        # A goes up, and then round to "off".
        volume = volume + step if step else (volume + 1) % (sound.MAX_VOLUME + 1)
        sound.adjust(volume, volume <= 0)
        sound.play(tunes.START)
        return True
    runner.click()
    if name == "Steer":
        tilt.has_sensor = not tilt.has_sensor
    elif runner.meter:
        runner.remove_meter()
    else:
        return False
    return True


def to_save(runner: Runner) -> dict[str, bytes]:
    tilt = runner.handheld.tilt
    steering = b"\1" if tilt.sensor and not tilt.has_sensor else b""
    return {"sound": runner.handheld.sound.settings(), "steering": steering}
