"""Giving back the heap that modules' code takes."""

import gc
import sys

from micropython import const

# With this many bytes free, it is better to keep code than to wait for it to load again.
_ROOMY = const(20_000)
# The same before a level is set up, which may take 30,000.
_ROOMY_FOR_A_LEVEL = const(50_000)


class Loan:
    """Forgets every module that is imported between its making and its `end`.

    A forgotten module is freed once nothing refers to it, and is loaded anew if it is imported
    again.
    """

    def __init__(self) -> None:
        self._kept = tuple(sys.modules)
        self._held: tuple[str, ...] = ()
        self._count = 0

    def keep(self, name: str) -> None:
        """Import a module for good, with all that it imports."""
        before = list(sys.modules)
        __import__(name)
        self._kept += tuple(other for other in sys.modules if other not in before)

    def hold(self, name: str) -> object:
        """Import a module, which is then safe from `trim`, as is all that it imports."""
        before = list(sys.modules)
        __import__(name)
        self._held += tuple(other for other in sys.modules if other not in before)
        return sys.modules[name]

    def trim(self, for_a_level: bool = False) -> None:
        """If the heap is short, forget Carom's modules of the loan.

        A user's own modules stay, as they may have variables that must last. Looking is slow, so
        unless it is `for_a_level`, that is only done if a module has been imported since.
        """
        if for_a_level or len(sys.modules) != self._count:
            self.has_free(_ROOMY_FOR_A_LEVEL if for_a_level else _ROOMY)
            self._count = len(sys.modules)

    def has_free(self, size: int) -> bool:
        """Whether so many bytes are free, if need be after forgetting what `trim` may."""
        if gc.mem_free() >= size:  # type: ignore[attr-defined]
            return True
        self._forget("carom")
        return gc.mem_free() >= size  # type: ignore[attr-defined, no-any-return]

    def end(self) -> None:
        """The loan may be ended again later, for the modules that have come since."""
        self._held = ()
        self._forget("")

    def _forget(self, prefix: str) -> None:
        # Those with no file are built in, and take no heap.
        names = [
            name
            for name in sys.modules
            if name.startswith(prefix)
            and not (name in self._kept or name in self._held)
            and hasattr(sys.modules[name], "__file__")
        ]
        for name in names:
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
        for name in names:
            del sys.modules[name]
        gc.collect()
