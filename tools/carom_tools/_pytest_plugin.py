"""The `handheld` fixture, and what pytest needs to report and debug the code that it runs.

pytest finds this through the package's entry point. Every pytest run on the machine imports it,
so the simulator is loaded only once it is used.
"""

from __future__ import annotations

import os
import sys
import traceback
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from pdb import Pdb

    from carom_sim.language.crash import CrashError
    from carom_tools.playing.handhelds import Handhelds


def _import_standard_code_module() -> None:
    """pytest imports pdb, which imports Python's own `code` module.

    `python -m pytest` searches the current folder first, so that import would run a game's code.py.
    """
    standard_library = Path(os.__file__).parent
    path = sys.path
    sys.path = [
        folder
        for folder in path
        if Path(folder) == standard_library or not os.path.isfile(Path(folder, "code.py"))
    ]
    try:
        import_module("code")
    finally:
        sys.path = path


_import_standard_code_module()


@pytest.fixture
def handheld(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Handhelds]:
    """Starts a program on a simulated board: `device = handheld("my_game", board="pygamer")`."""
    from carom_tools.playing.handhelds import Handhelds

    roots = [request.config.rootpath, *request.path.parents[:2]]
    handhelds = Handhelds(roots, lambda: tmp_path_factory.mktemp("CIRCUITPY"))
    yield handhelds
    handhelds.close()


def pytest_enter_pdb(pdb: Pdb) -> None:
    if debugging := sys.modules.get("carom_sim.debugging"):
        debugging.attach_if_on_device(pdb)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_makereport(call: pytest.CallInfo[None]) -> None:
    """Report a crash as the program's own error, so that --pdb also stops in the program."""
    crash = sys.modules.get("carom_sim.language.crash")
    if crash and call.excinfo and isinstance(call.excinfo.value, crash.CrashError):
        call.excinfo = pytest.ExceptionInfo.from_exception(_programs_error(call.excinfo.value))


def _programs_error(crash: CrashError) -> BaseException:
    """The error, with a traceback that goes from the test to the last line of the user's own."""
    error = crash.error
    entries = list(traceback.walk_tb(error.__traceback__))
    own_count = 0
    for number, (frame, _) in enumerate(entries, start=1):
        if crash.is_in_library(frame):
            frame.f_locals["__tracebackhide__"] = True  # pdb's `up` and `down` still reach it.
        else:
            own_count = number
    if deeper := traceback.format_list(traceback.extract_tb(error.__traceback__)[own_count:]):
        error.add_note("It was raised in a library:\n" + "".join(deeper).rstrip())
    return error.with_traceback(crash.__traceback__)
