"""`alarm`, and the calendar that `rtc` sets."""

import pytest

from carom_sim.language.crash import CrashError

PICOSYSTEM = "pimoroni_picosystem"


def test_a_light_sleep_ends_with_the_first_alarm(run):
    code = """
        import alarm, time
        start = time.monotonic()
        late, soon = [alarm.time.TimeAlarm(monotonic_time=start + wait) for wait in (9, 0.2)]
        found = alarm.light_sleep_until_alarms(late, soon) is soon, time.monotonic() - start
    """
    assert run(code, frames=20).found == (True, pytest.approx(0.2, abs=0.02))


def test_a_button_ends_a_deep_sleep_and_the_program_starts_again(boot):
    code = """
        import alarm, board
        alarm.sleep_memory[0] += 1
        woken = alarm.wake_alarm
        found = alarm.sleep_memory[0], woken and woken.pin is board.SW_A
        if not isinstance(woken, alarm.pin.PinAlarm):
            alarm.exit_and_deep_sleep_until_alarms(alarm.pin.PinAlarm(board.SW_A, False, pull=True))
    """
    device = boot(code, board=PICOSYSTEM)
    device.advance(10)
    assert device.modules["__main__"].found == (1, None)
    device.press("A")
    device.advance(3)
    assert device.modules["__main__"].found == (2, True)


def test_the_calendar_runs_on_from_where_it_was_set(run):
    code = """
        import rtc, time
        rtc.RTC().datetime = time.struct_time((2024, 2, 28, 23, 59, 59, 0, -1, -1))
        time.sleep(1)
        found = tuple(time.localtime()), time.time()
    """
    assert run(code, frames=62).found == ((2024, 2, 29, 0, 0, 0, 3, 60, -1), 1_709_164_800)


def test_an_alarm_in_the_past_is_refused(run):
    with pytest.raises(CrashError, match="ValueError: Time is in the past"):
        run("import alarm\nalarm.time.TimeAlarm(monotonic_time=1)")
