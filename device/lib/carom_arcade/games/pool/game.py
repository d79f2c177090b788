"""Pool: the turns of a game, from the buttons to the sounds."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.vectors import angle
from carom_arcade.games.pool.opponent import Opponent
from carom_arcade.games.pool.rules import BAD_HIT
from carom_arcade.games.pool.sight import Sight
from carom_arcade.games.pool.table import MOST_POWER, Table
from carom_arcade.games.pool.view import CROSS, HAND, View
from carom_kit import Game, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_arcade.games.pool.ending import Ending
    from carom_arcade.games.pool.lobby import Lobby

# The phases of a turn. The computer thinks and swings where a player places and aims.
_PLACE = const(0)
_AIM = const(1)
_THINK = const(2)
_SWING = const(3)
_STROKE = const(4)
_ROLL = const(5)
_VERDICT = const(6)

_SWING_TICKS = const(36)
_STROKE_TICKS = const(4)
_VERDICT_TICKS = const(75)  # How long a foul, or the last ball, stays in view.
_BLINK = const(8)  # A foul's cross is hidden while the ticks have this bit.
_USUAL_POWER = const(6)
_BOTH = const(2)  # The frames that it takes to draw both the guide and the cue.

# In 4096ths of a turn. A held button waits, and then turns faster and faster.
_NUDGE = const(2)
_NUDGE_TICKS = const(8)
_FASTEST_TURN = const(32)

_FOULS = ("", "bad hit", "scratch", " no hit")
_BUZZ = (46, 8, 0, 2, 41, 14)
_DROP = (55, 2, 48, 4)
_CUE_PITCH = const(67)
_BALL_PITCH = const(91)
_CUSHION_PITCH = const(50)
_LOUDEST_SPEED = const(16384)  # Twice this is ONE.
_FLASH_SPEED = const(6000)


class Pool(Game):
    """The lobby sets the `layout`, `strength`, `players` and `breaker` of each game."""

    about = "Pot your set, then the black."
    controls = (("LEFT RIGHT", "aim"), ("UP DOWN", "power"), ("A", "shoot"), ("B", "next ball"))
    painter = "displayio"  # It is the quicker with many balls, and takes less heap.

    layout: int
    strength: int
    players: tuple[str, str]
    breaker = 0
    table: Table
    sight: Sight
    view: View
    opponent: Opponent | None
    ending: Ending | None = None

    def open(self) -> None:
        self._is_guides_frame = False
        self.unload()
        self._lobby().open()

    def start(self, level: Level) -> None:
        if self.ending:
            self.ending.start(level)
            return
        from carom_arcade.games.pool.setting import set_up

        self.view = set_up(self.screen, level.maze, self.layout, self.players)

    def resume(self) -> None:
        """The balls are made last, once the code that reads pictures has left room for them."""
        if self.view and not self.table:
            from carom_arcade.games.pool.furnishing import furnish

            self.table, self.sight = furnish(self.screen, self.level.maze, self.view)
            self.restart()

    def unload(self) -> None:
        self.table = self.sight = self.view = self.opponent = None  # type: ignore[assignment]
        self._stale = 0

    def restart(self) -> None:
        if self.ending:
            return
        from carom_arcade.games.pool.racking import rack

        rack(self.table, self.rng, self.breaker)
        self.opponent = None
        if self.strength >= 0:
            self.opponent = Opponent(self.table, self.sight, self.rng, self.strength)
        self._target = 0
        self._begin_turn()
        self.angle = 0
        self.power = MOST_POWER

    def tick(self) -> None:
        if self.ending:
            self.ending.tick()
            return
        self._ticks += 1
        phase = self._phase
        if phase == _ROLL:
            self._roll()
        elif phase == _VERDICT:
            self._show_verdict()
        elif phase == _STROKE:
            self._stroke()
        elif phase <= _AIM:
            self._obey()
        elif self.opponent:
            self._follow(self.opponent)
        if self.view:
            self.view.tick()

    def draw(self) -> None:
        """The guide and the cue move in alternate frames, as both would not fit in one."""
        self._is_drawn = True
        if not self._stale:
            return
        self._stale -= 1
        self._is_guides_frame = not self._is_guides_frame
        view = self.view
        cue = self.table.cue
        if self._is_guides_frame:
            view.show_guide(self.sight, self.angle)
        elif self._phase == _PLACE:
            view.show_sign(HAND if self.table.is_clear(cue) else CROSS, cue.x, cue.y)
        else:
            view.gauge.frame = self.power - 1
            view.show_stick(self.angle, self.power)

    def _lobby(self) -> Lobby:
        """It is not kept, so that its code is out of memory during a game."""
        from carom_arcade.games.pool.lobby import Lobby

        return Lobby(self)

    def _enter(self, phase: int) -> None:
        self._phase = phase
        self._ticks = 0
        self._stale = _BOTH if phase <= _AIM else 0

    def _begin_turn(self) -> None:
        rules = self.table.rules
        self.table.bring_back()
        self.view.hide_guide()
        self.view.hide_stick()
        self.view.show_turn()
        self.power = _USUAL_POWER
        self._aim_at_next_ball()
        self._enter(_THINK if self.opponent and rules.turn else _PLACE if rules.in_hand else _AIM)

    def _aim_at_next_ball(self) -> None:
        table = self.table
        while True:
            self._target = self._target % (len(table.balls) - 1) + 1
            ball = table.balls[self._target]
            if ball.alive and table.is_wanted(ball):
                self.angle = angle(ball.x - table.cue.x, ball.y - table.cue.y)
                return

    def _obey(self) -> None:
        buttons = self.buttons
        table = self.table
        cue = table.cue
        held = max(buttons.left.ticks, buttons.right.ticks)
        if buttons.a.pressed:
            if self._phase == _AIM:
                self._enter(_STROKE)
            elif table.is_clear(cue):
                self.sound.blip(_CUE_PITCH, _LOUDEST_SPEED)
                self.view.sign.visible = False
                self._enter(_AIM)
            else:
                self.sound.play(_DROP)
            return
        if buttons.b.pressed:
            self._aim_at_next_ball()
        elif not (buttons.x or buttons.y):
            return
        elif self._phase == _PLACE:
            pace = min(max(held, buttons.up.ticks, buttons.down.ticks), 20) * (TILE // 256)
            table.world.move(cue, cue.x + buttons.x * pace, cue.y + buttons.y * pace)
        else:
            turn = _NUDGE if held == 1 else min(max(held - _NUDGE_TICKS, 0) // 2, _FASTEST_TURN)
            self.angle += buttons.x * turn
            power = self.power + buttons.up.repeated - buttons.down.repeated
            self.power = max(1, min(power, MOST_POWER))
        self._stale = _BOTH

    def _follow(self, opponent: Opponent) -> None:
        """Let the computer think, and then bring the cue round to its choice."""
        if self._phase == _SWING:
            early = max(_SWING_TICKS - 10 - self._ticks, 0)
            self.angle = opponent.angle - early * early // 3
            self.power = min(self._ticks // 2 + 1, opponent.power)
            self._stale = _BOTH
            if self._ticks == _SWING_TICKS:
                self._enter(_STROKE)
        elif next(opponent.thoughts):
            self._enter(_SWING)

    def _stroke(self) -> None:
        left = _STROKE_TICKS - self._ticks
        if self._ticks == 1:
            self.view.hide_guide()
        elif left >= 0:
            self.view.show_stick(self.angle, self.power * left // _STROKE_TICKS)
        else:
            self.view.hide_stick()
            self.table.shoot(self.angle, self.power)
            self.sound.blip(_CUE_PITCH, 2 * _LOUDEST_SPEED * self.power // MOST_POWER)
            self._enter(_ROLL)

    def _roll(self) -> None:
        # A board that falls behind in a break shows it slowly, rather than in jumps.
        if not self._is_drawn:
            return
        self._is_drawn = False
        table = self.table
        rules = table.rules
        is_rolling = table.step()
        impact = table.impact
        if table.potted:
            self.view.start_pot(table.potted)
            self.view.show_turn()
            self.sound.play(tunes.PICKUP if table.is_wanted(table.potted) else _DROP)
        elif impact:
            pitch = _BALL_PITCH if impact.other else _CUSHION_PITCH
            self.sound.blip(pitch, 2 * min(impact.speed, _LOUDEST_SPEED))
            if impact.speed > _FLASH_SPEED:
                self.view.flash(impact)
        if is_rolling:
            return
        if rules.foul:
            self.view.say("FOUL", "", _FOULS[rules.foul])
            self.sound.play(_BUZZ)
        if rules.foul or rules.winner >= 0:
            self._enter(_VERDICT)
        else:
            self._begin_turn()

    def _show_verdict(self) -> None:
        table = self.table
        rules = table.rules
        if rules.foul:
            culprit = table.struck if rules.foul == BAD_HIT else table.cue
            self.view.show_sign(CROSS, culprit.x, culprit.y)
            self.view.sign.visible = not self._ticks & _BLINK
        if self._ticks < _VERDICT_TICKS:
            return
        if rules.winner < 0:
            self._begin_turn()
            return
        self.view.say("", "", "")
        balls = self.view.balls
        self.unload()
        self._lobby().end_game(rules, balls)
