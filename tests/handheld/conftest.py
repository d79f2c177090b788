import dataclasses
import textwrap

import pytest

from carom_sim.boards import BOARDS
from carom_sim.device import Device
from carom_tools.app import app_files, write_folder


@pytest.fixture
def run(tmp_path):
    """Starts a code.py beside Carom's libraries on a simulated board."""
    devices = []

    def start(code, board="pybadge", **changes):
        folder = tmp_path / str(len(devices))
        write_folder(app_files() | {"code.py": textwrap.dedent(code).encode()}, folder)
        devices.append(Device(folder, dataclasses.replace(BOARDS[board], **changes)))
        return devices[-1]

    yield start
    for device in devices:
        device.close()
