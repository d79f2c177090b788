import pytest

from carom_sim.language.crash import CrashError

SET_UP = """
import array, audiomixer, audiopwmio, board, math, time
from synthio import *
sine = array.array("h", [int(32000 * math.sin(math.pi * n / 32)) for n in range(64)])
steps = array.array("h", [0, 32767])
synth = Synthesizer(sample_rate=22050, waveform=sine)
out = audiopwmio.PWMAudioOut(board.AUDIO)
out.play(synth)
"""


@pytest.fixture
def play(boot):
    def device(code):
        started = boot(f"{SET_UP}{code}\ntime.sleep(9)", board="pimoroni_picosystem")
        started.advance(30)
        return started

    return device


def test_an_lfo_bends_a_note(play):
    code = "synth.press(Note(400, bend=LFO(steps, rate=2, interpolate=False)))"
    sounds = [sound for sound in play(code).sounds if sound.frames > 5]
    assert [sound.frequency for sound in sounds] == pytest.approx([400, 800], rel=0.02)


@pytest.mark.parametrize(
    ("mode", "gains"),
    [
        ("LOW_PASS", (1, 0.71, 0)),
        ("HIGH_PASS", (0, 0.71, 1)),
        ("BAND_PASS", (0.14, 1, 0.12)),
        ("NOTCH", (1, 0, 1)),
        ("PEAKING_EQ", (1, 0.25, 1)),
        ("LOW_SHELF", (0.25, 0.5, 1)),
        ("HIGH_SHELF", (1, 0.5, 0.25)),
    ],
)
def test_a_filter_shapes_tones_below_at_and_above_its_frequency(play, mode, gains):
    def gain(corner):
        device = play(f"synth.press(Note(800, filter=Biquad(FilterMode.{mode}, {corner}, A=0.5)))")
        return max(memoryview(device.audio).cast("h")) / 16_000

    assert [gain(corner) for corner in (6000, 800, 70)] == pytest.approx(gains, abs=0.06)


def test_blocks_move_without_a_note_and_feed_each_other(play):
    code = """
ramp = LFO(steps, rate=1, once=True)
total = MathOperation.SCALE_OFFSET(ramp, 100, 5)
synth.blocks.append(total)
time.sleep(0.25)
early = total.value
synth.change(retrigger=ramp)
phase = ramp.phase
"""
    found = play(code).modules["__main__"]
    assert (found.early, found.phase) == (pytest.approx(30, abs=1.5), 0)


def test_a_note_passes_through_its_envelope(play):
    code = """
synth.envelope = Envelope(attack_time=0.1, decay_time=0.1, release_time=0.1)
states = []
for change in ({"press": 60}, {}, {}, {"release": 60}, {}):
    synth.change(**change)
    time.sleep(0.04)
    states.append(synth.note_info(60)[0])
    time.sleep(0.055)
E = EnvelopeState
is_right = states == [E.ATTACK, E.DECAY, E.SUSTAIN, E.RELEASE, None]
"""
    assert play(code).modules["__main__"].is_right


@pytest.mark.parametrize(
    ("note", "peak"),
    [
        ("panning=-0.5", 8000),
        ("waveform=steps, waveform_loop_end=1", 0),
        ("ring_frequency=1, ring_waveform=array.array('h', [8192, 8192])", 4000),
    ],
)
def test_panning_loop_points_and_ring_modulation(play, note, peak):
    device = play(f"synth.press(Note(400, {note}))")
    assert max(memoryview(device.audio).cast("h")) == pytest.approx(peak, rel=0.01)


def test_an_lfo_fades_a_mixer_voice(play):
    code = """
mixer = audiomixer.Mixer(channel_count=1, sample_rate=22050)
out.play(mixer)
mixer.voice[0].level = LFO(steps, rate=4, scale=-0.75, offset=1, once=True)
mixer.play(synth)
synth.press(69)
"""
    assert max(memoryview(play(code).audio).cast("h")) == pytest.approx(4000, rel=0.01)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("Note(440, bend='up')", "TypeError: bend must be of type BlockInput"),
        ("Note(440).pitch = 3", "AttributeError"),
        ("Note(-1)", "ValueError"),
        ("LFO(b'abcd')", "ValueError: waveform must be array of type 'h'"),
        ("Biquad(1, 400)", "TypeError"),
    ],
)
def test_refusals_are_the_boards(play, code, words):
    with pytest.raises(CrashError, match=words):
        play(code)
