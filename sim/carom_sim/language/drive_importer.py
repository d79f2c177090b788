"""Decides what device code gets when it imports."""

import posixpath
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from carom_sim.hardware.frozen import missing_frozen_error
from carom_sim.hardware.parts import Hardware
from carom_sim.language import tracebacks
from carom_sim.language.board_builtins import board_builtins
from carom_sim.language.code_cache import kept_code
from carom_sim.language.compiler import compile_for_device
from carom_sim.language.firmware_importer import BUILT_IN_MODULES, NOT_MODELLED, FirmwareImporter
from carom_sim.language.fixed_module import FixedModule
from carom_sim.language.importer import Importer
from carom_sim.language.installed import installed_sources, no_source_error
from carom_sim.language.sources import Sources, with_source_names
from carom_sim.language.standard_library import STANDARD_MODULES, standard_module
from carom_sim.language.unmodelled import UnmodelledMember, unmodelled_module

# The importer must tell a missing module from one that failed as it ran. A board has only
# ImportError, so this subclass is given that name.
_NoModule = type("ImportError", (ModuleNotFoundError,), {"__module__": "builtins"})
_NOTHING = compile("", "", "exec")


class DriveImporter(Importer):
    """Looks in the firmware, then on the drive.

    The source of an .mpy file is borrowed from the PC. Whatever else the PC has installed is never
    found: a board would not have it.
    """

    def __init__(self, hardware: Hardware, sources: Sources) -> None:
        self._hardware = hardware
        self._sources = sources
        self._board_names: dict[str, str] = {}  # The `__file__` of each source compiled so far.
        self._borrowed: dict[str, Path] = {}  # By `__file__`, the sources that the PC supplies.
        self._borrowable: set[str] = set()  # Libraries whose every module the PC may supply.
        super().__init__()
        self._drive = hardware.drive
        self._firmware = FirmwareImporter(hardware.drive)
        self._sys = standard_module("sys", self._drive)
        vars(self._sys).update(modules=self.modules, platform=_platform(hardware))

    def run_main(self, file: str) -> None:
        self._run("__main__", file)

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | bool | None = (),
        level: int = 0,
    ) -> ModuleType:
        # The PC's version of a library may need a library that the drive's version did not.
        if isinstance(globals, dict) and globals.get("__file__") in self._borrowed:
            self._borrowable.add(name.partition(".")[0])
        module = super()._import(name, globals, locals, fromlist, level)
        if fromlist == ("*",) and isinstance(globals, dict) and isinstance(module, FixedModule):
            for member in NOT_MODELLED.get(name, "").split():
                globals[member] = UnmodelledMember(f"{name}.{member}")
        return module

    def _base_builtins(self) -> Mapping[str, Any]:
        return board_builtins(self._hardware)

    def _load(self, name: str, parent: ModuleType | None) -> ModuleType:
        board = self._hardware.board
        if name.partition(".")[0] in board.modules and (module := self._built_in(name)):
            return module
        if module := self._from_drive(name, self._folders(parent)):
            return module
        if name in board.frozen:
            raise missing_frozen_error(board, name)
        if name in board.modules:
            return unmodelled_module(board, name)
        raise _NoModule(f"no module named '{name}'", name=name)

    def _built_in(self, name: str) -> ModuleType | None:
        if name == "sys":
            return self._sys
        if name == "builtins":
            return _Builtins(self._builtins)
        if name in STANDARD_MODULES:
            module = standard_module(name, self._drive)
            if name == "traceback":
                vars(module).update(tracebacks.board_functions(self._board_names))
            return module
        return self._firmware.built_in(name) if name in BUILT_IN_MODULES else None

    def _folders(self, parent: ModuleType | None) -> list[str]:
        if parent is None:
            return list(self._sys.path)
        return [vars(parent)["__path__"]] if hasattr(parent, "__path__") else []

    def _from_drive(self, name: str, folders: list[str]) -> ModuleType | None:
        for folder in folders:
            path = posixpath.join(folder, name.rpartition(".")[2])
            is_package = self._drive.host_path(path).is_dir()
            stem = f"{path}/__init__" if is_package else path
            if compiled := self._compiled_instead(stem, is_package=is_package):
                if module := self._from_pc(name, path):
                    return module
                if compiled.stem == posixpath.basename(stem):
                    raise no_source_error(f"{stem}.mpy", name)
            if is_package or self._drive.host_path(f"{stem}.py").is_file():
                return self._run(name, f"{stem}.py", path if is_package else None)
        if name.partition(".")[0] in self._borrowable:
            return self._from_pc(name, "/lib/" + name.replace(".", "/"))
        return None

    def _compiled_instead(self, stem: str, *, is_package: bool) -> Path | None:
        """The .mpy file that shows this module to be compiled, unless the drive has its source."""
        source, compiled = (self._drive.host_path(stem + ending) for ending in (".py", ".mpy"))
        if source.is_file() and (source.stat().st_size or not is_package):
            return None
        if compiled.is_file():
            return compiled
        # A compiled package keeps an empty __init__.py as it is. The PC's version may fill it.
        return min(source.parent.glob("*.mpy"), default=None) if is_package else None

    def _from_pc(self, name: str, path: str) -> ModuleType | None:
        for ending, folder in (("/__init__.py", path), (".py", None)):
            if source := self._installed.get(name.replace(".", "/") + ending):
                self._borrowed[path + ending] = source
                self._borrowable.add(name.partition(".")[0])
                return self._run(name, path + ending, folder)
        return None

    @cached_property
    def _installed(self) -> dict[str, Path]:
        return installed_sources()

    def _compile(self, file: str) -> CodeType | None:
        if found := self._borrowed.get(file):
            source = str(found)
        elif (found := self._drive.host_path(file)).is_file():
            source = str(self._sources.files.get(self._drive.stored_name(found), found))
        else:
            return None
        self._board_names[source] = file
        # Only a library stays at one path from run to run, so only its code is worth keeping.
        is_library = file.lstrip("/").startswith("lib/carom") and source != str(found)
        compiler = kept_code if is_library else compile_for_device
        code = with_source_names(compiler(found.read_bytes(), source), source)
        # coverage.py decides which file some code is from when it first sees that code's file name.
        # It prefers `__file__`, which is the board's path, so let it see the name without one.
        exec(_NOTHING.replace(co_filename=source), {})
        return code


class _Builtins(ModuleType):
    """The `builtins` module. What a program sets on it, every module sees."""

    def __init__(self, names: dict[str, Any]) -> None:
        super().__init__("builtins")
        vars(self).update(names, _names=names)

    def __setattr__(self, name: str, value: object) -> None:
        vars(self)[name] = self._names[name] = value


def _platform(hardware: Hardware) -> str:
    chip = hardware.board.chip
    return chip.name.upper() if chip.is_rp else "MicroChip SAMD51"
