import pytest

CODE = """
    import time
    import supervisor
    from carom_handheld.clock import Clock
    clock = Clock()
    first_ms = supervisor.ticks_ms()
    ticks = []
    while True:
        ticks.append(clock.wait())
        last_ms = supervisor.ticks_ms()
        {work}
"""


def after(run, frames, work="pass"):
    device = run(CODE.format(work=work))
    device.advance(frames)
    return device.modules["__main__"]


def test_sixty_ticks_a_second_across_the_counters_wrap(run):
    main = after(run, 601)
    assert main.last_ms < main.first_ms
    assert main.ticks == [1] * 600


@pytest.mark.parametrize("busy_ms", [5, 16, 17, 25, 60])
def test_slow_frames_lose_no_ticks(run, busy_ms):
    main = after(run, 601, f"time.sleep({busy_ms / 1000})")
    assert sum(main.ticks) == (main.last_ms - main.first_ms) % 2**29 * 60 // 1000
    assert main.clock.busy_ms == busy_ms


def test_a_stall_is_made_up_only_in_part_and_then_forgotten(run):
    main = after(run, 200, "if len(ticks) == 2: time.sleep(3)")
    assert main.ticks[:6] == [1, 1, 4, 1, 1, 1]


def test_a_restart_forgets_the_time_spent_loading(run):
    main = after(run, 200, "if len(ticks) == 2: time.sleep(1); clock.restart()")
    assert set(main.ticks) == {1}
