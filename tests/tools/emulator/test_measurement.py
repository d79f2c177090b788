from carom_tools.emulator import Measurement


def test_the_99th_percentile_leaves_out_the_worst_frame_in_a_hundred():
    run = Measurement(frame_ms={frame: 201.0 - frame for frame in range(1, 201)})
    assert (run.frame_ms_median, run.frame_ms_p99, run.worst_frame) == (100.5, 198, 1)


def test_the_99th_percentile_of_a_short_run_is_its_worst_frame():
    assert Measurement(frame_ms={1: 2.0, 2: 9.0, 3: 4.0}).frame_ms_p99 == 9
