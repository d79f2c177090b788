import pytest

from carom_sim.language.crash import CrashError

MOUNT = """
import board, os, sdcardio, storage
storage.mount(storage.VfsFat(sdcardio.SDCard(board.SPI(), board.SD_CS)), "/sd")
"""


def test_the_sd_folder_is_a_card_that_can_be_written(run):
    code = MOUNT + "open('/sd/b', 'w').close()\nfound = os.listdir('/sd')"
    assert run(code, {"sd/a": ""}, board="pygamer").found == ["a", "b"]
    with pytest.raises(CrashError, match="Read-only"):
        run(MOUNT + "open('/sd/../b', 'w')", {"sd/a": ""}, board="pygamer")


def test_the_slot_is_empty_on_a_new_drive(run):
    with pytest.raises(CrashError, match="OSError: no SD card"):
        run(MOUNT, {"sd/placeholder.txt": ""}, board="pygamer")


def test_files_take_up_the_drives_space(run):
    def size_and_free(files):
        found = run("import os\nfound = os.statvfs('/')", files).found
        return found[0] * found[2], found[0] * found[3]

    size, free = size_and_free({})
    assert size == 2 * 1024 * 1024
    assert size_and_free({"big.dat": "x" * 10_240}) == (size, free - 10_240)
