"""A library that the drive has as .mpy files runs from its source on the PC."""

import pytest

from carom_sim.language.crash import CrashError
from carom_tools.drive.contents import write_folder


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install_package(package, files):
        info = f"{package.replace('-', '_')}-1.dist-info"
        about = {f"{info}/METADATA": f"Name: {package}\n", f"{info}/RECORD": ",,\n".join(files)}
        write_folder({n: text.encode() for n, text in (files | about).items()}, tmp_path / "site")
        monkeypatch.syspath_prepend(tmp_path / "site")

    return install_package


@pytest.mark.parametrize("init", ["__init__.mpy", "__init__.py"])
def test_a_compiled_package_gets_all_that_the_pcs_version_of_it_needs(run, install, init):
    install("adafruit-circuitpython-ink", {"adafruit_ink.py": "RED = 4"})
    pen = {
        "adafruit_pen/__init__.py": "WIDTH = 1",
        "adafruit_pen/newer.py": "NIB = 2",
        "adafruit_pen/line.py": "from . import WIDTH, newer\nimport adafruit_ink\n"
        "SUM = WIDTH + newer.NIB + adafruit_ink.RED",
    }
    install("adafruit-circuitpython-pen", pen)
    drive = {f"lib/adafruit_pen/{init}": "", "lib/adafruit_pen/line.mpy": "C"}
    assert run("from adafruit_pen.line import SUM", drive).SUM == 7


def test_source_on_the_drive_wins(run, install):
    install("adafruit-circuitpython-ink", {"adafruit_ink.py": "RED = 4"})
    drive = {"lib/adafruit_ink.mpy": "C", "lib/adafruit_ink.py": "RED = 5"}
    assert run("from adafruit_ink import RED", drive).RED == 5


def test_an_installed_library_that_the_drive_lacks_is_still_missing(run, install):
    install("adafruit-circuitpython-ink", {"adafruit_ink.py": "", "adafruit_nib.py": ""})
    with pytest.raises(CrashError, match="no module named 'adafruit_nib'"):
        run("import adafruit_ink, adafruit_nib", {"lib/adafruit_ink.mpy": "C"})


@pytest.mark.parametrize(
    ("module", "file", "remedy"),
    [
        ("adafruit_big_pen", "adafruit_big_pen", "pip install adafruit-circuitpython-big-pen"),
        ("adafruit_pen", "adafruit_pen/__init__", "pip install adafruit-circuitpython-pen"),
        ("adafruit_pen.line", "adafruit_pen/line", "pip install adafruit-circuitpython-pen"),
        ("simpleio", "simpleio", "pip install adafruit-circuitpython-simpleio"),
        ("psutil", "psutil", "put its .py source beside it"),
    ],
)
def test_a_library_with_no_source_on_the_pc_is_told_what_to_install(run, module, file, remedy):
    with pytest.raises(CrashError, match=f"cannot run /lib/{file}.mpy; .*{remedy}$"):
        run(f"import {module}", {f"lib/{file}.mpy": "C"})
