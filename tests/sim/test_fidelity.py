"""The simulator and real firmware run the same probes, and must give the same outcomes."""

import contextlib
import io

import pytest

from carom_sim.device import Device
from carom_sim.hardware.boards import BOARDS
from carom_tools.drive.contents import write_folder
from carom_tools.emulator import run_on_firmware
from sim import probes


@pytest.fixture(scope="module", params=["simulator", "firmware"])
def outcomes(request, tmp_path_factory):
    if request.param == "firmware":
        firmware = request.getfixturevalue("firmware")
        console = run_on_firmware(firmware, probes.drive(), seconds=60)
    else:
        folder = tmp_path_factory.mktemp("probes") / "drive"
        write_folder(probes.drive(), folder)
        with (
            contextlib.redirect_stdout(io.StringIO()) as output,
            Device(folder, BOARDS["pimoroni_picosystem"]) as device,
        ):
            device.advance(600)
        console = output.getvalue()
    lines = [line.partition(" ") for line in console.splitlines()]
    found = [outcome for word, _, outcome in lines if word == "outcome"]
    return dict(zip(probes.EXPECTED, found, strict=True))


@pytest.mark.parametrize("kind", [*probes.PROBES, "result"])
def test_each_probe_ends_as_on_a_board(outcomes, kind):
    sources = probes.PROBES.get(kind, probes.RESULTS)
    assert {source: outcomes[source] for source in sources} == {
        source: probes.EXPECTED[source] for source in sources
    }
