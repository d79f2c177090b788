import gc
import io
import tracemalloc
from random import Random

import pytest
from PIL import Image, ImageSequence

from carom_tools.playing.gif import Gif


def encode(frames):
    gif = Gif(32, 24)
    for frame in frames:
        gif.add(frame)
    return b"".join(gif.finish())


def decode(data):
    with Image.open(io.BytesIO(data)) as gif:
        return [
            (p.convert("RGB").tobytes(), p.info["duration"]) for p in ImageSequence.Iterator(gif)
        ]


def moving(count, colors=200):
    rng, image = Random(1), Image.new("RGB", (32, 24))
    palette = [tuple(rng.randbytes(3)) for _ in range(colors)]
    for _ in range(count):
        image = image.copy()
        for _ in range(9):
            image.putpixel((rng.randrange(32), rng.randrange(24)), rng.choice(palette))
        yield image


@pytest.mark.parametrize("colors", [1, 3, 200])
def test_every_second_frame_is_kept_exactly_and_at_its_true_speed(colors):
    frames = list(moving(60, colors))
    pictures, delays = zip(*decode(encode(frames)), strict=True)
    assert list(pictures) == [frame.tobytes() for frame in frames[1::2]]
    assert sum(delays) == 1000
    assert set(delays) == {30, 40}


@pytest.mark.parametrize("count", [1, 2, 7])
def test_the_last_picture_is_the_last_frame(count):
    frames = list(moving(count))
    assert decode(encode(frames))[-1][0] == frames[-1].tobytes()


def test_a_still_screen_takes_no_room_however_long_it_lasts():
    data = encode([next(moving(1))] * 42_000)
    assert sum(delay for _, delay in decode(data)) == 700_000
    assert len(data) < 400


def test_more_colours_than_a_palette_holds_are_approximated():
    ramps = [bytes(c for i in range(768) for c in (i // 4, i % 4, blue)) for blue in (0, 0, 99, 99)]
    picture, _ = decode(encode(Image.frombytes("RGB", (32, 24), ramp) for ramp in ramps))[-1]
    assert max(abs(a - b) for a, b in zip(picture, ramps[-1], strict=True)) <= 4


def test_memory_does_not_grow_with_the_length():
    def kept(count):
        gif = Gif(32, 24)
        tracemalloc.start()
        for frame in moving(count):
            gif.add(frame)
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        gif.close()
        return held

    assert kept(1000) - kept(100) < 20_000
