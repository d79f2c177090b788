"""Pool: the turns of a game, from the buttons to the sounds."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.vectors import angle
from carom_arcade.games.pool.opponent import Opponent
from carom_arcade.games.pool.rules import BAD_HIT, CUE
from carom_arcade.games.pool.table import MOST_POWER, Table
from carom_arcade.games.pool.view import CROSS, HAND, POT_TICKS, STAR, View, hide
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
_FOUL_TICKS = const(70)
_BLINK = const(8)  # A foul's cross is hidden while the ticks have this bit.
_USUAL_POWER = const(6)
_BOTH = const(2)  # The frames that it takes to draw both the guide and the cue.

# In 4096ths of a turn. A held button waits, and then turns faster and faster.
_NUDGE = const(2)
_NUDGE_TICKS = const(8)
_FASTEST_TURN = const(32)

_FOULS = ("", "Foul: bad hit", "Foul: scratch", " Foul: no hit")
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
    view: View
    opponent: Opponent | None
    ceremony: Ending | None = None

    def open(self) -> None:
        self._is_guides_frame = False
        self.unload()
        self._lobby().open()

    def start(self, level: Level) -> None:
        if self.ceremony:
            self.ceremony.start(level)
            return
        from carom_arcade.games.pool.setting import set_up

        self.view = set_up(self.screen, level.maze, self.layout, self.players)
        self.table = self.view.table
        self.restart()

    def resume(self) -> None:
        self._is_drawn = False
        if self.view and not self.view.balls:
            from carom_arcade.games.pool.furnishing import furnish

            furnish(self.screen, self.view)
            self._stale = _BOTH if self._phase <= _AIM else 0

    def suspend(self) -> None:
        """Give a dialog the heap that the sprites take, until `resume`."""
        if self.view and self.view.balls:
            self.view.clear(self.screen)

    def unload(self) -> None:
        self.table = self.view = self.opponent = None  # type: ignore[assignment]

    def restart(self) -> None:
        if self.ceremony:
            return
        from carom_arcade.games.pool.racking import rack

        rack(self.table, self.rng, self.breaker)
        self.opponent = None
        if self.strength >= 0:
            self.opponent = Opponent(self.table, self.view.sight, self.rng, self.strength)
        self._target = 0
        self._begin_turn()
        self.angle = 0
        self.power = MOST_POWER

    def tick(self) -> None:
        if self.ceremony:
            self.ceremony.tick()
            return
        is_late = not self._is_drawn
        self._is_drawn = False
        self._ticks += 1
        self.view.tick()
        phase = self._phase
        if phase == _ROLL:
            # A board that falls behind in a break shows it slowly, rather than in jumps.
            if not is_late:
                self._roll()
        elif phase == _VERDICT:
            self._give_verdict()
        elif phase == _STROKE:
            self._stroke()
        elif phase <= _AIM:
            self._obey()
        elif self.opponent:
            self._follow(self.opponent)

    def draw(self) -> None:
        view = self.view
        if not (view and view.balls):
            return
        if self._is_drawn:
            self.suspend()  # No tick has come, so a dialog is up.
        elif self._stale:
            self._draw_aim()
        self._is_drawn = True

    def _draw_aim(self) -> None:
        """The guide and the cue move in alternate frames, as both would not fit in one."""
        self._stale -= 1
        self._is_guides_frame = not self._is_guides_frame
        view = self.view
        if self._is_guides_frame:
            view.show_guide(self.angle)
        elif self._phase == _PLACE:
            view.balls[CUE].frame = HAND if self.table.is_clear(self.table.cue) else CROSS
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
                self.view.balls[CUE].frame = CUE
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
            hide(self.view.stick)
            self.table.shoot(self.angle, self.power)
            self.sound.blip(_CUE_PITCH, 2 * _LOUDEST_SPEED * self.power // MOST_POWER)
            self._enter(_ROLL)

    def _roll(self) -> None:
        table = self.table
        if not table.step():
            self._enter(_VERDICT)
        ball = table.potted
        hit = table.impact
        if ball:
            self.view.start_effect(table.kind(ball), ball.x, ball.y)
            self.sound.play(tunes.PICKUP if table.is_wanted(ball) else _DROP)
            self.view.show_counts()
        elif hit:
            pitch = _BALL_PITCH if hit.other else _CUSHION_PITCH
            self.sound.blip(pitch, 2 * min(hit.speed, _LOUDEST_SPEED))
            if hit.speed > _FLASH_SPEED:
                # The normal is ONE long, which is half a tile: about twice a ball's radius.
                self.view.start_effect(STAR, hit.x - hit.normal_x // 2, hit.y - hit.normal_y // 2)

    def _give_verdict(self) -> None:
        """Let the last pot be seen, point to any foul, and go on."""
        rules = self.table.rules
        ticks = self._ticks - POT_TICKS
        if ticks < 0:
            return
        if rules.foul and ticks < _FOUL_TICKS:
            self._point_to_foul(ticks)
        elif rules.winner < 0:
            self.view.hide_guide()
            self._begin_turn()
        else:
            # The world goes with the balls' sprites, which leaves room for the lobby.
            self.suspend()
            line = self.view.counters + [self.view.text]
            self.unload()
            self._lobby().end_game(rules, line)

    def _point_to_foul(self, ticks: int) -> None:
        table = self.table
        foul = table.rules.foul
        if not ticks:
            self.view.text.words = _FOULS[foul]
            self.sound.play(_BUZZ)
        culprit = table.struck if foul == BAD_HIT else table.cue
        self.view.show_mark(CROSS, culprit.x, culprit.y)
        self.view.mark.visible = not ticks & _BLINK
