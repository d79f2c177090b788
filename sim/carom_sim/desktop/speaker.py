"""Plays the board's sound as it is made, a frame at a time."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from carom_sim.hardware.clock import FRAMES_PER_SECOND
from carom_sim.hardware.listener import AUDIO_RATE

_STDERR = 2
_MIXER_SAMPLES = 256
_FRAME_BYTES = AUDIO_RATE // FRAMES_PER_SECOND * 2
# A channel holds the sound that it plays and one more. Each must outlast the wait between two
# frames, or the channel would run dry before it could be fed.
_CHUNK_BYTES = 3 * _FRAME_BYTES
# The sound card's clock is not the PC's. If it is the slower, sound is dropped and lag is not kept.
_MOST_WAITING_BYTES = 2 * _CHUNK_BYTES + 2 * _FRAME_BYTES


class Speaker:
    """Silent, and no error, on a PC with no audio device."""

    def __init__(self) -> None:
        self._waiting = bytearray()
        self._idle = True
        self._channel: pygame.mixer.Channel | None = None
        try:
            with _quiet_stderr():
                pygame.mixer.init(AUDIO_RATE, -16, 1, _MIXER_SAMPLES, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)
        except (pygame.error, OSError, NotImplementedError):  # The last: pygame has no mixer.
            pass

    def play(self, samples: bytes) -> None:
        if self._channel is None:
            return
        behind = len(self._waiting) > _CHUNK_BYTES + _FRAME_BYTES and not self._idle
        if not behind or any(samples):  # Silence is where time can be made up unheard.
            self._waiting += samples
        if len(self._waiting) > _MOST_WAITING_BYTES:
            del self._waiting[:-_CHUNK_BYTES]
        # Between two sounds a channel seems idle for a moment, while the mixer waits for the GIL.
        was_idle, self._idle = self._idle, not self._channel.get_busy()
        if self._idle:
            # Start with sound in hand, so that a late frame makes no gap.
            if not was_idle or len(self._waiting) < 2 * _CHUNK_BYTES:
                return
            self._channel.play(self._next_chunk())
            self._idle = False
        if len(self._waiting) >= _CHUNK_BYTES and self._channel.get_queue() is None:
            self._channel.queue(self._next_chunk())

    def hush(self) -> None:
        """Drop what has not reached the mixer, so that it does not play after a pause."""
        self._waiting.clear()

    def _next_chunk(self) -> pygame.mixer.Sound:
        chunk = pygame.mixer.Sound(buffer=bytes(self._waiting[:_CHUNK_BYTES]))
        del self._waiting[:_CHUNK_BYTES]
        return chunk


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """With no sound card, ALSA prints a screenful from C."""
    with open(os.devnull, "wb") as nowhere, open(os.dup(_STDERR), "wb") as stderr:
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), _STDERR)
