"""A module that is part of the firmware."""

import sys
from types import ModuleType

from carom_sim.language.sources import is_device_frame


class FixedModule(ModuleType):
    """Device code cannot change it, but for `sys.path`. A test on the PC can."""

    def __setattr__(self, name: str, value: object) -> None:
        self._check_may_change(name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        self._check_may_change(name)
        super().__delattr__(name)

    def _check_may_change(self, name: str) -> None:
        if is_device_frame(sys._getframe(2)) and (self.__name__, name) != ("sys", "path"):
            raise AttributeError(f"can't set attribute '{name}'")


FixedModule.__name__ = "module"
