"""What a program gets for a module that its board has and the simulator does not model."""

from types import ModuleType

from carom_sim.hardware.boards import Board


def unmodelled_module(board: Board, name: str) -> ModuleType:
    """Programs often import what they never use, so only taking a name from the module fails.

    The error is an ImportError, since libraries catch that when a name is only for annotations.
    """
    error = f"the {board.name} has '{name}', but the simulator does not model it"
    if name.startswith("_"):  # It speeds up a library, which does without it if the import fails.
        raise ImportError(error)

    def refuse(member: str) -> object:
        raise AttributeError(member) if member.startswith("__") else ImportError(error)

    module = ModuleType(name)
    vars(module)["__getattr__"] = refuse
    return module
