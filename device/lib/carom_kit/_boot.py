"""Starting the board, without keeping the code that starts it."""

from carom_kit._loan import Loan
from carom_kit._runner import Runner


def boot(games: "tuple[str, ...]") -> "Runner | None":
    """A runner, or None if Carom cannot run here. The start file may ask for one of `games`."""
    with Loan():
        from carom_kit._power_on import power_on

        return power_on(games)
