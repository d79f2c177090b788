import pytest

from carom_sim.hardware.pio import Program


def test_delays_count_toward_the_pulse_and_the_period():
    set_high_and_wait_3, set_low_and_wait_11 = 0xE301, 0xEB00
    assert Program([set_high_and_wait_3, set_low_and_wait_11]).settle([]) == (4, 16)


def test_a_counted_loop_takes_one_pass_more_than_its_count():
    # pull noblock; mov x, osr; mov y, x; set pins, 1; jmp y-- 4; set pins, 0
    program = Program([0x8080, 0xA027, 0xA041, 0xE001, 0x0084, 0xE000])
    assert program.settle([7, 100]) == (102, 106)
    assert program.settle([]) == (102, 106)


def test_an_instruction_that_is_not_modelled_says_so():
    with pytest.raises(NotImplementedError, match="0x2020"):
        Program([0x2020]).settle([])
