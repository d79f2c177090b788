import pytest

from carom_sim.language.crash import CrashError

SET_UP = """
import array, audiocore, displayio, synthio
from ulab import numpy as np
a = np.array([1, 200], dtype=np.uint8)
"""


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("np.array(range(2))", "array([0.0, 1.0], dtype=float32)"),
        ("a + 100", "array([101, 44], dtype=uint8)"),
        ("a * 300", "array([300, 60000], dtype=uint16)"),
        ("np.ones(1, dtype=np.int16) * 28000", "array([28000], dtype=int16)"),
        ("a / 2", "array([0.0, 100.0], dtype=float32)"),
        ("np.array(a / 2.0, dtype=np.int8)", "array([1, 100], dtype=int8)"),
        ("np.linspace(5, -5, num=3, dtype=np.int16)", "array([5, 0, -5], dtype=int16)"),
        ("np.arange(4).reshape((2, 2))[:, 1]", "array([1, 3], dtype=int16)"),
        ("a[a > 5]", "array([200], dtype=uint8)"),
        ("a[1], list(a), np.max(a), np.sum(a), np.sqrt(4)", "(200, [1, 200], 200, 201, 2.0)"),
        ("audiocore.RawSample(a).bits_per_sample", "8"),
        ("synthio.LFO(np.array([16384, 0], dtype=np.int16)).value", "0.5"),
    ],
)
def test_results_have_ulabs_types(run, expression, shown):
    assert run(f"{SET_UP}shown = repr(({expression}))").shown == shown


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("np.int32", "AttributeError"),
        ("np.zeros((2, 2, 2))", "too many dimensions"),
        ("a += 0.5", "TypeError"),
        ("np.fft", "does not model ulab.numpy.fft"),
    ],
)
def test_refusals(run, code, words):
    with pytest.raises(CrashError, match=words):
        run(SET_UP + code)
