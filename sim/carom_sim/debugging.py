"""Fits pdb to a device, whose code runs on a thread of its own among the simulator's frames."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import FrameType, TracebackType
from typing import TYPE_CHECKING

from carom_sim.hardware.clock import Clock, PowerOff
from carom_sim.language.sources import is_device_frame

if TYPE_CHECKING:
    from pdb import Pdb

_Stack = list[tuple[FrameType, int]]


class Debugging:
    """What a device needs to know about the debugger that has stopped its code."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.at_prompt = False
        # What the debugger raises when the user quits. It is for the host, not the device code.
        self.quit: BaseException | None = None

    def attach(self, debugger: Pdb) -> None:
        """Change the debugger in place, since pytest chooses its class."""
        from bdb import BdbQuit

        plain_stop_here = debugger.stop_here
        plain_get_stack = debugger.get_stack
        plain_interaction = debugger.interaction

        def stop_here(frame: FrameType) -> bool:
            return is_device_frame(frame) and not self._clock.stopped and plain_stop_here(frame)

        def get_stack(frame: FrameType | None, entry: TracebackType | None) -> tuple[_Stack, int]:
            stack, current = plain_get_stack(frame, entry)
            above = sum(is_device_frame(caller) for caller, _ in stack[:current])
            return [item for item in stack if is_device_frame(item[0])], above

        def interaction(frame: FrameType | None, entry: TracebackType | None) -> None:
            if self._clock.stopped:
                return  # The device is being closed, and nobody waits for this prompt.
            self.at_prompt = True
            try:
                plain_interaction(frame, entry)
                if debugger.quitting:
                    raise BdbQuit
            except BaseException as error:
                # Cut the power, so that an `except Exception` in the game cannot keep it going.
                self.quit = error
                self._clock.stop()
                raise PowerOff from None
            finally:
                self.at_prompt = False

        vars(debugger).update(stop_here=stop_here, get_stack=get_stack, interaction=interaction)


# Set on each device's thread.
current_debugging: ContextVar[Debugging] = ContextVar("current_debugging")


def attach_if_on_device(debugger: Pdb) -> None:
    """Call this with each new debugger, on the thread that it is about to stop."""
    if debugging := current_debugging.get(None):
        debugging.attach(debugger)


@contextmanager
def device_breakpoints() -> Iterator[None]:
    """Make `breakpoint()` start an attached pdb, unless the user has chosen another debugger."""
    earlier = sys.breakpointhook
    if earlier is sys.__breakpointhook__ and not os.environ.get("PYTHONBREAKPOINT"):
        sys.breakpointhook = _start_pdb
    try:
        yield
    finally:
        sys.breakpointhook = earlier


def _start_pdb() -> None:
    from pdb import Pdb

    debugger = Pdb()
    attach_if_on_device(debugger)
    debugger.set_trace(sys._getframe(1))
