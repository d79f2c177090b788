"""What differs from board to board, as data. It imports no hardware, so a PC can read it too."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

# A user's own profile, beside code.py. It takes the place of any below.
OWN_BOARD_FILE = "carom_board.py"


class BoardError(Exception):
    """Carom cannot run here. Its arguments are a title, a cause, and the display or None."""


class Profile:
    """How a board is wired; docs/boards.md explains each argument. Pins are names in `board`."""

    def __init__(
        self,
        *,
        buttons: dict[str, str | int | tuple[str | int, ...]],
        labels: tuple[str, str, str] = ("A", "B", "MENU"),
        shift_register: tuple[str, str, str] | None = None,
        stick: tuple[str, str] | None = None,
        speaker: tuple[str, ...] | None = None,
        amplifier: str | None = None,
        gain: str | None = None,
        accelerometer: tuple[str, str] | None = None,
        tilt_axes: tuple[str, str] = ("+x", "+y"),
        display: Callable[[], BusDisplay] | None = None,
        direct_pixels: bool = False,
    ) -> None:
        self.buttons = buttons
        self.labels = labels
        self.shift_register = shift_register
        self.stick = stick
        self.speaker = speaker
        self.amplifier = amplifier
        self.gain = gain
        self.accelerometer = accelerometer
        self.tilt_axes = tilt_axes
        self.display = display
        self.direct_pixels = direct_pixels

    def _keys(self) -> list[tuple[str | int, str]]:
        """Each pin or shift register bit, with the name of its button."""
        return [
            (key, button)
            for button, keys in self.buttons.items()
            for key in (keys if isinstance(keys, (tuple, list)) else (keys,))
        ]


_ADAFRUIT_SHIFT_REGISTER = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")

_PICOSYSTEM = Profile(
    buttons={
        "UP": "SW_UP",
        "DOWN": "SW_DOWN",
        "LEFT": "SW_LEFT",
        "RIGHT": "SW_RIGHT",
        "A": "SW_A",
        "B": "SW_B",
        "MENU": ("SW_X", "SW_Y"),
    },
    labels=("A", "B", "Y"),
    speaker=("pwm", "AUDIO"),
    direct_pixels=True,
)

# By `board.board_id`.
PROFILES = {
    "pybadge": Profile(
        buttons={"B": 0, "A": 1, "MENU": (2, 3), "RIGHT": 4, "DOWN": 5, "UP": 6, "LEFT": 7},
        labels=("A", "B", "START"),
        shift_register=_ADAFRUIT_SHIFT_REGISTER,
        speaker=("dac", "SPEAKER"),
        amplifier="SPEAKER_ENABLE",
        accelerometer=("SCL", "SDA"),
        direct_pixels=True,
    ),
    "pygamer": Profile(
        buttons={"B": 0, "A": 1, "MENU": (2, 3)},
        labels=("A", "B", "START"),
        shift_register=_ADAFRUIT_SHIFT_REGISTER,
        stick=("JOYSTICK_X", "JOYSTICK_Y"),
        speaker=("dac", "SPEAKER"),
        amplifier="SPEAKER_ENABLE",
        accelerometer=("SCL", "SDA"),
        direct_pixels=True,
    ),
    "pimoroni_picosystem": _PICOSYSTEM,
    "pajenicko_picopad": _PICOSYSTEM,
    "ugame22": Profile(
        buttons={
            "UP": "BUTTON_UP",
            "DOWN": "BUTTON_DOWN",
            "LEFT": "BUTTON_LEFT",
            "RIGHT": "BUTTON_RIGHT",
            "A": "BUTTON_O",
            "B": "BUTTON_X",
            "MENU": "BUTTON_Z",
        },
        labels=("O", "X", "Z"),
        speaker=("i2s", "I2S_BCLK", "I2S_LRCLK", "I2S_DIN"),
        gain="GAIN",
        direct_pixels=True,
    ),
    "tinycircuits_thumby_color": Profile(
        buttons={
            "UP": "BUTTON_UP",
            "DOWN": "BUTTON_DOWN",
            "LEFT": "BUTTON_LEFT",
            "RIGHT": "BUTTON_RIGHT",
            "A": "BUTTON_A",
            "B": "BUTTON_B",
            "MENU": "BUTTON_MENU",
        },
        speaker=("pwm", "SPEAKER"),
        amplifier="SPEAKER_ENABLE",
        direct_pixels=True,
    ),
}
