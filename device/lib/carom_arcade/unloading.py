"""Giving back the heap that a module's code takes."""

import sys


def unload(beginnings: str, spared: tuple[str, ...] = ()) -> None:
    """Forget the modules whose names begin with any word of `beginnings`.

    Each is freed once nothing else refers to it.
    """
    starts = beginnings.split()
    for name in tuple(sys.modules):
        if name not in spared and any(name.startswith(start) for start in starts):
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
