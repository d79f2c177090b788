"""Setting the calendar."""

from time import struct_time

from carom_sim.hardware.parts import current_hardware

from ._calendar import mktime, own_time, sources
from ._pins import Native

__all__ = ["RTC", "set_time_source"]

_hardware = current_hardware.get()


class RTC(Native):
    @property
    def datetime(self) -> struct_time:
        return struct_time(own_time())

    @datetime.setter
    def datetime(self, moment: tuple[int, ...]) -> None:
        _hardware.startup.calendar_shift += mktime(moment) - mktime(own_time())


def set_time_source(source: object, /) -> None:
    sources[:] = [source]
