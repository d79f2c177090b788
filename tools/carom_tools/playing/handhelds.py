"""What the `handheld` fixture gives a test: a way to stage drives and start devices on them."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from carom_sim.device import Device
from carom_sim.hardware.boards import BOARDS, Board
from carom_sim.hardware.breadboard import PICO_ID, wired_pico
from carom_tools.drive.contents import app_files, write_folder

_AnyPath = str | os.PathLike[str]


class Handhelds:
    """Relative paths start at `root`, so that a test passes wherever pytest is run from."""

    def __init__(self, root: Path, new_folder: Callable[[], Path]) -> None:
        self._root = root
        self._new_folder = new_folder
        self._devices: list[Device] = []

    def __call__(
        self,
        folder: _AnyPath | None = None,
        *,
        board: str | Board = "pybadge",
        game: str | None = None,
        maps: Sequence[_AnyPath] = (),
        files: Mapping[str, str | bytes] | None = None,
        seed: int | None = 1,
        nvm: bytearray | None = None,
        wiring: Mapping[str, str] | None = None,
        screen: tuple[int, int] | None = None,
    ) -> Device:
        """A device that has not run yet. docs/testing.md describes the arguments."""
        if isinstance(maps, str | os.PathLike):
            raise TypeError(f"maps must be a list of files, as in maps=[{str(maps)!r}]")
        chosen = _choose_board(board, wiring, screen)
        drive = self._new_folder()
        if folder is not None:
            folder = self._root / folder
        paths = [self._root / path for path in maps]
        staged = app_files(folder=folder, game=game, seed=seed, maps=paths, stop_on_error=True)
        write_folder(staged | _encoded(files or {}), drive)
        self._devices.append(Device(drive, chosen, seed=seed, nvm=nvm))
        return self._devices[-1]

    def close(self) -> None:
        while self._devices:
            self._devices.pop().close()


def _choose_board(
    board: str | Board, wiring: Mapping[str, str] | None, screen: tuple[int, int] | None
) -> Board:
    if board == PICO_ID:
        return wired_pico(wiring or {}) if screen is None else wired_pico(wiring or {}, screen)
    if wiring is not None or screen is not None:
        raise ValueError(f"wiring and screen are only for board={PICO_ID!r}")
    if isinstance(board, Board):
        return board
    if board not in BOARDS:
        raise ValueError(f"there is no board {board!r}; choose {', '.join([*BOARDS, PICO_ID])}")
    return BOARDS[board]


def _encoded(files: Mapping[str, str | bytes]) -> dict[str, bytes]:
    encoded = {}
    for name, data in files.items():
        path = name.lstrip("/")
        if ".." in Path(path).parts or Path(path).anchor:
            raise ValueError(f"{name!r} is not a path on the drive")
        encoded[path] = data.encode() if isinstance(data, str) else data
    return encoded
