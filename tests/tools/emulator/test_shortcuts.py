from hypothesis import given
from hypothesis import strategies as st
from rp2040py import sio
from rp2040py.rp2040 import RP2040

from carom_tools.emulator.shortcuts import QuickDivider

MCU = RP2040()
REGISTERS = range(sio.DIV_UDIVIDEND, sio.DIV_CSR + 4, 4)
WORDS = st.sampled_from([0, 1, 7, 2**31 - 1, 2**31, 2**32 - 1]) | st.integers(0, 2**32 - 1)


@given(st.lists(st.tuples(st.sampled_from(REGISTERS[:-1]), WORDS), min_size=2))
def test_the_quick_divider_agrees_with_the_one_it_replaces(writes):
    def readings(divider):
        for register, value in writes:
            divider.write_uint32(register, value)
            yield [int(divider.read_uint32(r)) % 2**32 for r in (sio.DIV_CSR, *REGISTERS)]

    assert list(readings(QuickDivider(MCU))) == list(readings(sio.RPSIO(MCU)))
