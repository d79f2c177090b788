"""The Stage library, which some boards have frozen into their firmware and Carom does not ship."""

from carom_sim.hardware.boards import Board

_HOME = "https://github.com/python-ugame/circuitpython-stage"
# The library has a ugame.py for each board, in a folder that is usually named for it.
_FOLDERS = {"pimoroni_picosystem": "picosystem", "pajenicko_picopad": "picosystem"}


def missing_frozen_error(board: Board, name: str) -> ImportError:
    folder = _FOLDERS.get(board.board_id, board.board_id)
    files = "pew.py" if name == "pew" else "stage.py"
    return ImportError(
        f"the {board.name} has '{name}' built in, but the simulator needs its source: "
        f"copy {files} and {folder}/ugame.py from {_HOME} into the lib folder"
    )
