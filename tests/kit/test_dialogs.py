"""Dialogs, messages, the pause and notices, as a game's author meets them."""

import pytest

from carom import Maze
from carom.level import Level
from carom_kit import GREY, NAVY, WHITE, YELLOW
from player import SCREENS, mask_of

TICKING = "def tick(self): log.append('tick')"


def ask(player, title, options, **more):
    """Returns the list to which the answer is added."""
    answers = []
    player.tap("A")  # This sends the tips away.
    player.game.ask(title, options, answers.append, **more)
    player.device.advance(3)
    return answers


@pytest.mark.parametrize(
    ("taps", "answer"), [("A", 1), ("DOWN A", 2), ("DOWN DOWN A", 0), ("B", None), ("MENU", None)]
)
def test_a_dialog_holds_the_game_until_it_is_answered(kit, taps, answer):
    player = kit(TICKING)
    picture = player.picture()
    answers = ask(player, "Sure?", ("Yes", "No", "Maybe"), words="Think it\nover", lit=1)
    assert (player.text, player.lit) == ("Sure? Think it over Yes No Maybe", "No")
    player.code.log.clear()
    player.device.advance(10)
    assert player.code.log == []
    player.tap(*taps.split())
    assert (answers, player.text, player.picture()) == ([answer], "", picture)
    assert player.code.log


def test_a_dialog_that_comes_up_in_play_ignores_a_thumb_that_is_still_firing(kit):
    player = kit("def tick(self): self.buttons.a.pressed and self.ask('Got one')")
    player.tap("A", "A")
    assert player.text == "Got one OK"
    player.device.advance(5)
    player.tap("A")
    assert player.text == ""


def test_options_scroll_with_arrows_and_go_round(kit):
    player = kit()
    answers = ask(player, "Pick", [f"o{number:02}" for number in range(12)])
    assert player.text == "Pick o00 o01 o02 o03 o04 o05 o06 o07↓"
    player.tap(*["DOWN"] * 8)
    assert (player.text, player.lit) == ("Pick o01↑ o02 o03 o04 o05 o06 o07 o08↓", "o08")
    player.tap(*["DOWN"] * 4, "UP")
    assert player.text == "Pick o04↑ o05 o06 o07 o08 o09 o10 o11"
    player.tap("A")
    assert answers == [11]


@pytest.mark.parametrize(("width", "height"), SCREENS)
@pytest.mark.parametrize("options", [1, 20])
def test_the_largest_dialog_fits_the_screen(kit, width, height, options):
    player = kit("def start(self, level): pass", width=width, height=height)
    ask(player, "y" * 99, ["z" * 99] * options, words="x" * 999)
    assert player.text.startswith("y" * 16 + ".. " + "x" * 18)
    left, top, right, bottom = mask_of(player.device.screenshot(), NAVY).getbbox()
    assert min(left, top, width - right, height - bottom) > 0


def test_messages_take_their_turns_for_two_seconds_each_while_play_goes_on(kit):
    player = kit(TICKING)
    player.tap("A")
    player.code.log.clear()
    for words in ("One", "One", "w" * 40):
        player.game.notify(words)
    shown = []
    for _ in range(3):
        player.device.advance(100)
        shown.append(player.text)
    assert shown == ["One", "w" * 24 + "..", ""]
    assert len(player.code.log) == 300


def test_a_game_may_open_with_a_menu_of_its_own_and_leave_to_it(kit):
    body = """
        def open(self):
            self.ask("Size", ("Small", "Large"), self.chosen)

        def chosen(self, index):
            self.play(Level(("small", "large")[index], Maze(2, 2)))
    """
    player = kit(body)
    player.choose("Large")
    first = player.game
    player.tap("MENU")
    player.choose("Leave", "Small")
    assert player.code.log == ["large", "small"]
    assert player.game is not first


@pytest.mark.parametrize(
    ("levels", "words"),
    [
        ([], "Paused Resume Restart Controls Settings"),
        (
            [Level("One", Maze(2, 2), None, {"hint": "Go"}), Level("Two", Maze(2, 2))],
            "One Resume Restart Levels Hint Controls Settings",
        ),
    ],
)
def test_the_pause_offers_only_what_applies(kit, levels, words):
    player = kit(levels=levels)
    player.tap("MENU")
    assert player.text == words


def test_the_pause_stops_ticks_but_not_draws_and_restart_starts_afresh(kit):
    player = kit(TICKING + "\ndef draw(self): log.append('draw')", [Level("One", Maze(2, 2))])
    player.tap("MENU")
    player.code.log.clear()
    player.device.advance(5)
    assert player.code.log == ["draw"] * 5
    player.choose("Restart")
    assert [entry for entry in player.code.log if entry != "draw"][:2] == ["One", "tick"]


def test_the_controls_go_by_as_tips_and_the_pause_shows_them_with_the_boards_labels(kit):
    body = "title = 'Putt'\nabout = 'Sink it.'\ncontrols = [('LEFT RIGHT', 'aim'), ('A', 'hit')]"
    player = kit(body, board="ugame22")
    assert player.text == "←→ aim"
    player.tap("MENU")
    player.choose("Controls")
    assert player.text == "Putt Sink it. OK ←→ aim O hit Z pause"


@pytest.mark.parametrize(("width", "height"), SCREENS)
@pytest.mark.parametrize("message", ["Short.", "some words " * 13, "x" * 2000, "a\u8ff7\x00b"])
def test_on_a_board_an_error_fills_the_screen_with_no_line_over_another(
    kit, width, height, message
):
    body = f"def tick(self):\n    if self.buttons.b.pressed: raise ValueError({message!r})"
    player = kit(body, files={"carom_start.txt": "errors: menu"}, width=width, height=height)
    player.tap("B")
    assert player.text.startswith("Something broke ValueError: " + message[:1])
    assert player.text.endswith("A: go on")
    image = player.device.screenshot()
    title, words, prompt = (mask_of(image, colour).getbbox() for colour in (YELLOW, WHITE, GREY))
    assert title[3] <= words[1] < words[3] <= prompt[1]
    assert max(title[2], words[2]) < width
    assert len(image.getcolors()) == 4


def test_after_an_error_the_game_starts_again(kit):
    body = "def tick(self): 1 // (1 - self.buttons.b.pressed)"
    player = kit(body, files={"carom_start.txt": "errors: menu"})
    picture = player.picture()
    player.tap("B")
    assert "ZeroDivisionError" in player.text
    player.tap("A")
    assert (player.picture(), len(player.code.log)) == (picture, 2)
