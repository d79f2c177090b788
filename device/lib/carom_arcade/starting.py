"""Starting the arcade, and deciding when to start it afresh. This code is not kept in memory."""

from __future__ import annotations

import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from carom_kit._runner import Runner

    _Launcher = TypeVar("_Launcher")

# In bytes of heap. A game that is short of them takes back the direct painter's.
_ROOM_FOR_A_GAME = const(60_000)
_DIRECT_PAINTER = const(14_000)


def start_arcade(make: Callable[..., _Launcher], own_records: str) -> _Launcher | None:
    """Make the launcher, unless the board is unusable and has no screen."""
    from carom_arcade.catalogue import game_names
    from carom_arcade.old_saves import adopt
    from carom_kit._power_on import power_on

    games = game_names()
    runner = power_on(games)
    if runner is None:
        return None
    return make(runner, games, games + (own_records,) + adopt(runner.handheld.saves))


def restart_if_crowded(runner: Runner, last_game: str) -> None:
    """A board keeps each game's names until it restarts, and they may crowd the next game out.

    It must not restart if that would lose something, or would go straight into a game.
    """
    if not last_game or runner.start.game or runner.meter or runner.handheld.saves._unsaved:
        return
    lent = _DIRECT_PAINTER * (runner.stage.painter.name == "direct")
    if not runner.loan.has_free(_ROOM_FOR_A_GAME - lent):
        supervisor.reload()
