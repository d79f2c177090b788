"""Each piece of advice is what an author gets for the mistake that it is about."""

import re

import pytest
from PIL import Image

from carom_draw.advice import ADVICE
from carom_sim.language.crash import CrashError

# Statements in `start`, after the level is shown.
IN_PLAY = {
    "show": ["screen.show('level')", "screen.show(World(level.maze))"],
    "theme": [
        "screen.show(level, RED)",
        "screen.show(level, (RED, RED))",
        "screen.show(level, (RED,) * 5)",
    ],
    "colour": [
        "screen.text('a', 'red')",
        "screen.disc((255, 0, 0), TILE)",
        "screen.text('a').colour = -1",
        "screen.show(level, (RED, RED, 'red'))",
        "screen.show(level, (RED, RED, RED, 'red'))",
    ],
    "floor": ["screen.floor('sand', SAND)", "screen.floor(RED, SAND)"],
    "floors": ["for marker in 'ABCDEFGHIJK': screen.floor(marker, RED)"],
    "layer": ["screen.layer()"],
    "name": ["screen.picture(RED)"],
    "picture": ["screen.picture('coins')", "screen.floor('~', 'mud')"],
    "read": [f"screen.picture({name!r})" for name in ("foreign", "stub", "cut", "short")],
    "frames": ["screen.picture('coin', frames=3)", "screen.lettering('abc', frames=2)"],
    "sprite": ["screen.sprite('coin')", "screen.follow(ball, 'coin')"],
    "follow": ["screen.follow(sprite)"],
    "remove": ["screen.remove(sprite); screen.remove(sprite)"],
    "ball": ["screen.follow(ball).x = 0", "screen.follow(ball).move(0, 0)"],
    "move": ["sprite.x = TILE / 2", "screen.sprite(screen.keys(), 0, 0.5)"],
    "frame": ["sprite.frame = 1", "sprite.frame = -1"],
    "words": ["screen.text(5)", "screen.text('a').words = 5", "screen.lettering(5)"],
    "width": ["screen.text('Go').words = 'Stop'"],
    "digits": ["screen.counter(digits=10)", "screen.counter(digits=2, decimals=2)"],
    "value": ["screen.counter().value = 1.5"],
    "text": ["screen.text('x' * 15); screen.counter('Score')"],
    "play": ["self.play(level.maze)", "self.play(0)"],
    "levels": ["self.levels[0]"],
    "options": [
        "self.ask('Sure?', 'Yes')",
        "self.ask('Sure?', ())",
        "self.ask('How many', (1, 2))",
    ],
    "then": ["self.ask('Sure?', ('Yes',), 0)"],
    "buttons": ["if self.buttons.a: pass"],
    "win": ["self.win(-1)", "self.win(1.5)", "self.win(1, 4)"],
    "saves": ["self.saves.put('a/b', 1)", "self.saves.get('.seen', 0)", "self.saves.get(1, 0)"],
    "put": ["self.saves.put('a', level)", "self.saves.put('a', {1: 2})"],
}
# Lines in the class.
IN_CLASS = {
    "screen": [
        "def start(self, level): self.screen.picture('coin')",
        "def start(self, level): self.screen.layer()",
    ],
    "painter": ["painter = 'direct'", "painter = None"],
    "run": ["run(Game())", "run(print)"],
    "title": ["title = 'Either/or'", "title = 'x' * 19"],
    "start": ["del start"],
    "open": ["def open(self): pass"],
    "controls": ["controls = ('A', 'fire')", "controls = [('FIRE', 'x')]"],
}
START = """
def start(self, level):
    screen = self.screen
    screen.show(level)
    ball = World(level.maze).add_ball(TILE, TILE)
    sprite = screen.sprite(screen.disc(RED, TILE))
    {}
"""
DRAWING = b"\4\0\4\0\1\xff\0\0" + bytes(4)
# The art.pic of a game that asks for the picture of that name.
DAMAGED = {
    "foreign": b"CRMI\2\x0d\0\0\nforeign\t0 12" + DRAWING,
    "stub": b"CRMI\1\x0a\0\0\nst",
    "cut": b"CRMI\1\x09\0\0\ncut\t0 12" + DRAWING[:-1],
    "short": b"CRMI\1\x0b\0\0\nshort\t0 11" + DRAWING,
}
MISTAKES = [
    *((kind, START.format(line), line) for kind in IN_PLAY for line in IN_PLAY[kind]),
    *((kind, line, line) for kind in IN_CLASS for line in IN_CLASS[kind]),
]


def test_every_piece_of_advice_has_a_mistake_here():
    assert sorted([*IN_PLAY, *IN_CLASS]) == sorted(ADVICE)


@pytest.mark.parametrize(
    ("kind", "body"), [pytest.param(kind, body, id=line) for kind, body, line in MISTAKES]
)
def test_a_mistake_raises_its_advice(kit, kind, body):
    damaged = [data for name, data in DAMAGED.items() if f"picture({name!r})" in body]
    coin = {"art": {"coin.png": Image.new("RGB", (8, 8))}}
    with pytest.raises(CrashError) as caught:
        kit(body, **({"files": {"art.pic": damaged[0]}} if damaged else coin))
    error, (error_type, text) = caught.value.error, ADVICE[kind]
    assert type(error) is error_type, caught.value
    assert re.fullmatch(".+".join(map(re.escape, re.split(r"\{(?:!r)?\}", text))), str(error))
