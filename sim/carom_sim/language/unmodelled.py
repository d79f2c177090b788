"""What a program gets for a module that its board has and the simulator does not model."""

from types import ModuleType
from typing import NoReturn

from carom_sim.hardware.boards import Board


def unmodelled_module(board: Board, name: str) -> ModuleType:
    """Programs often import what they never use, so only taking a name from the module fails.

    The error is an ImportError, since libraries catch that when a name is only for annotations.
    """
    error = f"the {board.name} has '{name}', but the simulator does not model it"
    if name.startswith("_"):  # It speeds up a library, which does without it if the import fails.
        raise ImportError(error)

    def refuse(member: str) -> object:
        is_special = member.startswith("__") and member != "__all__"  # `import *` asks for that.
        raise AttributeError(member) if is_special else ImportError(error)

    module = ModuleType(name)
    vars(module)["__getattr__"] = refuse
    return module


class UnmodelledMember:
    """What `import *` gives for a name that is not modelled. Any use of it says so."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, *_: object, **__: object) -> NoReturn:
        raise NotImplementedError(f"the simulator does not model {self._name}")

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("__"):  # A debugger may ask for these.
            raise AttributeError(name)
        self()
