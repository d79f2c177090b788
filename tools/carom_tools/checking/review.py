"""What `pack`, `play` and `flash` say of levels as they read them, without a search."""

from dataclasses import dataclass

from carom.level import Level
from carom_tools.checking.games import PAR_UNITS, checker_of, copy_of, game_of
from carom_tools.checking.limits import excess
from carom_tools.levels.maps.source import Source


@dataclass(frozen=True)
class Review:
    """For `read_maps`. It refuses a level that is over a limit, and warns of faults and changes.

    With a `game`, every level is to be played in that. A level that names no game may be for any
    program, so it is held to a limit only if it `is_for_arcade`.
    """

    game: str | None = None
    is_for_arcade: bool = False

    def __call__(self, source: Source, levels: list[Level]) -> None:
        for number, level in enumerate(levels, 1):
            which = f"level {number}: " if len(levels) > 1 else ""
            game = self.game or game_of(level)
            if (game or self.is_for_arcade) and (cause := excess(level, game)):
                raise source.error(which + cause)
            if game in PAR_UNITS:
                glance = checker_of(game).glance(copy_of(level))
                for fault in glance.faults:
                    source.warn(f"{which}it cannot be won as drawn: {fault}")
                for change in glance.changes:
                    source.warn(which + change)
