"""Follows a program's imports, to find the libraries that Carom must add to its drive."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache

from carom_handheld.profiles import OWN_BOARD_FILE
from carom_sim.hardware.startup import BOOT_NAMES, startup_file
from carom_tools.drive import adafruit
from carom_tools.drive.folder import PYTEST_FILES
from carom_tools.drive.imports import find_imports, mentions
from carom_tools.drive.packages import HANDHELD, KIT, PACKAGES, package_files
from carom_tools.drive.stripping import strip

LIBRARIES = (*PACKAGES, *adafruit.DISTRIBUTIONS)
MODULE_ENDINGS = (".py", ".mpy")
# A program that computes the name of a module may have read the name from one of these.
_TEXT_ENDINGS = (".py", ".txt", ".json", ".toml")


def top_module(name: str) -> str:
    """The top-level module or package that a file on the drive belongs to."""
    return name.removeprefix("lib/").partition("/")[0].partition(".")[0]


def top_modules(files: Collection[str], endings: tuple[str, ...] = MODULE_ENDINGS) -> set[str]:
    return {top_module(name) for name in files if name.endswith(endings)}


class Needs:
    """What the program in `files` needs. It has its own copy of each library that is in `own`."""

    def __init__(self, files: Mapping[str, bytes], own: Collection[str]) -> None:
        self.libraries: dict[str, bytes] = {}  # The files that Carom must add.
        self.modules: set[str] = set()  # All that may be imported, by the libraries too.
        self.program: set[str] = set()  # The user's modules that may run.
        self.is_kit_game = False
        self._files, self._own = files, own
        self._packages = cache(package_files)
        self._unread: list[str] = []
        # These files only count once something imports them. All the others may be run.
        self._waiting: dict[str, list[str]] = defaultdict(list)
        started = startup_file(files), startup_file(files, BOOT_NAMES)
        for name in files:
            if name.endswith(MODULE_ENDINGS) or name in started:
                (self._waiting[top_module(name)] if _waits(name) else self._unread).append(name)
        while self._unread:
            self._read(self._unread.pop())

    def _read(self, name: str) -> None:
        names, has_computed = find_imports(self._files[name])
        if top_module(name) not in LIBRARIES:
            self.program.add(name)
            if has_computed:
                names |= self._guesses(name)
            self.is_kit_game |= KIT in names
        self._import(names)

    def _guesses(self, importer: str) -> set[str]:
        """What a computed import may mean: anything in lib/, or any word in the program."""
        names = top_modules([name for name in self._files if name.startswith("lib/")])
        names -= set(LIBRARIES)
        for name, data in self._files.items():
            if name == importer or (name.endswith(_TEXT_ENDINGS) and not _waits(name)):
                names |= mentions(strip(data) if name.endswith(".py") else data)
        return names

    def _import(self, modules: Collection[str]) -> None:
        new = sorted(set(modules) - self.modules)
        self.modules.update(new)
        for module in new:
            self._unread += self._waiting.pop(module, [])
            if module == HANDHELD:
                self._import([top_module(OWN_BOARD_FILE)])
            files = self._library_files(module)
            self.libraries |= files
            for name, data in files.items():
                if name.endswith(".py"):
                    self._import(find_imports(data).names)

    def _library_files(self, module: str) -> Mapping[str, bytes]:
        library = module.partition(".")[0]
        if library in self._own:
            return {}
        if library in adafruit.DISTRIBUTIONS:
            return adafruit.module_files(module)
        return self._packages()[module] if module in PACKAGES else {}


def _waits(name: str) -> bool:
    is_library = name.startswith("lib/") or top_module(name) in LIBRARIES
    return is_library or name == OWN_BOARD_FILE or bool(PYTEST_FILES.fullmatch(name))
