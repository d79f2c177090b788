import re

import pytest

from carom_tools.drive.game_names import share_game_names

KIT = b"class Game:\n def tick(self): pass"


def shared(**games):
    sources = {f"carom_arcade.games.{name}.game": text.encode() for name, text in games.items()}
    result = share_game_names(sources | {"carom_kit": KIT})
    assert result.pop("carom_kit") == KIT
    return [source.decode() for source in result.values()]


def test_two_games_with_different_names_end_with_the_same():
    game = "class {0}:\n def {1}(self, {2}):\n  self.{2} = {2}\n  return f'{{self.{2}}}'"
    one, other = shared(a=game.format("A", "putt", "score"), b=game.format("B", "fire", "shells"))
    assert one.replace("A", "B") == other
    assert not re.search("putt|score", one)
    names = {}
    exec(one, names)
    assert names["A"]().Z0(7) == "7"


@pytest.mark.parametrize(
    "line",
    [
        "def tick(self):\n    pass",  # The kit calls it.
        "count = [].count",
        "key = sorted([], key=abs)",
        "strokes = getattr(id, 'strokes')",
        "class Golf:\n    pass",  # The launcher asks for it.
        "def __len__():\n    pass",
        "print(id.unheard_of)",
    ],
)
def test_a_name_that_may_mean_something_elsewhere_stays(line):
    assert shared(golf=line) == [line]


def test_a_new_name_is_never_one_that_the_game_has():
    assert shared(golf="from carom import Z0\nhole = Z0") == ["from carom import Z0\nZ1 = Z0"]
