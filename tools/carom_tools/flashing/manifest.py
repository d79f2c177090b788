"""The drive's record of what Carom wrote, and of where the owner's files went.

docs/flashing.md gives the format.
"""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from carom_tools.errors import InputError

BACKUP_FOLDER = "carom_backup"
MANIFEST_FILE = f"{BACKUP_FOLDER}/manifest.json"
_VERSION = 1


def digest(data: bytes) -> str:
    """How the manifest knows a file's contents."""
    return hashlib.sha256(data).hexdigest()


@dataclass
class Manifest:
    """All paths are POSIX paths from the drive's root."""

    # Our files. A file with another digest is the owner's, whoever first wrote it.
    written: dict[str, list[str]] = field(default_factory=dict)
    # For each path that we ever touched: where what stood there before is kept, if anything did.
    originals: dict[str, str | None] = field(default_factory=dict)
    # The folders that we made.
    folders: list[str] = field(default_factory=list)

    @classmethod
    def load(cls, drive: Path) -> Self:
        """The drive's manifest, or an empty one."""
        path = drive / MANIFEST_FILE
        if not path.exists():
            return cls()
        try:
            fields = json.loads(path.read_bytes())
            if fields.pop("version") != _VERSION:
                raise InputError(f"{path}: another version of Carom wrote this; upgrade Carom")
            manifest = cls(**fields)
            manifest._check()
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            raise InputError(
                f"{path}: this record is damaged; delete it and flash again "
                f"(your files in {BACKUP_FOLDER} will stay)"
            ) from error
        return manifest

    def to_bytes(self) -> bytes:
        return json.dumps({"version": _VERSION, **asdict(self)}, indent=1, sort_keys=True).encode()

    def _check(self) -> None:
        """Files are deleted on this record's word, so it must not point outside the drive."""
        if not all(isinstance(items, list) for items in (self.folders, *self.written.values())):
            raise TypeError("expected a list")
        kept = filter(None, self.originals.values())
        for name in (*self.written, *self.originals, *kept, *self.folders):
            if {"", ".", ".."} & set(name.split("/")) or set("\\:\0") & set(name):
                raise ValueError(name)
