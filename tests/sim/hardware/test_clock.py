import pytest

from carom_sim.language.crash import CrashError


def test_sixty_frames_are_a_second(run):
    code = """
        import time
        slept = 0
        while True:
            time.sleep(0.001)
            slept += 1
    """
    assert run(code, frames=60).slept == 999


def test_ticks_wrap_two_seconds_in(run):
    code = """
        import supervisor, time
        first = supervisor.ticks_ms()
        time.sleep(2.005)
        later = supervisor.ticks_ms()
    """
    main = run(code, frames=125)
    assert (main.first, main.later) == (2**29 - 2000, 5)


@pytest.mark.parametrize("rounding", [0, 30, 59])
def test_code_paced_in_milliseconds_gets_one_tick_in_each_frame(boot, rounding):
    device = boot(f"""
        import supervisor, time
        start = supervisor.ticks_ms()
        ticks = 0
        while True:
            ticks += 1
            elapsed = (supervisor.ticks_ms() - start) % 2**29
            time.sleep(((ticks * 1000 + {rounding}) // 60 - elapsed) / 1000)
    """)
    for frame in range(1, 200):
        device.advance()
        assert device.modules["__main__"].ticks == frame


def test_computing_between_sleeps_takes_no_time(run):
    code = """
        import time
        start = time.monotonic_ns()
        for _ in range(50_000):
            pass
        elapsed = time.monotonic_ns() - start
    """
    assert run(code).elapsed == 0


@pytest.mark.parametrize(
    "loop",
    [
        "while True: n += 1",
        "for _ in range(10**15): n += 1",
        "while True: n += 1; time.sleep(0)",
        "while True: n += 1; board.DISPLAY.refresh()",
        "while time.monotonic() > 0: n += 1",
        "while True:\n try:\n  while True: n += 1\n except: pass",
    ],
)
def test_a_loop_that_never_sleeps_advances_repeats_and_stops(boot, loop):
    counts = []
    for _ in range(2):
        device = boot(f"import board, time\nn = 0\n{loop}")
        device.advance(2)
        main = device.modules["__main__"]
        before = main.n
        device.advance()
        assert main.n > before
        counts.append(main.n)
        device.close()
        assert not device._thread.is_alive()
    assert counts[0] == counts[1]


def test_a_loop_that_only_draws_runs_once_a_frame(run):
    code = "import board\nn = 0\nwhile True: board.DISPLAY.refresh(); n += 1"
    assert run(code, frames=30).n == 30


def test_refresh_keeps_a_target_rate_and_skips_when_late(run):
    code = """
        import board, time
        display = board.DISPLAY
        display.auto_refresh = False
        times = []
        for _ in range(5):
            if display.refresh(target_frames_per_second=20):
                times.append(time.monotonic_ns() // 1_000_000)
        time.sleep(0.2)
        late = display.refresh(target_frames_per_second=20)
    """
    main = run(code, frames=30)
    assert [time - main.times[0] for time in main.times] == [0, 50, 100, 150]
    assert main.late is False


def test_a_negative_sleep_is_refused(run):
    with pytest.raises(CrashError, match="ValueError: seconds must be >= 0"):
        run("import time; time.sleep(-1)")
