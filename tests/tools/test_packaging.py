import os
import subprocess
import sys
import zipfile
from pathlib import Path

from carom_tools.drive.folder import read_tree
from carom_tools.drive.packages import PACKAGES
from carom_tools.drive.stripping import strip

ROOT = Path(__file__).parents[2]


def test_a_wheel_built_from_the_sdist_flashes_and_adds_only_our_names(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, cwd=tmp_path, check=True)
    site, drive = tmp_path / "site", tmp_path / "drive"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    names = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert names == {*PACKAGES, "carom_sim", "carom_tools"}
    assert [name for name in names if not (site / name / "py.typed").is_file()] == []

    def carom(*arguments):
        command = [sys.executable, "-m", "carom_tools", *arguments]
        subprocess.run(
            command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, check=True
        )

    drive.mkdir()
    carom("flash", "--drive", drive)
    assert (drive / "code.py").read_bytes() == strip((ROOT / "device/code.py").read_bytes())
    carom("init", "game")
    assert (
        read_tree(tmp_path / "game").keys() == read_tree(ROOT / "tools/carom_tools/starter").keys()
    )
    assert "Requires-Dist: pytest>=8\n" in next(site.glob("*.dist-info/METADATA")).read_text()
