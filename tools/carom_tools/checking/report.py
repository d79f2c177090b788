"""Checking one level, and putting the result into words."""

from collections.abc import Callable
from dataclasses import dataclass

from carom.level import TARGET, Level
from carom_tools.checking.findings import Effort, Finding
from carom_tools.checking.games import PAR_UNITS, checker_of, copy_of, game_of

# A level of up to 12x10 tiles is searched for this long. A larger one gets more, by its area.
_SECONDS = 24
_USUAL_TILES = 120
_MOST_SECONDS = 120


@dataclass(frozen=True)
class Report:
    level: Level
    game: str
    finding: Finding
    remarks: list[str]

    def as_json(self) -> dict[str, object]:
        verdict, par = self.finding.verdict, self.finding.par
        return {"name": self.level.name, "game": self.game, "verdict": verdict, "par": par}

    def lines(self) -> list[str]:
        """The verdict, and then a sentence a line."""
        sentences = [self.finding.reason, self._par(), *self.remarks]
        heading = f"{self.level.name} ({self.game}): {self.finding.verdict}"
        return [heading, *(f"  {words[0].upper()}{words[1:]}." for words in sentences if words)]

    def _par(self) -> str:
        par = self.finding.par
        if par is None:
            return ""
        unit = PAR_UNITS[self.game]
        own = self.level.settings.get("par")
        return (
            f"suggested par: {par} {unit.removesuffix('s') if par == 1 else unit}"
            f" (the level sets {own or 'none'})"
        )


def game_for(level: Level) -> str:
    """The game that a level names, or else the one that its markers suit."""
    return game_of(level) or ("cannon" if level.find_all(TARGET) else "marble")


def check_level(level: Level, show: Callable[[str], None] = lambda _: None) -> Report:
    """`show` is told now and then how far the search has come."""
    game = game_for(level)
    if game not in PAR_UNITS:
        reason = f"only levels for these games can be checked: {', '.join(PAR_UNITS)}"
        return Report(level, game, Finding("unknown", reason), [])
    tiles = level.maze.width * level.maze.height
    effort = Effort(min(_SECONDS * max(tiles / _USUAL_TILES, 1), _MOST_SECONDS), show)
    checker = checker_of(game)
    glance = checker.glance(copy_of(level))
    remarks = glance.faults[1:] + glance.changes + glance.notes
    if not game_of(level):
        remarks.append(f"it has no `game` setting, so it was checked for {game.title()}")
    if glance.faults:
        return Report(level, game, Finding("unwinnable", glance.faults[0]), remarks)
    return Report(level, game, checker.search(copy_of(level), effort), remarks)
