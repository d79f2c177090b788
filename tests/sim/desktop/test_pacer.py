import pytest

from carom_sim.desktop import pacer


def test_the_pace_is_sixty_despite_late_wakes_and_a_stall_is_given_up(monkeypatch):
    class Time:
        now = 0.0

        def perf_counter(self):
            return self.now

        def sleep(self, seconds):
            self.now += seconds + 0.001

    time = Time()
    monkeypatch.setattr(pacer, "time", time)
    paced = pacer.Pacer()
    for _ in range(120):
        paced.wait()
    assert paced.frames_per_second == pytest.approx(60)
    time.now = 100
    for _ in range(60):
        paced.wait()
    assert time.now == pytest.approx(100.9, abs=0.02)
