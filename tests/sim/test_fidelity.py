"""The simulator and real firmware run the same probes, and must give the same outcomes."""

import contextlib
import io

import pytest

from carom_sim.device import Device
from carom_sim.hardware.boards import BOARDS
from carom_tools.drive.contents import write_folder
from carom_tools.emulator import run_on_firmware
from sim import language_probes, probes


@pytest.fixture(scope="module", params=["simulator", "firmware"])
def machine(request):
    """The firmware's file, or None for the simulator."""
    return request.getfixturevalue("firmware") if request.param == "firmware" else None


@pytest.fixture(scope="module")
def outcomes(machine, tmp_path_factory):
    return run_probes(probes.EXPECTED, machine, tmp_path_factory.mktemp("probes"))


def run_probes(sources, firmware, folder):
    if firmware:
        console = run_on_firmware(firmware, probes.drive(sources), seconds=60)
    else:
        write_folder(probes.drive(sources), folder)
        with (
            contextlib.redirect_stdout(io.StringIO()) as output,
            Device(folder, BOARDS["pimoroni_picosystem"]) as device,
        ):
            device.advance(600)
        console = output.getvalue()
    lines = [line.partition(" ") for line in console.splitlines()]
    found = [outcome for word, _, outcome in lines if word == "outcome"]
    return dict(zip(sources, found, strict=True))


@pytest.mark.parametrize("kind", [*probes.PROBES, "result"])
def test_each_probe_ends_as_on_a_board(outcomes, kind):
    sources = probes.PROBES.get(kind, probes.RESULTS)
    assert {source: outcomes[source] for source in sources} == {
        source: probes.EXPECTED[source] for source in sources
    }


def test_the_language_is_as_lenient_and_as_strict_as_a_boards(machine, tmp_path):
    assert run_probes(language_probes.EXPECTED, machine, tmp_path) == language_probes.EXPECTED
