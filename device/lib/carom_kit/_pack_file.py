"""A level pack on the drive. It is open only while it is read, to spare the heap."""

from __future__ import annotations

import errno

from carom.pack import Pack, PackError
from carom_kit._scene import StartError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from carom.level import Level

    Result = TypeVar("Result")


class PackFile:
    """Damage raises StartError, whenever it comes to light."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.count = self._read(len)

    def name(self, index: int) -> str:
        return self._read(lambda pack: pack.name(index))

    def level(self, index: int) -> Level:
        return self._read(lambda pack: pack.level(index))

    def _read(self, reader: Callable[[Pack], Result]) -> Result:
        try:
            with open(self._path, "rb") as file:
                return reader(Pack(file))
        except PackError as error:
            raise StartError("Bad level pack", f"{self._path}: {error}. Flash it again.") from None
        except OSError as error:
            cause = "is missing" if error.errno == errno.ENOENT else "cannot be read"
            raise StartError("No level pack", f"{self._path} {cause}. Flash it again.") from None
