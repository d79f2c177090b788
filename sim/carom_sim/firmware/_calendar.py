"""The date and the time of day, which `rtc` sets and `time` reads."""

from calendar import timegm
from time import gmtime, struct_time
from typing import Any

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.parts import current_hardware

from ._arguments import integer

# With no battery for its calendar, a board wakes on the first day of 2000.
_BOOT_TIME = 946_684_800

_hardware = current_hardware.get()
# The object that `rtc.set_time_source` was last given, if any.
sources: list[Any] = []


def mktime(moment: tuple[int, ...], /) -> int:
    if not isinstance(moment, tuple) or len(moment) != 9:
        raise TypeError("value must be a struct_time or a tuple of 9 items")
    year, month, day, *rest = (integer(part, "value") for part in moment[:6])
    if year < 2000:
        raise OverflowError("tm_year out of range")
    years, month = divmod(month - 1, 12)
    return timegm((year + years, month + 1, day, *rest))


def localtime(seconds: float | None = None, /) -> Any:  # noqa: ANN401 (a source may give anything)
    if seconds is None:
        return sources[0].datetime if sources else own_time()
    if seconds < _BOOT_TIME:
        raise OverflowError("timestamp out of range for platform time_t")
    return struct_time((*gmtime(seconds)[:8], -1))


def own_time() -> Any:  # noqa: ANN401
    _hardware.clock.work(POLL_US)
    uptime = _hardware.clock.uptime_us // 1_000_000
    return localtime(_BOOT_TIME + _hardware.startup.calendar_shift + uptime)
