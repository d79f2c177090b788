"""The player's own levels, read from the drive one at a time."""

import errno

from carom.pack import Pack, PackError
from carom_arcade import StartError


class PackFile:
    """Gives a `with` block the pack. Damage, whenever it comes to light, raises StartError."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __enter__(self) -> Pack:
        try:
            self._file = open(self._path, "rb")
        except OSError as error:
            raise self._explain(error) from None
        try:
            return Pack(self._file)
        except (OSError, PackError) as error:
            self._file.close()
            raise self._explain(error) from None

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._file.close()
        if isinstance(error, (OSError, PackError)):
            raise self._explain(error) from None

    def _explain(self, error: "OSError | PackError") -> StartError:
        if isinstance(error, PackError):
            return StartError("Bad level pack", f"{self._path}: {error}. Flash it again.")
        cause = "is missing" if error.errno == errno.ENOENT else "cannot be read"
        return StartError("No level pack", f"{self._path} {cause}. Flash it again.")
