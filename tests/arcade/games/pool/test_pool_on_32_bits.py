"""The whole game's ticks and draws on the 32-bit VM, with a stand-in screen and speaker."""

from vm.conftest import micropython  # noqa: F401

REPLAY = """
from carom import Rng
from carom_arcade.games.pool.game import Pool
from carom_arcade.games.pool.layouts import shipped_table
from carom_kit import Buttons

class Thing:
    def __init__(self):
        self.x = self.y = self.frame = self.visible = self.words = self.colour = self.value = 0
    def move(self, x, y):
        self.x = x
        self.y = y
    def blip(self, pitch, loudness):
        assert 0 <= loudness <= 32768
    def play(self, tune):
        pass

class Screen:
    def __init__(self, width):
        self.width = self.height = width
        self.tile = 21 if width > 200 else 11
        self.wall = 3
    def __getattr__(self, name):
        return lambda *arguments, **options: Thing()

def replay(layout, width, strength):
    game = Pool()
    game.screen, game.sound, game.buttons = Screen(width), Thing(), Buttons()
    game.rng = thumbs = Rng(layout)
    game.layout, game.strength, game.players = layout, strength, ("P1", "P2")
    game._is_guides_frame = False
    game.start(shipped_table(layout))
    game.resume()
    table = game.table
    held = trace = fouls = 0
    with LOCKED:
        for tick in range(5000):
            if table.rules.winner >= 0:
                break
            before = held
            if not thumbs.below(12):
                held = thumbs.below(64)
            game.buttons._update(held, held & ~before)
            game.tick()
            game.draw()
            fouls |= 1 << table.rules.foul
            trace = (trace * 31 + table.cue.x + 3 * table.cue.y + game.view.mark.x) % 1000003
    print(table.rules.shots, fouls, trace)

for match in ((0, 240, 2), (1, 128, 0), (2, 240, -1), (3, 240, 1), (3, 128, 2)):
    replay(*match)
"""


def test_play_allocates_nothing_and_goes_as_on_cpython(micropython, capsys):  # noqa: F811
    exec("from contextlib import nullcontext\nLOCKED = nullcontext()\n" + REPLAY, {})
    here = capsys.readouterr().out
    assert micropython(REPLAY) == here
    results = [[int(number) for number in line.split()] for line in here.splitlines()]
    assert sum(shots for shots, _, _ in results) > 50
    assert any(fouls == 0b1111 for _, fouls, _ in results), "some foul never happened"
