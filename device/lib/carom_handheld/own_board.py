"""A user's own board, from its file on the drive, with a plain cause for each mistake in it."""

from __future__ import annotations

import traceback

import board

from carom_handheld.profile_check import check_profile
from carom_handheld.profiles import OWN_BOARD_FILE, BoardError, Profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    from carom_handheld.handheld import Handheld


def open_own_board(assemble: Callable[[Profile, BusDisplay], Handheld]) -> Handheld:
    """Raises BoardError. The display is made first, so that it can tell of any later mistake."""
    display = getattr(board, "DISPLAY", None)
    try:
        board_file = __import__(OWN_BOARD_FILE[: -len(".py")])
        profile = getattr(board_file, "PROFILE", None)
        if not isinstance(profile, Profile):
            raise ValueError("it must set PROFILE = Profile(...)")
        if profile.display is not None:
            if not callable(profile.display):
                raise ValueError("display must be a function; leave out the () after its name")
            # The function may well release the built-in display.
            display = None
            display = profile.display()
        if display is None or not hasattr(display, "root_group"):
            display = None
            raise ValueError("display must be a function that returns the display")
        check_profile(profile)
        handheld = assemble(profile, display)
        handheld.board_file = board_file
        return handheld
    except Exception as error:  # The user's code may raise anything.
        cause = f"{OWN_BOARD_FILE}{_place(error)}: {error}"
        raise BoardError("Bad board file", cause, display) from None


def _place(error: Exception) -> str:
    """The last line of the user's file in the traceback. A board gives that only as text."""
    parts = "".join(traceback.format_exception(error)).split(OWN_BOARD_FILE + '", line ')
    return " line " + parts[-1].split()[0].rstrip(",") if len(parts) > 1 else ""
