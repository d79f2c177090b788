"""Python's import statement, over a module table that is not sys.modules."""

import builtins
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib.util import resolve_name
from types import CodeType, ModuleType
from typing import Any


class Importer(ABC):
    """Gives the modules that it runs its own `__import__`, so it handles their imports too."""

    def __init__(self, **own_builtins: object) -> None:
        self.modules: dict[str, ModuleType] = {}
        self._builtins = {**self._base_builtins(), **own_builtins, "__import__": self._import}

    def module(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        parent_name, _, child_name = name.rpartition(".")
        parent = self.module(parent_name) if parent_name else None
        if name not in self.modules:  # The parent may just have imported it.
            self.modules[name] = self._load(name, parent)
            if parent is not None:
                setattr(parent, child_name, self.modules[name])
        return self.modules[name]

    def _base_builtins(self) -> Mapping[str, Any]:
        return vars(builtins)

    @abstractmethod
    def _load(self, name: str, parent: ModuleType | None) -> ModuleType:
        """Make the module, or raise ModuleNotFoundError."""

    @abstractmethod
    def _compile(self, file: str) -> CodeType | None:
        """The file's code, or None if there is no such file."""

    def _run(self, name: str, file: str, folder: str | None = None) -> ModuleType:
        """Make a module by running its file. A package has a folder, and its file may be absent."""
        code = self._compile(file)
        module = ModuleType(name)
        vars(module)["__builtins__"] = self._builtins
        module.__package__ = name.rpartition(".")[0] if folder is None else name
        if folder is not None:
            vars(module)["__path__"] = folder  # A string on a board, and a list in CPython.
        self.modules[name] = module
        try:
            if code is not None:
                module.__file__ = file
                exec(code, vars(module))
        except BaseException:
            self.modules.pop(name, None)
            raise
        return module

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | bool | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            name = resolve_name("." * level + name, (globals or {}).get("__package__"))
        module = self.module(name)
        if not fromlist:
            return self.module(name.partition(".")[0])
        for item in () if fromlist is True else fromlist:  # A board accepts True for this.
            if item != "*" and not hasattr(module, item):
                self._import_child(module, item)
        return module

    def _import_child(self, package: ModuleType, item: str) -> None:
        # CPython would look for a missing one in the host's sys.modules, so fail here instead.
        name = f"{package.__name__}.{item}"
        if hasattr(package, "__path__"):
            try:
                setattr(package, item, self.module(name))
                return
            except ModuleNotFoundError as error:
                if error.name != name:
                    raise
        raise ImportError(f"can't import name {item}", name=package.__name__)
