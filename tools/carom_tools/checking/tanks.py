"""Checks an arena of Tanks: the Ace takes the player's tank in a match against the Veteran."""

from types import SimpleNamespace
from typing import cast

from carom import Rng
from carom.level import Level
from carom_arcade.games.tanks.arena import Arena
from carom_arcade.games.tanks.game import _SCORE_TICKS, _WINNING_SCORE, Tanks
from carom_arcade.games.tanks.lobby import Lobby
from carom_arcade.games.tanks.opponent import Opponent
from carom_arcade.games.tanks.rules import (
    AHEAD,
    BACK,
    FIRE,
    ROUND_OVER,
    TURN_LEFT,
    TURN_RIGHT,
    Duel,
)
from carom_tools.checking.findings import Effort, Finding, Glance
from carom_tools.checking.screens import SOLUTION_BOARD, name_boards, rooms
from carom_tools.checking.solutions import LEAD_IN

# What the screen says, and what that means.
_NO_ROOM = "No room: random maze"
_CUT = "Too big: cut to fit"
_CHANGES = {
    _CUT: "each match is played in a random part of it",
    "No room: start moved": "the start has too little room, so the game moves it",
    "No way: enemy moved": "the player cannot drive to the enemy's start, so the game moves it",
    "Sealed crate gone": "the game leaves out each place for a crate that is walled in",
    "Only walls are used": "the game leaves out markers other than S, E and C, and doors stay shut",
    _NO_ROOM: "the game plays a random maze in its place",
}
_BUTTONS = {"UP": AHEAD, "DOWN": BACK, "LEFT": TURN_LEFT, "RIGHT": TURN_RIGHT, "A": FIRE}
_SEED = 1
_VETERAN, _ACE = 1, 2
_LONGEST_MATCH_TICKS = 10 * 60 * 60


class _Levels(list[Level]):
    """The one level that was given with --map."""

    are_flashed = True
    index = 0  # type: ignore[assignment]


def glance(level: Level) -> Glance:
    by_room = {room: _open(level, room, Rng(_SEED))[1] for room in set(rooms().values())}
    told = {board: by_room[room] for board, room in rooms().items()}
    changes = []
    for notice, meaning in _CHANGES.items():
        if boards := [board for board, notices in told.items() if notice in notices]:
            changes.append(f"on {name_boards(boards)}, {meaning}")
    if all(_NO_ROOM in notices for notices in told.values()):
        return Glance(["the tanks cannot be put apart and still reach each other"], changes)
    return Glance([], changes)


def search(level: Level, effort: Effort) -> Finding:
    matches = 0
    while not effort.is_spent():
        rng = Rng(_SEED)
        arena, notices = _open(level, rooms()[SOLUTION_BOARD], rng)
        if _NO_ROOM in notices:
            return Finding(
                "unknown", f"no part with room for a match was found on {SOLUTION_BOARD}"
            )
        duel = Duel(arena, rng)
        matches += 1
        orders = _play_match(duel, matches, effort)
        own, other = (tank.score for tank in duel.tanks)
        if own == _WINNING_SCORE:
            presses = [[name for name, bit in _BUTTONS.items() if held & bit] for held in orders]
            reason = f"won {own} - {other} against the Veteran"
            return Finding("winnable", reason, None, presses, _SEED)
    return Finding("unknown", "no match was won, which does not prove that none can be")


def _open(level: Level, room: tuple[int, int], rng: Rng) -> tuple[Arena, list[str]]:
    """The arena that the game's own lobby makes of a level, and what the screen then says."""
    notices: list[str] = []
    game = SimpleNamespace(
        screen=SimpleNamespace(width=room[0], height=room[1]),
        levels=_Levels([level]),
        rng=rng,
        saves={},
        direct=True,
        notify=notices.append,
        play=lambda _: None,
    )
    Lobby(cast(Tanks, game)).open()
    return game.arena, notices


def _play_match(duel: Duel, number: int, effort: Effort) -> list[int]:
    """The player's orders in each frame. The ticks are those of `Tanks.tick`."""
    player, rival = Opponent(duel, 0, _ACE), Opponent(duel, 1, _VETERAN)
    # The player must draw none of the game's random numbers, as it will not be there in a replay.
    own_rng, game_rng = Rng(number), duel.rng
    orders = [0]  # The first frame goes on setting the game up.
    while len(orders) < _LONGEST_MATCH_TICKS and not effort.is_spent():
        duel.rng = own_rng
        held = player.orders() * (len(orders) > len(LEAD_IN))
        duel.rng = game_rng
        duel.tick(held, held & ~orders[-1], rival.orders())
        orders.append(held)
        if duel.events & ROUND_OVER:
            orders += [0] * (_SCORE_TICKS - 1)
            own, other = (tank.score for tank in duel.tanks)
            effort.show(f"match {number} stands at {own} - {other}")
            if max(own, other) == _WINNING_SCORE:
                break
            duel.next_round()
    return orders
