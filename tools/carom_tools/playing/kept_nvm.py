"""A board's nvm, kept on the PC between windowed runs: one file for each board and program."""

import hashlib
import os
import sys
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from carom_sim.hardware.boards import Board
from carom_tools.errors import InputError
from carom_tools.files import write_whole

# Then a CRC-32 of the nvm, low byte first, and the nvm itself.
_HEAD = b"CRMN\x01"
_CHECKSUM_BYTES = 4
_NAME_CHARACTERS = 24


class KeptNvm:
    """Trouble with the file is told on standard error, and never stops play."""

    def __init__(self, board: Board, folder: Path | None) -> None:
        home = platformdirs.user_data_path("carom", appauthor=False)
        self.path = home / "nvm" / board.id / f"{_program_name(folder)}.nvm"
        self._size = board.chip.nvm_bytes
        self._may_write = True
        self._warned = False

    def load(self) -> bytes | None:
        """None if there is nothing to load, which is a blank nvm."""
        try:
            with self.path.open("rb") as file:
                data = file.read(2 * self._size)  # Any that is longer than it should be is damaged.
            nvm = data[len(_HEAD) + _CHECKSUM_BYTES :]
            if data == _wrap(nvm) and len(nvm) == self._size:
                return nvm
            aside = self._set_aside()
            _tell(f"{self.path} is damaged or from a newer Carom; it is kept as {aside.name}")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._may_write = False  # It may hold a good save.
            _tell(f"{self.path}: {error.strerror}; this run's saves will not be kept")
        return None

    def save(self, nvm: bytes) -> None:
        if not self._may_write:
            return
        with suppress(OSError):  # Writing the file reports it.
            self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write_whole(self.path, _wrap(nvm))
        except InputError as error:
            if not self._warned:
                _tell(f"{error}; this run's saves will not be kept")
            self._warned = True

    def _set_aside(self) -> Path:
        names = (self.path.with_suffix(f".unread-{number}") for number in count(1))
        return self.path.rename(next(name for name in names if not name.exists()))


def _program_name(folder: Path | None) -> str:
    if folder is None:
        return "games"
    folder = folder.resolve()
    digest = hashlib.sha256(os.fsencode(os.path.normcase(folder))).hexdigest()
    return f"{folder.name[:_NAME_CHARACTERS]}-{digest[:12]}"


def _wrap(nvm: bytes) -> bytes:
    return _HEAD + zlib.crc32(nvm).to_bytes(_CHECKSUM_BYTES, "little") + nvm


def _tell(message: str) -> None:
    print(f"carom: {message}", file=sys.stderr)
