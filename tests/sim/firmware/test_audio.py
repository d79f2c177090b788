import io
import wave
from array import array
from pathlib import Path

import pytest

from carom_sim import AUDIO_RATE
from carom_sim.language.crash import CrashError

PICOSYSTEM = "pimoroni_picosystem"
TONES = """
import array, audiocore, audiomixer, board, digitalio, pwmio, time
def tone(period, cycles=1):
    wave = ([8192] * (period // 2) + [-8192] * (period // 2)) * cycles
    return audiocore.RawSample(array.array("h", wave), sample_rate=8000)
"""
ENABLE = "digitalio.DigitalInOut(board.SPEAKER_ENABLE).switch_to_output(True)\n"
NO_BACKLIGHT = "import displayio\ndisplayio.release_displays()\n"
DAC = "import audioio\nout = audioio.AudioOut(board.SPEAKER)\n"
PWM = "import audiopwmio\nout = audiopwmio.PWMAudioOut(board.AUDIO)\n"
I2S = "import audiobusio as a\nout = a.I2SOut(board.I2S_BCLK, board.I2S_LRCLK, board.I2S_DIN)\n"
MIXER = "mixer = audiomixer.Mixer(channel_count=1)\n"


@pytest.fixture
def listen(boot):
    def sounds(code, board=PICOSYSTEM):
        device = boot(TONES + code + "\ntime.sleep(9)", board=board)
        device.advance(30)
        return device.sounds

    return sounds


def like(*sounds):
    return [pytest.approx(sound, rel=0.01) for sound in sounds]


@pytest.mark.parametrize(
    ("board", "output"),
    [
        ("pybadge", ENABLE + DAC),
        ("pygamer", ENABLE + DAC),
        (PICOSYSTEM, PWM),
        ("pajenicko_picopad", PWM),
        ("ugame22", I2S),
        ("tinycircuits_thumby_color", NO_BACKLIGHT + ENABLE + PWM.replace("AUDIO", "SPEAKER")),
    ],
)
def test_each_boards_output_is_heard(listen, board, output):
    code = "time.sleep(0.05)\nout.play(tone(16), loop=True)\ntime.sleep(0.1)\nout.stop()"
    assert listen(output + code, board) == like((3, 6, 500, 0.25))


@pytest.mark.parametrize(
    ("board", "output"), [("pybadge", DAC), (PICOSYSTEM, PWM.replace("AUDIO", "GP0"))]
)
def test_nothing_is_heard_with_the_amplifier_off_or_on_another_pin(listen, board, output):
    assert listen(output + "out.play(tone(16), loop=True)", board) == []


def test_a_sample_ends_by_the_clock_and_can_be_waited_for(listen):
    code = "out.play(tone(16, 50))\nwhile out.playing: time.sleep(0.001)\nout.play(tone(8, 100))"
    assert listen(PWM + code) == like((0, 6, 500, 0.25), (6, 6, 1000, 0.25))


def test_a_pause_keeps_the_rest_of_the_sample(listen):
    code = "out.play(tone(16, 50)); time.sleep(0.05); out.pause(); time.sleep(0.1); out.resume()"
    assert listen(PWM + code) == like((0, 3, 500, 0.25), (9, 3, 500, 0.25))


def test_a_mixer_adds_its_voices_at_their_levels(listen):
    code = """
out.play(mixer)
mixer.voice[1].level = 0.5
for voice in mixer.voice:
    voice.play(tone(16, 50))
"""
    assert listen(PWM + MIXER + code) == like((0, 6, 500, 0.375))


def test_starting_a_mixer_stops_its_voices(listen):
    assert listen(PWM + MIXER + "mixer.play(tone(16), loop=True)\nout.play(mixer)") == []


def test_pwm_tones(listen):
    code = """
pin = pwmio.PWMOut(board.AUDIO, duty_cycle=0x8000, frequency=440, variable_frequency=True)
time.sleep(0.1)
pin.frequency, pin.duty_cycle = 60, 0xFFFF // 6
time.sleep(0.2)
pin.duty_cycle = 0
"""
    first, second = listen(code)
    assert (first.frequency, first.loudness) == pytest.approx((440, 1), rel=0.01)
    assert second.frequency == pytest.approx(60, rel=0.01)
    assert second.frame + second.frames == 18


def test_a_wav_file_comes_out_sample_for_sample(handheld):
    samples = array("h", [n * 97 % 2000 - 1000 for n in range(AUDIO_RATE // 10)]).tobytes()
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, AUDIO_RATE, 0, "NONE", ""))
        writer.writeframes(samples)
    code = TONES + PWM + "out.play(audiocore.WaveFile(open('a.wav', 'rb')))\ntime.sleep(9)"
    device = handheld(board=PICOSYSTEM, files={"code.py": code, "a.wav": file.getvalue()})
    heard = b""
    for _ in range(60):
        device.advance()
        heard += device.audio
    assert heard == samples.ljust(2 * AUDIO_RATE, b"\0")


def test_an_mp3_file_is_heard_and_its_progress_can_be_read(handheld):
    code = """
import audiomp3
song = audiomp3.MP3Decoder("a.mp3")
out.play(song)
time.sleep(0.2)
found = song.sample_rate, song.samples_decoded, song.rms_level > 100
time.sleep(9)
"""
    mp3 = Path(__file__).with_name("tone_500_hz.mp3").read_bytes()  # 0.2 s, encoded with LAME.
    device = handheld(board=PICOSYSTEM, files={"code.py": TONES + PWM + code, "a.mp3": mp3})
    device.advance(30)
    longest = max(device.sounds, key=lambda sound: sound.frames)
    assert longest.frequency == pytest.approx(500, rel=0.02)
    assert device.modules["__main__"].found == (8000, 1600, True)


@pytest.mark.parametrize(
    ("code", "kind", "words"),
    [
        ("audiocore.RawSample([0, 1])", TypeError, "buffer protocol"),
        ("audiocore.RawSample(array.array('f', [0]))", ValueError, "array of type"),
        ("audiocore.WaveFile('code.py')", ValueError, "Invalid file"),
        ("audiocore.WaveFile(open('code.py'))", TypeError, "byte mode"),
        ("audiomixer.Mixer(sample_rate=9000).play(tone(8))", ValueError, "sample_rate does not"),
        ("audiomixer.Mixer(samples_signed=False).play(tone(8))", ValueError, "signedness"),
        ("import audiomp3\naudiomp3.MP3Decoder('code.py')", RuntimeError, "Failed to parse"),
        ("out.play(b'ab')", TypeError, "does not support"),
        ("out.pause()", RuntimeError, "Not playing"),
        (PWM, ValueError, "AUDIO in use"),
    ],
)
def test_refusals_are_the_boards(listen, code, kind, words):
    with pytest.raises(CrashError, match=words) as crash:
        listen(PWM + code)
    assert type(crash.value.error) is kind


def test_a_tone_that_is_adjusted_often_is_one_sound(listen):
    code = """
pin = pwmio.PWMOut(board.AUDIO, frequency=200)
for step in range(100):
    pin.duty_cycle = 0x8000 - step
    time.sleep(0.001)
pin.deinit()
"""
    assert [(sound.frame, sound.frames) for sound in listen(code)] == [(0, 6)]
