"""Sleeping until a time or a pin wakes the board. Alarms are looked at as each frame starts."""

from collections.abc import Sequence
from typing import NoReturn

from carom_sim.hardware.parts import Restart, current_hardware

from .._pins import pin_named, set_pin
from . import pin, time
from .pin import PinAlarm
from .time import TimeAlarm

__all__ = [
    "exit_and_deep_sleep_until_alarms", "light_sleep_until_alarms", "pin", "sleep_memory", "time",
    "wake_alarm",
]  # fmt: skip

_hardware = current_hardware.get()
_Alarm = PinAlarm | TimeAlarm

sleep_memory = _hardware.startup.sleep_memory
if not sleep_memory:
    sleep_memory.extend(bytes(256 if _hardware.board.chip.is_rp else 8192))


def _last_alarm() -> _Alarm | None:
    """A copy of the alarm that ended the deep sleep before this run, if there was one."""
    if (attributes := _hardware.startup.wake_alarm) is None:
        return None
    alarm = object.__new__(PinAlarm) if "_pin" in attributes else object.__new__(TimeAlarm)
    vars(alarm).update(attributes)
    if isinstance(alarm, PinAlarm):
        alarm._pin = pin_named(alarm._pin._id)
    return alarm


wake_alarm = _last_alarm()


def light_sleep_until_alarms(*alarms: _Alarm) -> _Alarm | None:
    _check(alarms)
    return _wait(alarms) if alarms else None


def exit_and_deep_sleep_until_alarms(
    *alarms: _Alarm, preserve_dios: Sequence[object] = ()
) -> NoReturn:
    _check(alarms)
    _hardware.reset()
    if backlight := _hardware.board.panel.backlight:
        set_pin(pin_named(backlight), None)
    _hardware.startup.wake_alarm = vars(_wait(alarms))
    raise Restart


def _check(alarms: Sequence[object]) -> None:
    if not all(isinstance(alarm, _Alarm) for alarm in alarms):
        raise TypeError("Expected a kind of Alarm")


def _wait(alarms: Sequence[_Alarm]) -> _Alarm:
    for alarm in alarms:
        if isinstance(alarm, PinAlarm):
            alarm._arm()
    while True:
        for alarm in alarms:
            if alarm._has_gone_off():
                return alarm
        _hardware.clock.sleep_to_next_frame()
