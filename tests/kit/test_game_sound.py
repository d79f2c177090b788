import pytest

from carom import ONE
from carom_kit import tunes


def heard(player, frames):
    before = len(player.device.sounds)
    player.device.advance(frames)
    return player.device.sounds[before:]


def hertz(pitch):
    return pytest.approx(440 * 2 ** ((pitch - 69) / 12), rel=0.03)


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_a_blip_has_its_pitch_and_its_share_of_one(kit, board):
    player = kit(board=board)
    sounds = []
    for arguments in [(69,), (81, ONE // 4), (60, 0)]:
        player.game.sound.blip(*arguments)
        sounds += heard(player, 12)
    loud, soft = sounds
    assert (loud.frequency, soft.frequency) == (hertz(69), hertz(81))
    assert soft.loudness == pytest.approx(loud.loudness / 4, rel=0.05)


@pytest.mark.parametrize("kind", [tuple, list, bytes])
def test_a_tune_keeps_time_over_blips_while_the_game_goes_on(kit, kind):
    player = kit("def tick(self): log.append(0)")
    ticks = len(player.code.log)
    player.game.sound.play(kind((69, 10, 0, 10, 81, 10)))
    player.game.sound.blip(60)
    first, second = heard(player, 45)
    assert (first.frequency, second.frequency) == (hertz(69), hertz(81))
    assert second.frame - first.frame == pytest.approx(20, abs=1)
    assert len(player.code.log) == ticks + 45


def test_each_stock_tune_plays_its_notes(kit):
    player = kit(board="pimoroni_picosystem")
    for name in ("START", "PICKUP", "WIN", "RECORD", "LOSE"):
        tune = getattr(tunes, name)
        player.game.sound.play(tune)
        sounds = heard(player, sum(tune[1::2]) + 5)
        assert [sound.frequency for sound in sounds] == [hertz(pitch) for pitch in tune[::2]]


def test_the_pause_ends_a_tune(kit):
    player = kit()
    player.game.sound.play((69, 600))
    assert heard(player, 5)
    player.tap("MENU")
    assert not any(player.device.audio)


@pytest.mark.parametrize(
    ("method", "argument", "cause"),
    [
        ("blip", 440, "a pitch is a MIDI note from 24 to 108, not 440"),
        ("play", (440, 6), "a pitch is a MIDI note"),
        ("play", (72, 6, 79), "a tune is pitches and ticks in turn"),
        ("play", 72, "a tune is pitches and ticks in turn"),
        ("play", (60, 0.5), "ticks"),
        ("play", (60, 0), "ticks"),
    ],
)
def test_a_mistake_in_a_sound_is_told(kit, method, argument, cause):
    with pytest.raises(ValueError, match=cause):
        getattr(kit().game.sound, method)(argument)
