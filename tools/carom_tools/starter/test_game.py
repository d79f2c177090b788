"""Run these with `pytest`. The fixture `handheld` plays the game on a simulated board."""


def test_rolling_right_takes_a_coin(handheld):
    device = handheld(".")
    device.advance(5)
    assert "Coins 0" in device.text
    device.press("RIGHT")
    device.advance(45)  # That is three quarters of a second.
    assert device.game.taken.value == 1


def test_a_guard_ends_the_try(handheld):
    device = handheld(".")
    device.advance(5)
    game = device.game
    game.world.place(game.ball, game.guards[0].x, game.guards[0].y)
    device.advance(5)
    assert "A guard got you." in device.text
