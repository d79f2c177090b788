"""What the `handheld` fixture gives a test: a way to stage drives and start devices on them."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from carom_sim.hardware.boards import BOARDS, Board
from carom_sim.hardware.breadboard import PICO_ID, wired_pico
from carom_tools.drive.contents import app_files, write_folder
from carom_tools.drive.folder import program_file
from carom_tools.errors import InputError
from carom_tools.playing.kit_device import KitDevice
from carom_tools.playing.sources import find_sources

__tracebackhide__ = True  # pytest leaves this file's frames out of its reports.

_AnyPath = str | os.PathLike[str]


class Handhelds:
    """A relative path starts at the first of `roots` that has it, wherever pytest is run from."""

    def __init__(self, roots: Sequence[Path], new_folder: Callable[[], Path]) -> None:
        self._roots = roots
        self._new_folder = new_folder
        self._devices: list[KitDevice] = []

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
    ) -> KitDevice:
        """A device that has not run yet. docs/testing.md describes the arguments."""
        if isinstance(maps, str | os.PathLike):
            raise TypeError(f"maps must be a list of files, as in maps=[{str(maps)!r}]")
        chosen = _choose_board(board, wiring, screen)
        drive = self._new_folder()
        if folder is not None:
            folder = self._find(Path(folder), program_file)
        paths = [self._find(Path(path)) for path in maps]
        given = _encoded(files or {})
        try:
            staged = app_files(
                folder=folder, game=game, seed=seed, maps=paths, stop_on_error=True, extra=given
            )
        except InputError as error:
            raise InputError(*error.args) from None  # The message says all; Carom's frames do not.
        write_folder(staged, drive)
        sources = find_sources(folder, staged.keys() - given.keys())
        self._devices.append(KitDevice(drive, chosen, seed=seed, nvm=nvm, sources=sources))
        return self._devices[-1]

    def _find(self, file: Path, fits: Callable[[Path], object] = Path.exists) -> Path:
        paths = [root / file for root in self._roots]
        return next(filter(fits, paths), paths[0])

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
