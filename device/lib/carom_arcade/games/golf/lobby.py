"""What comes between holes: the choice of course and players, and the scorecard."""

from __future__ import annotations

from micropython import const

from carom import Maze
from carom.level import Level
from carom_arcade.games.golf.view import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.games.golf.game import Golf

_COURSE_HOLES = const(6)
# The rounds on offer: a name, the indices of the holes, and their par.
ROUNDS = (
    ("Meadow", range(6), 19),
    ("Canyon", range(6, 12), 19),
    ("Starlight", range(12, 18), 22),
    ("Full tour", range(18), 60),
)
_TWO_STAR_SLACK = const(3)  # Strokes over par, for each course of the round.


def best_rounds(game: Golf) -> list[int]:
    """The fewest strokes in which each of ROUNDS has been played, or 0."""
    return game.saves.get("best", [0] * len(ROUNDS))


def stars(strokes: int, par: int, holes: int) -> int:
    """Three for par, two for a little more, and one for finishing."""
    slack = _TWO_STAR_SLACK * holes // _COURSE_HOLES
    return 1 + (strokes <= par + slack) + (strokes <= par)


def stars_won(best: list[int]) -> list[int]:
    """For each of ROUNDS, given its best."""
    return [
        best[at] and stars(best[at], par, len(holes)) for at, (_, holes, par) in enumerate(ROUNDS)
    ]


def totals(game: Golf) -> list[int]:
    """The strokes so far: first the par, and then each player's."""
    return [sum(score[column] for score in game.scores) for column in range(game.players + 1)]


def against_par(over: int) -> str:
    return f"{abs(over)} {'over' if over > 0 else 'under'} par" if over else "Level par"


def enter(game: Golf) -> None:
    """Offer the first course that has not been played. From power-on, go straight to it."""
    best = best_rounds(game)
    lit = 0 if game.levels.are_flashed else best.index(0) if 0 in best else len(best) - 1
    if game.direct:
        _choose(game, lit)
        return
    game.players = game.saves.get("players", 1)
    from carom_arcade.games.golf.staging import show_clubhouse

    show_clubhouse(game.screen, _clubhouse(ROUNDS[lit][0]))
    offer_rounds(game, lit)


def offer_rounds(game: Golf, lit: int) -> None:
    options = ["Tee off"]
    if not game.levels.are_flashed:
        best = best_rounds(game)
        options = [
            f"{ROUNDS[at][0]:9}{best[at] or '':>3} " + "★" * won + " " * (3 - won)
            for at, won in enumerate(stars_won(best))
        ]

    def go_on(choice: int | None) -> None:
        if choice is None:
            game.leave()
        elif choice == len(options):
            game.players = game.players % len(NAMES) + 1
            offer_rounds(game, choice)
        else:
            if game.players != game.saves.get("players", 1):
                game.saves.put("players", game.players)
            _choose(game, choice)

    game.ask("Golf", options + [f"Players: {game.players}"], go_on, lit=lit)


def _choose(game: Golf, choice: int) -> None:
    if not game.levels.are_flashed:
        start_round(game, ROUNDS[choice][1])
    elif game.players > 1:
        start_round(game, range(game.levels.index, game.levels.index + 1))
    else:
        game.holes = range(0)
        game.scores = []
        game.play_campaign()


def start_round(game: Golf, holes: range) -> None:
    game.holes = holes
    game.scores = []
    game.is_practice = False
    _go_on(game)


def end_hole(game: Golf) -> None:
    rules = game.rules
    strokes = [player.strokes for player in rules.players]
    if game.holes:
        game.scores.append([rules.par] + strokes)
        _show_card(game)
    elif strokes[0] > rules.limit:
        game.lose("Out of strokes")
    else:
        game.win(strokes[0])


def _show_card(game: Golf) -> None:
    """The card has the holes of the present course. Under it is how the whole round stands."""
    played = len(game.scores)
    scores = game.scores[(played - 1) // _COURSE_HOLES * _COURSE_HOLES :]
    to_come = ["-"] * (min(len(game.holes), _COURSE_HOLES) - len(scores))
    lines = []
    for column in range(game.players + 1):
        row = [score[column] for score in scores]
        label = "Par" if not column else NAMES[column - 1] + ":" if game.players > 1 else "You"
        # A dialog centres each line and closes up its spaces, so all must be as long.
        cells = [str(count) for count in row] + to_come if len(game.holes) > 1 else []
        lines.append(" ".join([label] + cells + [f"{sum(row):02}"]))
    lines.append(_standing(game))
    option = "Next hole" if played < len(game.holes) else "Finish"
    title = f"Hole {played} of {len(game.holes)}"
    game.ask(title, (option,), lambda _: _go_on(game), "\n".join(lines))


def _standing(game: Golf) -> str:
    par, *strokes = totals(game)
    if game.players == 1:
        return against_par(strokes[0] - par)
    first, second = sorted(strokes)[:2]
    if first == second:
        return "Tied for the lead"
    return f"{NAMES[strokes.index(first)]} leads by {second - first}"


def _go_on(game: Golf) -> None:
    """Play the round's next hole, or after its last, the room where the trophy is given."""
    if len(game.scores) < len(game.holes):
        game.levels.index = game.holes[len(game.scores)]
        game.play(game.levels[game.levels.index])
    else:
        game.play(_clubhouse(game.level.settings.get("course", "")))


def _clubhouse(course: str) -> Level:
    return Level("Clubhouse", Maze(9, 8), None, {"course": course})
