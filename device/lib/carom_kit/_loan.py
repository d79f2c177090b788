"""Giving back the heap that modules' code takes."""

import sys


class Loan:
    """Forgets every module that is imported between its making and its `end`, or in its `with`.

    A forgotten module is freed once nothing refers to it, and is compiled anew if it is imported
    again.
    """

    def __init__(self) -> None:
        self._kept = list(sys.modules)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.end()

    def keep(self, name: str) -> None:
        """Import a module for good, with all that it imports."""
        before = list(sys.modules)
        __import__(name)
        self._kept += [other for other in sys.modules if other not in before]

    def end(self) -> None:
        """The loan may be ended again later, for the modules that have come since."""
        # Those with no file are built in, and take no heap.
        names = [
            name
            for name, module in sys.modules.items()
            if name not in self._kept and hasattr(module, "__file__")
        ]
        for name in names:
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
        for name in names:
            del sys.modules[name]
