"""Runs Carom from a checkout with nothing but Python, setting up .venv when it must.

python3 tools/run.py play      or any other `carom` command, with its arguments
python3 tools/run.py test      the tests, on all cores; further arguments go to pytest
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

_OLDEST_PYTHON = (3, 11)
_ROOT = Path(__file__).resolve().parent.parent
_VENV = _ROOT / ".venv"
_STAMP = _VENV / "carom-installed.txt"
_VM = _ROOT / "tests/vm"
_VM_LOCK = _VM / "package-lock.json"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main(arguments: "list[str]") -> int:
    """Run `carom` or the tests, and return the exit code."""
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit("Carom needs Python 3.11 or later, and this is " + sys.version.split()[0])
    try:
        if arguments[:1] == ["test"]:
            _set_up(for_tests=True)
            _set_up_vm()
            # Tests that run in parallel cannot print, which is what -s asks for.
            cores = [] if "-s" in arguments else ["--numprocesses", "logical"]
            return _python("-m", "pytest", *cores, *arguments[1:], folder=_ROOT)
        _set_up(for_tests=False)
        return _python("-m", "carom_tools", *arguments)
    except KeyboardInterrupt:
        return 130


def _set_up(*, for_tests: bool) -> None:
    """Install Carom, unless that was done since the checkout moved or its needs changed."""
    needs = os.fsencode(_ROOT) + (_ROOT / "pyproject.toml").read_bytes()
    target = ".[dev]" if for_tests else "."
    version = hashlib.sha256(needs).hexdigest()
    # What the tests need includes what playing needs.
    enough = (f"{version} {target}", f"{version} .[dev]")
    if _PYTHON.exists() and _STAMP.exists() and _STAMP.read_text() in enough:
        return
    print(f"Setting up {_VENV}. This needs the network, once.", file=sys.stderr)
    if not _PYTHON.exists() or _python("-c", "import pip", quiet=True):
        _create_venv()
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if _python(*pip, "--editable", target, folder=_ROOT):
        sys.exit("Could not install what Carom needs; pip's message is above.")
    _STAMP.write_text(enough[0])


def _set_up_vm() -> None:
    """Install 32-bit MicroPython. Without Node.js, the tests that need it skip and say why."""
    npm = shutil.which("npm")
    stamp = _VM / "node_modules/.package-lock.json"
    if not npm or (stamp.exists() and stamp.stat().st_mtime > _VM_LOCK.stat().st_mtime):
        return
    if subprocess.call([npm, "ci", "--no-audit", "--no-fund", "--loglevel=error"], cwd=_VM):
        sys.exit("Could not install MicroPython for the tests; npm's message is above.")


def _create_venv() -> None:
    try:
        venv.create(_VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not create {_VENV}: {error}\nDebian and Ubuntu need python3-venv.")


def _python(*arguments: str, folder: "Path | None" = None, quiet: bool = False) -> int:
    # -P keeps the current folder off the import path, where a code.py would hide Python's own.
    command = [str(_PYTHON), "-P", *arguments]
    return subprocess.call(command, cwd=folder, stderr=subprocess.DEVNULL if quiet else None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
