import pytest

from carom_handheld import ONE
from carom_sim.hardware.boards import BOARDS


def listen(device, handheld, frames=12):
    """The sounds that begin in the next frames."""
    before = len(device.sounds)
    for _ in range(frames):
        handheld.tick()
        device.advance()
    return device.sounds[before:]


def blip(device, handheld, *arguments):
    handheld.sound.blip(*arguments)
    return listen(device, handheld)


@pytest.mark.parametrize("board", BOARDS)
def test_a_blip_is_short_and_has_its_pitch_and_loudness(opened, board):
    device, handheld = opened(board)
    assert not listen(device, handheld)
    (loud,) = blip(device, handheld, 69)
    (soft,) = blip(device, handheld, 81, ONE // 4)
    assert (loud.frequency, soft.frequency) == pytest.approx((440, 880), rel=0.02)
    assert soft.loudness == pytest.approx(loud.loudness / 4, rel=0.05)
    assert loud.frames <= 6
    assert not blip(device, handheld, 69, 0)


@pytest.mark.parametrize("board", BOARDS)
def test_each_step_of_volume_doubles_it_and_mute_is_silent(opened, board):
    device, handheld = opened(board)
    heard = []
    for volume, muted in [(0, False), (2, False), (5, True), (4, False), (9, False)]:
        handheld.sound.adjust(volume, muted)
        heard.append(sum(sound.loudness for sound in blip(device, handheld, 69)))
    assert heard == pytest.approx([1 / 32, 1 / 16, 0, 1 / 4, 1 / 2], abs=0.002)


@pytest.mark.parametrize("board", BOARDS)
def test_a_tune_keeps_time_over_blips_and_ends(opened, board):
    device, handheld = opened(board)
    handheld.sound.play(bytes((69, 10, 0, 10, 81, 10, 0, 10)))
    handheld.sound.blip(60)
    first, second = listen(device, handheld, 45)
    assert (first.frequency, second.frequency) == pytest.approx((440, 880), rel=0.02)
    assert second.frame - first.frame == pytest.approx(20, abs=1)
    assert second.frames == pytest.approx(11, abs=2)
    assert blip(device, handheld, 60)


def test_no_blip_is_lost_whatever_the_gap_after_the_last(opened):
    device, handheld = opened()
    for index in range(60):
        handheld.sound.blip(69 + index % 2 * 12)
        sounds = listen(device, handheld, 4 + index % 3)
        assert sounds[-1].frequency == pytest.approx(440 << index % 2, rel=0.1)


def test_only_a_louder_blip_may_follow_at_once(opened):
    device, handheld = opened()
    handheld.sound.blip(69, ONE // 2)
    assert blip(device, handheld, 81, ONE // 2)[-1].frequency == pytest.approx(440, rel=0.02)
    handheld.sound.blip(69, ONE // 25)
    assert blip(device, handheld, 81, ONE * 3 // 4)[-1].frequency == pytest.approx(880, rel=0.02)


@pytest.mark.parametrize("board", BOARDS)
def test_no_tone_hangs_through_slow_work_after_a_hush(opened, board):
    device, handheld = opened(board)
    handheld.sound.play(bytes((69, 200)))
    assert listen(device, handheld, 2)
    handheld.sound.hush()
    device.advance(5)
    assert not any(device.audio)


def test_the_amplifier_is_off_whenever_the_output_starts_or_stops(opened):
    _, handheld = opened()
    sound = handheld.sound
    seen = []

    class Output:
        def play(self, _=None):
            seen.append(sound._amplifier.value)

        stop = play

    sound._voice._output = Output()
    for muted in (False, True, True, False):
        sound.adjust(3, muted)
        assert sound._amplifier.value == (not muted)
    assert seen == [False, False]


def test_a_board_with_no_speaker_is_silent(opened):
    source = (
        "from carom_handheld.profiles import PROFILES\n"
        "PROFILE = PROFILES['pybadge']\n"
        "PROFILE.speaker = None"
    )
    device, handheld = opened(files={"carom_board.py": source})
    handheld.sound.adjust(5, False)
    handheld.sound.blip(69)
    handheld.sound.play(bytes((69, 2)))
    assert not listen(device, handheld)


def test_the_ugame22_is_set_to_its_low_gain_as_its_maker_does(opened):
    device, handheld = opened("ugame22")
    digitalio = device.modules["digitalio"]
    assert handheld.gain._pin is device.modules["board"].GAIN
    assert (handheld.gain.direction, handheld.gain.pull) == (
        digitalio.Direction.INPUT,
        digitalio.Pull.UP,
    )
