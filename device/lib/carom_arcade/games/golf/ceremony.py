"""The end of a round: a trophy, confetti, and the record."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom_arcade.games.golf.lobby import (
    ROUNDS,
    against_par,
    best_rounds,
    offer_rounds,
    stars,
    stars_won,
    start_round,
    totals,
)
from carom_arcade.games.golf.view import BURST_FRAMES, COLOURS, NAMES
from carom_kit import GREY, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_arcade.games.golf.game import Golf

_BURSTS = const(3)
_BURST_TICKS = const(5)  # To a frame.
_DEAF_TICKS = const(30)
_FANFARE = (72, 6, 72, 6, 72, 6, 79, 18, 76, 9, 79, 9, 84, 12, 0, 3, 83, 6, 84, 6, 88, 6, 91, 30)


class Ceremony:
    """It saves the best round, and goes on until A or B is pressed."""

    def __init__(self, game: Golf, level: Level) -> None:
        from carom_arcade.games.golf.staging import show_clubhouse

        self._game = game
        self._ticks = self._frame = 0
        par, *strokes = totals(game)
        least = min(strokes)
        # A board does not compare ranges by their contents.
        rounds = [list(holes) for _, holes, _ in ROUNDS]
        # Its index in ROUNDS. A level of the player's own has none.
        self._round = -1 if game.levels.are_flashed else rounds.index(list(game.holes))
        won = stars(least, par, len(game.holes))
        record = self._save(least)
        if game.players > 1:
            winners = [NAMES[index] for index, count in enumerate(strokes) if count == least]
            title = " ".join(winners) + (" wins!" if len(winners) == 1 else " tie!")
            colour = COLOURS[strokes.index(least)]
            result = " ".join(str(count) for count in strokes)
            won = 3
        else:
            title = "Champion!" if won == 3 and self._is_champion() else "★" * won
            colour = YELLOW
            result = f"{least}: {against_par(least - par)}"

        screen = game.screen
        screen.text("Your hole" if self._round < 0 else ROUNDS[self._round][0], GREY)
        screen.text(record, YELLOW)
        show_clubhouse(screen, level)
        x = level.maze.width * TILE // 2
        screen.sprite(screen.lettering(title, colour), x, TILE * 3 // 2)
        trophy = screen.picture(("bronze", "silver", "gold")[won - 1], TILE * 5 // 2)
        screen.sprite(trophy, x, TILE * 31 // 8)
        screen.sprite(screen.lettering(result, WHITE), x, TILE * 25 // 4)
        burst = screen.picture("burst", TILE, 2 * BURST_FRAMES)
        self._bursts = [screen.sprite(burst) for _ in range(_BURSTS)]
        for sprite in self._bursts:
            sprite.visible = False

    def tick(self) -> None:
        game = self._game
        if not self._ticks:
            game.sound.play(_FANFARE)
        self._ticks = min(self._ticks + 1, _DEAF_TICKS)
        self._frame = (self._frame + 1) % (BURST_FRAMES * _BURST_TICKS)
        for index in range(_BURSTS):
            sprite = self._bursts[index]
            age = (self._frame + 8 * index) % (BURST_FRAMES * _BURST_TICKS)
            if not age:
                # On either side of the trophy, and between the two lines of words.
                across = (TILE * 3 // 2 + game.rng.below(8) * TILE // 4) * (
                    2 * game.rng.below(2) - 1
                )
                sprite.move(TILE * 9 // 2 + across, (10 + game.rng.below(12)) * TILE // 4)
                sprite.visible = True
            sprite.frame = BURST_FRAMES + age // _BURST_TICKS
        if self._ticks == _DEAF_TICKS and (game.buttons.a.pressed or game.buttons.b.pressed):
            offer_rounds(game, 0 if self._round < 0 else (self._round + 1) % len(ROUNDS))

    def play_again(self) -> None:
        start_round(self._game, self._game.holes)

    def _save(self, strokes: int) -> str:
        """Keep a lone player's round if it is their best, and say how it compares."""
        game = self._game
        if game.players > 1 or self._round < 0:
            return ""
        if game.is_practice:
            return "Practice"
        best = best_rounds(game)
        if 0 < best[self._round] <= strokes:
            return f"Best {best[self._round]}"
        best[self._round] = strokes
        game.saves.put("best", best)
        game.saves.put("stars", sum(stars_won(best)))  # For the arcade's menu.
        return "New best!"

    def _is_champion(self) -> bool:
        """Whether each of the three courses has been played in par, or else all 18 holes."""
        made = [won == 3 for won in stars_won(best_rounds(self._game))]
        return all(made[:-1]) or made[-1]
