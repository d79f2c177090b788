"""Works out how to undo every flash, in an order that is safe to cut short."""

from itertools import chain, count
from pathlib import Path

from carom_sim.hardware.startup import PROGRAM_NAMES
from carom_tools.drive.flashing.draft import Draft, is_within, overlap
from carom_tools.drive.flashing.manifest import MANIFEST_FILE, Manifest, home
from carom_tools.drive.flashing.plan import in_order
from carom_tools.drive.flashing.steps import Step
from carom_tools.drive.folder import BACKUP_FOLDER

# For what the owner made after a flash, in a place that an older file of theirs returns to.
_LATER_FOLDER = "carom_kept"


def plan_restore(drive: Path) -> list[Step]:
    """The steps that give `drive` back as it was before its first flash."""
    draft = Draft(drive)
    manifest = Manifest.load(draft)
    manifest.remove_partials(draft)
    # code.py goes first, so that the board does not keep starting half a program.
    for name in reversed(in_order(manifest.written)):
        if manifest.owns(draft, name):
            draft.remove(name)
    draft.remove_empty_folders(manifest.folders)
    if any(map(draft.exists, manifest.kept)):
        if manifest.written or manifest.folders:
            # A file that returns may equal one of ours, and a second run must not remove it.
            draft.write(MANIFEST_FILE, Manifest(kept=manifest.kept).to_bytes(), listed=False)
        _return_oldest(draft, manifest)
    draft.remove_empty_folders(manifest.shelf_folders())
    if draft.exists(MANIFEST_FILE):
        draft.remove(MANIFEST_FILE)
    draft.remove_empty_folders([BACKUP_FOLDER])
    return draft.steps


def _return_oldest(draft: Draft, manifest: Manifest) -> None:
    # The later versions leave first, or a second run would take one of them for the oldest.
    oldest: list[str] = []
    for kept in filter(draft.exists, manifest.kept):
        if any(_clash(draft, older, kept) for older in oldest):
            _keep_later(draft, kept, home(kept))
        else:
            oldest.append(kept)
    # The owner's program returns last, so that the board does not start it without its files.
    programs = [k for k in oldest if home(k).lower() in PROGRAM_NAMES and not draft.is_folder(k)]
    for kept in sorted(oldest, key=lambda kept: (kept in programs, kept.count("/"))):
        if obstacle := draft.obstacle(home(kept)):
            _keep_later(draft, obstacle, obstacle)
        draft.move("return", kept, home(kept))


def _clash(draft: Draft, older: str, later: str) -> bool:
    """A folder does not clash with what an earlier flash took out of it."""
    is_its_folder = is_within(home(older), home(later)) and draft.is_folder(later)
    return overlap(home(older), home(later)) and not is_its_folder


def _keep_later(draft: Draft, source: str, name: str) -> None:
    folders = chain([_LATER_FOLDER], (f"{_LATER_FOLDER}_{number}" for number in count(2)))
    places = (f"{folder}/{name}" for folder in folders)
    draft.move("keep", source, next(place for place in places if not draft.obstacle(place)))
