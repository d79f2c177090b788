import struct

from carom_sim.hardware.screen import Screen
from carom_tools.emulator.chip import Chip
from carom_tools.emulator.console import Console

RAM = 0x2000_0000
# cpsid i; wfi; movs r0, #7; wfi
SLEEP_MASKED = struct.pack("<4H", 0xB672, 0xBF30, 0x2007, 0xBF30)


def test_an_interrupt_that_came_while_masked_ends_a_sleep():
    chip = Chip(b"", Screen(240, 240), Console(None), hurry=False)
    chip.memory[: len(SLEEP_MASKED)] = SLEEP_MASKED
    core = chip._mcu.core
    core.pc = RAM
    core.pm = True
    core.enabled_interrupts = core.pending_interrupts = 1
    while chip.seconds < 0.005:
        chip.run_briefly(10)
    assert core.registers[0] == 7
