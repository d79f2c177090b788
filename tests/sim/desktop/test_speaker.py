from array import array
from itertools import pairwise
from random import Random

import pygame
import pytest

from carom_sim.desktop.speaker import Speaker

FRAME_SAMPLES = 367


class Card:
    """A mixer channel on a virtual clock. An empty channel is heard as zeros."""

    def __init__(self):
        self.playing, self.queued, self.heard = [], None, []

    def get_busy(self):
        return bool(self.playing)

    def get_queue(self):
        return self.queued

    def play(self, sound):
        self.playing = list(array("h", sound.get_raw()))

    def queue(self, sound):
        self.queued = sound

    def run(self, samples):
        while samples and self.playing:
            part, self.playing = self.playing[:samples], self.playing[samples:]
            self.heard += part
            samples -= len(part)
            if not self.playing and self.queued is not None:
                self.play(self.queued)
                self.queued = None
        self.heard += [0] * samples


@pytest.fixture
def card(monkeypatch):
    card = Card()
    monkeypatch.setattr(pygame.mixer, "Channel", lambda _: card)
    return card


def frame_of(level):
    return array("h", [level] * FRAME_SAMPLES).tobytes()


def test_frames_that_come_late_are_heard_whole_and_without_gaps(card):
    speaker, rng = Speaker(), Random(1)
    moments = [0] + [frame * FRAME_SAMPLES + rng.randrange(FRAME_SAMPLES) for frame in range(300)]
    for level, (earlier, now) in enumerate(pairwise(moments), start=1):
        card.run(now - earlier)
        speaker.play(frame_of(level))
    heard = card.heard[card.heard.index(1) :]
    assert heard == [1 + index // FRAME_SAMPLES for index in range(len(heard))]
    assert heard[-1] >= 300 - 7


def test_a_slow_sound_card_builds_up_no_lag(card):
    speaker = Speaker()
    for level in range(1, 1000):
        speaker.play(frame_of(level))
        card.run(FRAME_SAMPLES * 9 // 10)
        assert level - card.heard[-1] <= 15


def test_lag_from_a_burst_of_frames_is_made_up_in_silence(card):
    speaker = Speaker()
    for _ in range(14):
        speaker.play(frame_of(1))
    for level in [0] * 30 + [2] * 11:
        card.run(FRAME_SAMPLES)
        speaker.play(frame_of(level))
    assert card.heard[-1] == 2


def test_a_channel_that_seems_idle_for_a_moment_is_not_interrupted(card):
    speaker = Speaker()
    for level in range(1, 12):
        speaker.play(frame_of(level))
    card.get_busy = lambda: False
    speaker.play(frame_of(12))
    assert card.playing[0] == 1


def test_no_audio_device_is_no_error(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    speaker = Speaker()
    for _ in range(20):
        speaker.play(frame_of(1))
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr() == ("", "")
