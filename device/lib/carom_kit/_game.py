"""The class that every game extends."""

from __future__ import annotations

from carom_draw import mistake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from carom import Rng
    from carom.level import Level
    from carom_draw.screen import Screen
    from carom_kit._buttons import Buttons
    from carom_kit._levels import Levels
    from carom_kit._playing import Playing
    from carom_kit._saves import Saves

    class Tilt(Protocol):
        """`x` and `y` run from -ONE to ONE, rightward and downward."""

        @property
        def x(self) -> int: ...

        @property
        def y(self) -> int: ...

        @property
        def has_sensor(self) -> bool:
            """Whether the board has an accelerometer, and the settings say to steer with it."""

        def level(self) -> None:
            """Count the way that the board is held now as flat, and 20 degrees from it as ONE."""

    class Sound(Protocol):
        """One voice, which never blocks. A pitch is a MIDI note: 60 is middle C, 72 the next C."""

        def blip(self, pitch: int, loudness: int = ...) -> None:
            """A short sound, with a loudness up to ONE. It gives way to a tune."""

        def play(self, tune: Sequence[int]) -> None:
            """Start a tune in place of any other: a pitch or 0 for a rest, its ticks, and so on."""


class Game:
    """Write `start` and `tick`, and give the class to `run`. No method may wait or loop for long.

    A change of level or a dialog takes effect after the method that asked for it has returned.
    """

    # The name on the screen and on the saves. Without it, the name of the class.
    title = ""
    # For the card of controls: a sentence, and pairs such as ("LEFT RIGHT", "aim").
    about = ""
    controls: Sequence[tuple[str, str]] = ()
    # What the last screen says. With it, a campaign that is all won offers that screen.
    ending = ""
    # Whether a higher result, such as a score, beats a lower one.
    more_is_better = False
    # Set it to "displayio" to use `screen.layer`. Otherwise the kit chooses the quickest painter.
    painter = ""

    # The kit sets these before `__init__` runs, and `level` before each `start`.
    screen: Screen
    buttons: Buttons
    tilt: Tilt
    sound: Sound
    saves: Saves
    rng: Rng
    levels: Levels
    level: Level
    # Whether the board went straight into this game, and not through a menu.
    direct: bool
    _playing: Playing

    # The kit calls these.

    def __init__(self) -> None:
        """Set up what lasts from level to level. There is no need to call `super().__init__`."""

    def open(self) -> None:
        """The game has been chosen. Override it to offer a menu or to make levels of your own."""
        self.play_campaign()

    def start(self, level: Level) -> None:
        """Set up `level` on a cleared screen: make the world, the balls and the sprites."""
        raise mistake("start", type(self).__name__)

    def tick(self) -> None:
        """Move the game on by 1/60 s. It should allocate nothing."""

    def draw(self) -> None:
        """Bring sprites up to date, once a frame. A slow frame has several ticks and one draw."""

    def restart(self) -> None:
        """The player wants another try. Unless overridden, this calls `start` afresh."""
        self._playing.replay()

    def resume(self) -> None:
        """Play is about to begin, or to go on after a dialog. The kit needs least heap now."""

    def suspend(self) -> None:
        """The pause is about to come up. Free here what `resume` can make again."""

    def unload(self) -> None:
        """The level is over for good. Set its objects to None here, to make room for the next."""

    def describe(self, result: int) -> str:
        """A result in a few characters, such as "3 shots"."""
        return str(result)

    # A game calls these.

    def play_campaign(
        self, back: Callable[[], None] | None = None, first: int | None = None
    ) -> None:
        """Play `levels` in turn, from `first` or else from the first that is not won.

        If the player backs out of choosing a level, `back` is called, or else the game is left.
        """
        self._playing.play_campaign(back, first)

    def play(self, level: Level) -> None:
        """Play a level that is no part of the campaign, such as one that the game has made."""
        self._playing.play(level)

    def play_ending(self, then: Callable[[], None] | None = None) -> None:
        """Show `ending` and art/ending.png until a press. Then call `then`, or else leave."""
        self._playing.runner.later(self._playing.show_ending, then or self.leave)

    def win(self, result: int, stars: int | None = None) -> None:
        """End the level, and keep `result` if it is the best. Without `stars`, the par decides."""
        if not (isinstance(result, int) and result >= 0 and stars in (None, 1, 2, 3)):
            raise mistake("win", result, stars)
        self._playing.end_level(result, stars, "")

    def lose(self, words: str = "") -> None:
        """End the level, and offer another try."""
        self._playing.end_level(None, None, words)

    def ask(
        self,
        title: str,
        options: Sequence[str] = ("OK",),
        then: Callable[[int | None], None] | None = None,
        words: str = "",
        lit: int = 0,
    ) -> None:
        """Hold the game under a dialog. `then` gets the option's index, or None for B or MENU."""
        self._playing.ask(title, options, then, words, lit)

    def notify(self, words: str) -> None:
        """Show up to 20 characters in place of the top line for a moment, while play goes on."""
        self._playing.runner.banner.announce(words)

    def leave(self) -> None:
        """Go back to the menu. A game that runs alone starts again, as a new object."""
        self._playing.runner.go_home()
