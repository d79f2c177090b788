from carom_tools.emulator import Measurement


def test_the_99th_percentile_leaves_out_the_worst_frame_in_a_hundred():
    run = Measurement(frame_ms={frame: 201.0 - frame for frame in range(1, 201)})
    assert (run.frame_ms_median, run.frame_ms_p99, run.worst_frame) == (100.5, 198, 1)


def test_the_99th_percentile_of_a_short_run_is_its_worst_frame():
    assert Measurement(frame_ms={1: 2.0, 2: 9.0, 3: 4.0}).frame_ms_p99 == 9


def test_the_report_names_the_late_frames_and_those_that_allocated():
    heap = {0: 100, 1: 100, 2: 132, 3: 132}
    run = Measurement(frame_ms=dict.fromkeys(range(1, 11), 17.0) | {4: 16.0}, frame_heap_bytes=heap)
    assert "frames over 16.7 ms: 9 (1, 2, 3, 5, 6, 7, 8, 9, ...)" in str(run)
    assert "frames that allocated: 1 (2)" in str(run)
    assert "over 16.7 ms: none" in str(Measurement(frame_ms={1: 2.0}))
