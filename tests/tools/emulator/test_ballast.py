import pytest

from carom_tools.emulator import CodeCrashError, Lockstep
from carom_tools.errors import InputError

FREE = "import gc\nprint(gc.mem_free())\n"
FILL = """
chain, size = None, 0
try:
    while True:
        chain = (chain, bytearray(32))
        size += 64
except MemoryError:
    chain = None
print(size)
"""


def run(firmware, code, heap, frames=4):
    lines = []
    files = {"code.py": code.encode()}
    options = {"heap": heap, "on_line": lines.append, "time_start_up": True}
    cost = Lockstep(firmware, files, frames=frames, buttons={}, **options).run()
    return [int(line) for line in lines], cost


@pytest.mark.parametrize("heap", [9000, 30_001, 130_000, 160_000])
def test_the_program_starts_with_that_much_free_and_can_use_no_more(firmware, heap):
    (free, filled), _ = run(firmware, FREE + FILL, heap)
    assert free == pytest.approx(heap, abs=80)
    # The heap's own tables take about 3% of it.
    assert heap * 0.95 - 500 < filled < heap


def test_the_ballast_changes_neither_the_figures_nor_the_time_of_a_collection(firmware):
    code = """
import board, gc, time
board.DISPLAY.auto_refresh = False
kept = bytearray(40_000)
while True:
    time.sleep(0.017)
    gc.collect()
"""
    whole, limited = (run(firmware, code, heap)[1] for heap in (None, 80_000))
    assert limited.heap_kept_bytes == pytest.approx(whole.heap_kept_bytes, abs=64)
    assert limited.frame_heap_bytes[2] == pytest.approx(whole.frame_heap_bytes[2], abs=64)
    assert limited.frame_ms[2] == pytest.approx(whole.frame_ms[2], rel=0.1)
    assert limited.start_up_ms == pytest.approx(whole.start_up_ms, rel=0.1)


def test_the_limit_holds_after_a_reload(firmware):
    code = FREE + "import supervisor\nkept = bytearray(20_000)\nsupervisor.reload()"
    sizes, _ = run(firmware, code, 50_000, frames=3)
    assert sizes == [pytest.approx(50_000, abs=80)] * 3


@pytest.mark.parametrize(
    "code",
    [
        "bytearray(40_000)",
        "chain = None\nwhile True:\n    chain = (chain,)",
        "print('half a line', end='')\nrows = []\nwhile True:\n    rows.append([0] * 9)",
    ],
)
def test_running_out_of_heap_is_a_crash(firmware, code):
    with pytest.raises(CodeCrashError, match="MemoryError"):
        run(firmware, code, 30_000)


def test_more_than_the_board_has_is_refused_with_the_most_that_works(firmware):
    with pytest.raises(InputError, match="more than the board has") as refusal:
        run(firmware, FREE, 10**12)
    most = int(str(refusal.value).split()[-5].replace(",", ""))
    assert run(firmware, FREE, most)[0] == [pytest.approx(most, abs=80)]
