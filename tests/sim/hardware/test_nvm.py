import pytest

from carom_sim.language.crash import CrashError

NVM = "from microcontroller import nvm\n"


def test_nvm_starts_blank_and_carries_over_to_the_next_device(boot, run):
    first = boot(NVM + "blank = nvm[:3]\nnvm[1:3] = b'hi'\nnvm[-1] = 7")
    first.advance()
    assert first.modules["__main__"].blank == b"\xff\xff\xff"
    assert run(NVM + "kept = nvm[:4], nvm[8191]", nvm=first.nvm).kept == (b"\xffhi\xff", 7)


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("nvm[0:2] = b'abc'", ValueError),
        ("nvm[8191:8193] = b'ab'", ValueError),
        ("nvm[0:2] = [1, 2]", NotImplementedError),
        ("nvm[0:2] = 'ab'", NotImplementedError),
        ("import array; nvm[0:2] = array.array('h', [1])", ValueError),
        ("nvm[::2]", NotImplementedError),
        ("nvm[0] = 256", ValueError),
        ("nvm[8192]", IndexError),
        ("memoryview(nvm)", TypeError),
    ],
)
def test_refusals_are_the_boards_and_write_nothing(boot, code, kind):
    device = boot(NVM + code)
    with pytest.raises(CrashError) as crash:
        device.advance()
    assert type(crash.value.error) is kind
    assert set(device.nvm) == {0xFF}


@pytest.mark.parametrize(
    ("board", "size", "start", "left", "erases"),
    [
        ("pimoroni_picosystem", 4096, 4, b"old!NE", 0),
        ("pimoroni_picosystem", 4096, 1, b"oN", 1),
        ("pybadge", 8192, 4, b"ol", 1),
    ],
)
def test_a_power_cut_tears_a_write_as_the_chip_would(boot, board, size, start, left, erases):
    nvm = bytearray(b"old!".ljust(size, b"\xff"))
    code = f"try:\n    nvm[{start}:{start + 3}] = b'NEW'\nfinally:\n    nvm[9] = 0"
    device = boot(NVM + code, board=board, nvm=nvm)
    device.cut_power_in_nvm_write(2)
    device.advance(2)
    assert nvm == left.ljust(size, b"\xff")
    assert (device.finished, device.nvm_writes, device.nvm_erases) == (True, 1, erases)


def test_nvm_of_another_size_is_refused(boot):
    with pytest.raises(ValueError, match="must be 8192 bytes on this board, not 4096"):
        boot("", nvm=bytearray(4096))
