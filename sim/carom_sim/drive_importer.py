"""Decides what device code gets when it imports."""

import posixpath
import sys
from importlib import import_module
from types import CodeType, ModuleType, SimpleNamespace

from carom_sim.compiler import DRIVE_PREFIX, WORK_BUILTIN, compile_for_device
from carom_sim.firmware_importer import BUILT_IN_MODULES, FirmwareImporter
from carom_sim.hardware import Hardware
from carom_sim.importer import Importer

# Built into a board too, and with no clock or hardware in them, so CPython's own will do.
_HOST_MODULES = frozenset((
    "__future__", "array", "binascii", "builtins", "collections", "errno", "io", "json", "math",
    "re", "struct", "traceback", "warnings", "zlib",
))  # fmt: skip


class DriveImporter(Importer):
    """Looks in the firmware, then on the drive.

    Whatever else the PC has installed is never found: a board would not have it.
    """

    def __init__(self, hardware: Hardware) -> None:
        super().__init__(open=hardware.drive.open, **{WORK_BUILTIN: hardware.clock.work})
        self._drive = hardware.drive
        self._firmware = FirmwareImporter(hardware.drive)
        self._sys = self._make_sys()

    def run_main(self) -> None:
        self._run("__main__", self._compile("/code.py"))

    def _load(self, name: str, parent: ModuleType | None) -> ModuleType:
        if name == "sys":
            return self._sys
        if name in BUILT_IN_MODULES:
            return self._firmware.built_in(name)
        if name in _HOST_MODULES:
            return import_module(name)
        folders = self._sys.path if parent is None else getattr(parent, "__path__", [])
        module = self._from_drive(name, folders)
        if module is None:
            raise ModuleNotFoundError(
                f"no module named '{name}' on the drive or in the simulator", name=name
            )
        return module

    def _from_drive(self, name: str, folders: list[str]) -> ModuleType | None:
        for folder in folders:
            path = self._drive.absolute(posixpath.join(folder, name.rpartition(".")[2]))
            if self._drive.host_path(path).is_dir():
                return self._run(name, self._compile(f"{path}/__init__.py"), path)
            if code := self._compile(f"{path}.py"):
                return self._run(name, code)
            if self._drive.host_path(f"{path}.mpy").is_file():
                raise ImportError(f"the simulator cannot run {path}.mpy; add its .py source")
        return None

    def _compile(self, path: str) -> CodeType | None:
        file = self._drive.host_path(path)
        return compile_for_device(file.read_bytes(), path) if file.is_file() else None

    def _file_name(self, code: CodeType) -> str:
        return code.co_filename.removeprefix(DRIVE_PREFIX)

    def _make_sys(self) -> ModuleType:
        module = ModuleType("sys")
        shared = ("byteorder", "exc_info", "exit", "stderr", "stdin", "stdout")
        vars(module).update(
            {item: getattr(sys, item) for item in shared},
            argv=[],
            implementation=SimpleNamespace(name="circuitpython", version=(10, 2, 1, "")),
            maxsize=2**31 - 1,
            modules=self.modules,
            path=["", "/", "/lib"],
        )
        return module
