"""Finds the mistakes in a profile, before the hardware reports them in its own terms."""

import board
from microcontroller import Pin

from carom_handheld import BUTTONS
from carom_handheld.profiles import Profile

# A mask of this many keys is still a small int.
_MOST_KEYS = 30


def check_profile(profile: Profile) -> None:
    """Raise ValueError, naming the argument at fault, unless `profile` suits this board."""
    pins = _check_buttons(profile)
    for argument, form in (
        ("shift_register", ("clock", "data", "latch")),
        ("stick", ("x", "y")),
        ("accelerometer", ("scl", "sda")),
    ):
        if getattr(profile, argument) is not None:
            pins += [(argument, pin) for pin in _names(argument, getattr(profile, argument), form)]
    if profile.speaker is not None:
        pins += [("speaker", pin) for pin in _check_speaker(profile.speaker)]
    for argument in ("amplifier", "gain"):
        if getattr(profile, argument) is not None:
            pins.append((argument, getattr(profile, argument)))
    _check_pins(pins)
    _names("labels", profile.labels, ("a", "b", "menu"))
    axes = _names("tilt_axes", profile.tilt_axes, ("right", "down"))
    if sorted(axis.replace("-", "+") for axis in axes) != ["+x", "+y"]:
        raise ValueError('tilt_axes must be x and y with signs, such as ("-y", "+x")')


def _check_buttons(profile: Profile) -> list[tuple[str, object]]:
    """Returns the buttons' pins, each after its use."""
    if not isinstance(profile.buttons, dict):
        raise ValueError('buttons must be a dict, such as {"UP": "GP2", ...}')
    for button in profile.buttons:
        if button not in BUTTONS:
            raise ValueError(f"there is no button {button!r}. Try: {', '.join(sorted(BUTTONS))}")
    keys = profile._keys()
    wired = [button for _, button in keys]
    needed = ("A", "B", "MENU") if profile.stick else BUTTONS
    missing = sorted(button for button in needed if button not in wired)
    if missing:
        raise ValueError(f"buttons lacks {', '.join(missing)}")
    if profile.shift_register is None:
        return [(button, pin) for pin, button in keys]
    bits = [bit for bit, _ in keys]
    for bit, button in keys:
        if not (isinstance(bit, int) and 0 <= bit < _MOST_KEYS and bits.count(bit) == 1):
            raise ValueError(f"{button} needs a bit of its own, 0 to {_MOST_KEYS - 1}, not {bit!r}")
    return []


def _check_speaker(speaker: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the speaker's pins."""
    from carom_handheld.speaker import OUTPUTS

    kind = speaker[0] if isinstance(speaker, (tuple, list)) and speaker else None
    if kind not in OUTPUTS:
        raise ValueError('speaker must start with "pwm", "dac" or "i2s", as in ("pwm", "GP18")')
    try:
        __import__(OUTPUTS[kind][0])
    except ImportError:
        raise ValueError(f'speaker: this board has no "{kind}" output') from None
    pins = ("bit_clock", "word_select", "data") if kind == "i2s" else ("pin",)
    return _names("speaker", speaker, (f'"{kind}"',) + pins)[1:]


def _check_pins(pins: list[tuple[str, object]]) -> None:
    uses: dict[int, str] = {}
    for use, name in pins:
        if not isinstance(name, str):
            raise ValueError(f'{use} needs a pin\'s name in quotes, such as "GP2", not {name!r}')
        pin = getattr(board, name, None)
        if not isinstance(pin, Pin):
            raise ValueError(f"{use}: this board has no pin {name}")
        if id(pin) in uses:
            raise ValueError(
                f"{name} is used for both {' and '.join(sorted((uses[id(pin)], use)))}"
            )
        uses[id(pin)] = use


def _names(argument: str, value: object, form: tuple[str, ...]) -> tuple[str, ...]:
    if not (
        isinstance(value, (tuple, list))
        and len(value) == len(form)
        and all(isinstance(name, str) and name for name in value)
    ):
        raise ValueError(f"{argument} must be ({', '.join(form)}), each in quotes")
    return tuple(value)
