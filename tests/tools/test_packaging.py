import os
import subprocess
import sys
import zipfile
from pathlib import Path

from carom_tools.drive.stripping import strip

ROOT = Path(__file__).parents[2]


def test_a_wheel_built_from_the_sdist_flashes_and_adds_only_our_names(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, cwd=tmp_path, check=True)
    site, drive = tmp_path / "site", tmp_path / "drive"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    names = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert names == {"carom", "carom_arcade", "carom_handheld", "carom_sim", "carom_tools"}

    drive.mkdir()
    flash = [sys.executable, "-m", "carom_tools", "flash", "--drive", drive]
    subprocess.run(flash, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, check=True)
    assert (drive / "code.py").read_bytes() == strip((ROOT / "device/code.py").read_bytes())
