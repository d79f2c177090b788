"""Saves on the simulator's model of each chip's flash, without the cost of a device a cut."""

import zlib
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from carom_handheld.save_format import BLANK, DAMAGED, NEWER, SAVED
from carom_handheld.save_reader import open_saves
from carom_handheld.saves import Saves
from carom_sim.hardware.boards import BOARDS
from carom_sim.hardware.chips import RP2040, RP2350, SAMD51
from carom_sim.hardware.clock import PowerOff
from carom_sim.hardware.flash import Flash

CHIPS = pytest.mark.parametrize("chip", [SAMD51, RP2040, RP2350], ids=lambda chip: chip.name)
OLD = {"sound": b"\x03\x00", "cannon": bytes(range(72)), "marble": b"\xff" * 200}
CHANGES = {"sound": b"\x05\x01", "cannon": b"", "tanks": b"Crm\x01\xff\xff\xff"}
NEW = {name: value for name, value in (OLD | CHANGES).items() if value}


class Nvm:
    def __init__(self, chip, data=None):
        clock = SimpleNamespace(stopped=False, stop=lambda: None)
        data = None if data is None else bytearray(data.ljust(chip.nvm_bytes, b"\xff"))
        self.flash = Flash(chip, clock, data)
        self.chip = chip

    def __len__(self):
        return len(self.flash.data)

    def __getitem__(self, where):
        return self.flash.data[where]

    def __setitem__(self, where, values):
        assert len(self[where]) == len(values)
        self.flash.write(where.start, values)

    def boot(self):
        return open_saves(self, self.chip.is_rp)


def values(saves):
    return {name: saves.get(name) for name in [*OLD, *CHANGES] if saves.get(name)}


def record(body, previous=b"", version=1):
    data = b"Crm" + bytes([version]) + len(body).to_bytes(2, "little") + body
    return data + zlib.crc32(previous + data).to_bytes(4, "little")


def with_old_save(chip, full=False):
    nvm = Nvm(chip)
    saves = nvm.boot()
    saves.put(OLD | {"sound": b"older"})
    saves.put(OLD)
    # The RP chips' log is filled until it has no room for the change.
    while full and chip.is_rp and len(nvm[:].rstrip(b"\xff")) < len(nvm) - 40:
        saves.put({"filler": b"" if saves.get("filler") else b"x"})
    return nvm


def cuts(nvm, action):
    """A copy of `nvm` for each count of bytes after which the power can fail in `action`."""
    whole = Nvm(nvm.chip, nvm[:])
    action(whole.boot())
    for cut in count():
        torn = Nvm(nvm.chip, nvm[:])
        torn.flash.cut_after_bytes = cut
        with suppress(PowerOff):
            action(torn.boot())
        assert torn.flash.writes == 1
        torn.flash.cut_after_bytes = None
        finished = torn[:] == whole[:]
        yield torn
        if finished:
            return


@CHIPS
@pytest.mark.parametrize("full", [False, True])
def test_a_cut_at_every_byte_gives_the_old_the_new_or_a_known_clean_start(chip, full):
    outcomes = set()
    for torn in cuts(with_old_save(chip, full), lambda saves: saves.put(CHANGES)):
        assert torn.flash.erases == (full or not chip.is_rp)
        saves = torn.boot()
        assert values(saves) in ([OLD, NEW] if saves.state == SAVED else [{}])
        outcomes.add("new" if values(saves) == NEW else "old" if values(saves) else saves.state)
    assert outcomes == ({"old", "new"} if chip.is_rp and not full else {BLANK, DAMAGED, "new"})


def test_after_two_cuts_at_any_bytes_an_rp_chip_still_appends():
    for once in cuts(with_old_save(RP2040), lambda saves: saves.put(CHANGES)):
        before = values(once.boot())
        for twice in cuts(once, lambda saves: saves.put({"sound": b"2"})):
            assert values(twice.boot()) in (before, before | {"sound": b"2"})
            twice.boot().put({"sound": b"3"})
            assert values(twice.boot()) == before | {"sound": b"3"}
            assert twice.flash.erases == 0


def test_the_next_record_cannot_complete_a_torn_one():
    first = record(b"\x01a\x01\x001")
    seconds = (record(b"\x01a\x02\x00" + n.to_bytes(2), first[-4:]) for n in count())
    nvm = Nvm(RP2040, first + next(second for second in seconds if second.endswith(b"C"))[:-1])
    nvm.boot().put({"b": b"2"})
    assert (nvm.boot().get("a"), nvm.boot().get("b")) == (b"1", b"2")


@CHIPS
def test_a_cut_in_an_erase_brings_nothing_back(chip):
    for torn in cuts(with_old_save(chip), Saves.erase):
        assert values(torn.boot()) == {}


def test_a_flipped_bit_gives_only_what_was_once_saved():
    nvm = with_old_save(RP2040)
    nvm.boot().put(CHANGES)
    for at in range(len(nvm[:].rstrip(b"\xff"))):
        data = nvm[:]
        data[at] ^= 1 << at % 8
        saves = Nvm(RP2040, data).boot()
        assert values(saves) in (
            [{}] if saves.state == DAMAGED else [OLD | {"sound": b"older"}, OLD]
        )


def test_the_bytes_are_as_documented():
    nvm = Nvm(RP2040)
    saves = nvm.boot()
    saves.put({"sound": b"\x03\x00", "a": b"1"})
    saves.put({"sound": b"\x03\x00", "a": b""})
    first = record(b"\x01a\x01\x001\x05sound\x02\x00\x03\x00")
    assert nvm[:] == (first + record(b"\x01a\x00\x00", first[-4:])).ljust(4096, b"\xff")


@CHIPS
def test_nothing_is_written_unless_it_changed(chip):
    nvm = with_old_save(chip)
    writes = nvm.flash.writes
    nvm.boot().put(OLD | {"absent": b""})
    assert nvm.flash.writes == writes


@CHIPS
def test_a_long_life_of_saves_keeps_every_name_and_erases_seldom_on_rp(chip):
    nvm = with_old_save(chip)
    saves = nvm.boot()
    for number in range(200):
        saves.put({"tanks": bytes([number]) * 100})
        assert values(nvm.boot()) == OLD | {"tanks": bytes([number]) * 100}
    assert nvm.flash.erases == (6 if chip.is_rp else 202)


@CHIPS
@pytest.mark.parametrize("fill", [b"\xff", b"\0"])
def test_blank_nvm_takes_a_save(chip, fill):
    nvm = Nvm(chip, fill * chip.nvm_bytes)
    assert nvm.boot().state == BLANK
    nvm.boot().put(OLD)
    assert values(nvm.boot()) == OLD


@given(st.sampled_from([b"", b"Crm", b"Crm\x01", b"\xff" * 4000]), st.binary(max_size=90))
def test_foreign_data_is_not_read_and_is_kept_until_erased(start, rest):
    nvm = Nvm(RP2040, start + rest + b"!")
    saves = nvm.boot()
    assert (saves.state, values(saves)) == (DAMAGED, {})
    saves.put(OLD)
    assert (nvm.flash.writes, values(saves)) == (0, OLD)
    saves.erase()
    saves.put(NEW)
    assert values(nvm.boot()) == NEW


@pytest.mark.parametrize(
    ("version", "body", "state"), [(2, b"?", NEWER), (1, b"\x05sound\x09\x00", DAMAGED)]
)
@pytest.mark.parametrize("before", [b"", record(b"\x05sound\x01\x001")])
def test_a_whole_record_that_makes_no_sense_is_not_guessed_at(before, version, body, state):
    nvm = Nvm(RP2040, before + record(body, before[-4:], version))
    saves = nvm.boot()
    assert (saves.state, values(saves)) == (state, {})
    saves.put(OLD)
    assert nvm.flash.writes == 0


def test_a_save_too_large_is_refused_and_the_old_one_stays(capsys):
    nvm = with_old_save(RP2040)
    saves = nvm.boot()
    assert not saves.put({"tanks": bytes(4000)})
    assert "and nvm has 4096" in capsys.readouterr().out
    assert values(nvm.boot()) == OLD
    assert saves.put({"sound": b"1"})
    assert values(nvm.boot()) == OLD | {"sound": b"1"}


def test_a_failed_write_is_told_and_the_next_makes_it_good(monkeypatch, capsys):
    def refuse(*_):
        raise RuntimeError("Unable to write to nvm.")

    nvm = with_old_save(RP2040)
    saves = nvm.boot()
    with monkeypatch.context() as patch:
        patch.setattr(nvm.flash, "write", refuse)
        assert not saves.put(CHANGES)
    assert "Not saved: Unable" in capsys.readouterr().out
    saves.put({"sound": b"1"})
    assert values(nvm.boot()) == NEW | {"sound": b"1"}


def test_a_board_with_no_nvm_remembers_until_the_power_goes():
    saves = open_saves(None, False)
    saves.put(OLD)
    assert values(saves) == OLD
    saves.erase()
    assert values(saves) == {}


@pytest.mark.parametrize("board", BOARDS)
def test_each_board_saves_in_the_way_that_suits_its_chip(opened, board):
    device, handheld = opened(board)
    handheld.saves.put(OLD)
    handheld.saves.put(CHANGES)
    assert device.nvm_erases == (0 if device.board.chip.is_rp else 2)
    assert device.nvm.count(b"sound") == (2 if device.board.chip.is_rp else 1)
    assert values(opened(board, nvm=device.nvm)[1].saves) == NEW
