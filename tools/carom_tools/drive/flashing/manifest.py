"""The drive's record of what Carom wrote, and of where the owner's files went.

docs/flashing.md gives the format.
"""

import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Self

from carom_tools.drive.flashing.draft import Draft, folders_above, overlap
from carom_tools.drive.flashing.late_writes import digest, is_unfinished
from carom_tools.drive.flashing.steps import partial_name
from carom_tools.drive.folder import BACKUP_FOLDER
from carom_tools.errors import InputError

MANIFEST_FILE = f"{BACKUP_FOLDER}/manifest.json"
# What the board runs during a flash, in place of a program that would meet half-new libraries.
NOTICE = b'print("Flashing. If this message stays, run the same flash command again.")\n'
_VERSION = 1
_SHELF = re.compile(rf"{BACKUP_FOLDER}/[0-9]+/", re.IGNORECASE)
_DAMAGE = (ValueError, TypeError, KeyError, AttributeError, RecursionError)


def home(kept: str) -> str:
    """Where something in the backup folder came from."""
    return kept.split("/", 2)[2]


@dataclass
class Manifest:
    """All paths are POSIX paths from the drive's root. Any may name a change not yet made."""

    # Our files. A file with another digest is the owner's, whoever first wrote it.
    written: dict[str, list[str]] = field(default_factory=dict)
    # Where the owner's files and folders are kept, oldest first.
    kept: list[str] = field(default_factory=list)
    # The folders that we made.
    folders: list[str] = field(default_factory=list)

    @classmethod
    def load(cls, draft: Draft) -> Self:
        """The drive's manifest, or an empty one."""
        if draft.exists(BACKUP_FOLDER) and not draft.is_folder(BACKUP_FOLDER):
            raise InputError(
                f"{draft.drive / BACKUP_FOLDER}: Carom needs this name for a folder; rename it"
            )
        if not draft.exists(MANIFEST_FILE):
            return cls._recover(draft)
        path = draft.drive / MANIFEST_FILE
        try:
            manifest = cls._parse(draft.contents(MANIFEST_FILE) or b"")
        except _DAMAGE as error:
            raise InputError(
                f"{path}: this record is damaged or was edited, so nothing was changed. Undo the "
                f"edit, or move {BACKUP_FOLDER} to your PC and flash again: your files are in "
                "its numbered folders under their old paths, the oldest in the lowest"
            ) from error
        if manifest is None:
            raise InputError(f"{path}: another version of Carom wrote this; upgrade Carom")
        draft.remove_partial(MANIFEST_FILE)
        return manifest

    def to_bytes(self) -> bytes:
        fields = {"version": _VERSION, **asdict(self)}
        return json.dumps(fields | {"checksum": _checksum(fields)}, indent=0).encode()

    def owns(self, draft: Draft, name: str) -> bool:
        """Whether the file `name` is as we wrote it, or as a late write left it."""
        contents = draft.contents(name) if name in self.written else None
        if contents is None:
            return False
        if contents == NOTICE or digest(contents) in self.written[name]:
            return True
        # A flash may have been cut before it moved the owner's file, which may well be empty.
        is_unmoved = any(overlap(name, home(kept)) and not draft.exists(kept) for kept in self.kept)
        return not is_unmoved and is_unfinished(contents, self.written[name])

    def remove_partials(self, draft: Draft) -> None:
        for name in (*self.written, *self.folders):
            draft.remove_partial(name)

    def shelf_folders(self) -> set[str]:
        """The folders made within the backup folder to hold what is kept."""
        return {folder for kept in self.kept for folder in folders_above(kept)[1:]}

    @classmethod
    def _recover(cls, draft: Draft) -> Self:
        """FAT replaces a file in two moves. A cut between them leaves only the partial one."""
        partial = partial_name(MANIFEST_FILE)
        with suppress(*_DAMAGE):
            if manifest := cls._parse(draft.contents(partial) or b""):
                draft.move("return", partial, MANIFEST_FILE, listed=False)
                return manifest
        draft.remove_partial(MANIFEST_FILE)
        return cls()

    @classmethod
    def _parse(cls, data: bytes) -> Self | None:
        """None for a version that we do not know."""
        fields = json.loads(data)
        if fields["version"] != _VERSION:
            return None
        if fields.pop("checksum") != _checksum(fields):
            raise ValueError("wrong checksum")
        manifest = cls(fields["written"], fields["kept"], fields["folders"])
        manifest._check()
        return manifest

    def _check(self) -> None:
        """Files are deleted on this record's word, so it must name only what a flash could."""
        for items in (self.kept, self.folders, *self.written.values()):
            if not (isinstance(items, list) and all(isinstance(item, str) for item in items)):
                raise TypeError("expected a list of strings")
        if not all(map(_SHELF.match, self.kept)) or len(set(self.kept)) < len(self.kept):
            raise ValueError("kept twice, or outside the backup folder")
        for name in (*self.written, *self.folders, *map(home, self.kept)):
            leads_away = {"", ".", ".."} & set(name.split("/")) or set("\\:\0") & set(name)
            if leads_away or overlap(name, BACKUP_FOLDER):
                raise ValueError(name)


def _checksum(fields: object) -> str:
    return digest(json.dumps(fields, sort_keys=True, separators=(",", ":")).encode())
