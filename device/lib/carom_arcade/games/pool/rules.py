"""The referee: whose turn it is, what is a foul, and who has won."""

from micropython import const

# The kinds of ball. The two sets differ only in their lowest bit.
CUE = const(0)
EIGHT = const(1)
SOLIDS = const(2)
RINGS = const(3)

# The fouls.
BAD_HIT = const(1)  # The first ball that the cue ball hit was not the player's to hit.
SCRATCH = const(2)  # The cue ball was potted.
NO_HIT = const(3)


class Rules:
    """Tell it of each `touch` and `pot` of a shot, and `judge` once the balls are still.

    The players are 0 and 1. `own` is the set of the one whose `turn` it is, or 0 while the table
    is open. `left` counts the balls of each kind that are on the table.
    """

    def __init__(self, set_size: int, turn: int) -> None:
        self.left = [1, 1, set_size, set_size]
        self.turn = turn
        self.own = self.foul = self.shots = 0
        self.in_hand = False
        self.winner = -1
        self._touched = self._potted = self._fault = 0

    def wants(self, kind: int) -> bool:
        """Whether the cue ball may hit this kind of ball first."""
        left = self.left
        if kind == EIGHT:
            return not (left[self.own] if self.own else left[SOLIDS] + left[RINGS])
        return kind == self.own or not self.own

    def touch(self, kind: int) -> None:
        """The cue ball has hit a ball."""
        if not self._touched:
            self._touched = kind
            self._fault = 0 if self.wants(kind) else BAD_HIT

    def pot(self, kind: int) -> None:
        self.left[kind] -= 1
        if kind >= SOLIDS and not self._potted and self.wants(kind):
            self._potted = kind

    def judge(self) -> None:
        """End the shot. A ball that is counted in `left` again must go back on the table."""
        left = self.left
        self.foul = SCRATCH if not left[CUE] else self._fault if self._touched else NO_HIT
        if not left[EIGHT] and self.shots:
            # A first touch on the black is fair only once the player's set has gone.
            self.winner = self.turn ^ (self.foul > 0 or self._touched != EIGHT)
        else:
            left[CUE] = left[EIGHT] = 1
            if self.foul or not self._potted:
                self.turn ^= 1
                self.own ^= self.own > 0
            else:
                self.own = self._potted
        self.in_hand = self.foul > 0
        self.shots += 1
        self._touched = self._potted = 0
