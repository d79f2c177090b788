"""The garbage collector's controls. The heap is not simulated: it always reads as empty."""

from carom_sim.hardware.parts import current_hardware

__all__ = ["collect", "disable", "enable", "isenabled", "mem_alloc", "mem_free"]

_board = current_hardware.get().board
_enabled = True


def collect() -> None:
    """Leave the host's collector alone: it frees device objects unasked, and a pass is slow."""


def enable() -> None:
    global _enabled
    _enabled = True


def disable() -> None:
    global _enabled
    _enabled = False


def isenabled() -> bool:
    return _enabled


def mem_alloc() -> int:
    return 0


def mem_free() -> int:
    return _board.free_heap_bytes
