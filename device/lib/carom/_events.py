"""The balls that have an event to come in this step, in order of time."""

from carom._body import TICKS, Body


class Events:
    """A list that is linked through the balls, so that it allocates nothing."""

    def __init__(self) -> None:
        self.first: Body | None = None

    def add(self, ball: Body, tick: int) -> None:
        """Put a ball after all whose events come no later."""
        ball._tick = tick
        before = None
        after = self.first
        while after is not None and after._tick <= tick:
            before = after
            after = after._next_event
        ball._next_event = after
        if before is None:
            self.first = ball
        else:
            before._next_event = ball

    def remove(self, ball: Body) -> None:
        """Take a ball out, if it is in."""
        if ball._tick == TICKS:
            return
        ball._tick = TICKS
        before = self.first
        if before is ball:
            self.first = ball._next_event
        while before is not None and before is not ball:
            after = before._next_event
            if after is ball:
                before._next_event = ball._next_event
            before = after
