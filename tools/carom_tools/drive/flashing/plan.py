"""Works out what a flash must change, in an order that is safe to cut short."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count
from pathlib import Path

from carom_sim.hardware.startup import BOOT_NAMES, PROGRAM_NAMES, startup_file
from carom_tools.drive.flashing.draft import Draft, folders_above, is_within, overlap
from carom_tools.drive.flashing.late_writes import digest
from carom_tools.drive.flashing.manifest import MANIFEST_FILE, NOTICE, Manifest, home
from carom_tools.drive.flashing.steps import Step
from carom_tools.drive.folder import BACKUP_FOLDER

_MODULE_ENDINGS = ("", ".py", ".mpy")


def plan_flash(drive: Path, files: Mapping[str, bytes]) -> list[Step]:
    """The steps that make `drive` hold `files` and no others of ours. Planning writes nothing."""
    draft = Draft(drive)
    old = Manifest.load(draft)
    old.remove_partials(draft)
    program = startup_file(files)
    # A board restarts whenever the writes pause, so until the end it is given a notice to run.
    # If there is no program to stand in for, the notice has the name that a board prefers to all.
    notice = program or PROGRAM_NAMES[0]
    ours = {name for name in old.written if old.owns(draft, name)}
    stale = [name for name in reversed(in_order(ours)) if name not in files and name != notice]
    must_stop = draft.program() is not None and bool(stale or {*_changed(draft, files)} - {notice})
    if must_stop and notice in ours:
        draft.write(notice, NOTICE, listed=False)
    _remove_stale(draft, old, stale, files)
    ours.difference_update(stale)
    new = Manifest(
        written={name: [digest(draft.contents(name) or b"")] for name in sorted(ours)},
        kept=list(filter(draft.exists, old.kept)),
        folders=list(filter(draft.is_folder, old.folders)),
    )
    changed = _changed(draft, files)
    places = {place.lower() for name in files for place in (*folders_above(name), name)}
    places.add(BACKUP_FOLDER)
    rivals = {rival for rival in _rivals(files) if rival.lower() not in places}

    # The new manifest goes before all that follows, so that it covers any state in between.
    tidying = len(draft.steps)
    record = draft.write(MANIFEST_FILE, b"", listed=False)
    if must_stop and program and program not in (*ours, *changed):
        # The owner has the same program. No manifest may call it ours until it has been moved.
        _keep_aside(draft, new, (), [program])
        record.data = new.to_bytes()
        record = draft.write(MANIFEST_FILE, b"", listed=False)
        changed.append(program)
    _keep_aside(draft, new, rivals, [name for name in changed if name not in ours])
    if must_stop and not draft.exists(notice) and (program or not _is_kept(new, notice)):
        new.written.setdefault(notice, []).append(digest(NOTICE))
        draft.write(notice, NOTICE, listed=False)
    _return_unneeded(draft, new, {*files, *rivals})
    for name in changed:
        # Until the write is done, the file may still be our previous one.
        new.written.setdefault(name, []).append(digest(files[name]))
    draft.write_all({name: files[name] for name in changed})
    if must_stop and program and program not in changed:
        draft.write(program, files[program], listed=False)
    elif not program and notice in new.written:
        draft.remove(notice, listed=notice in ours)
    made = (step.name for step in draft.steps if step.action == "make folder")
    new.folders += [folder for folder in made if not overlap(folder, BACKUP_FOLDER)]
    record.data = new.to_bytes()
    if not program and notice in new.written:
        # The notice has gone, so an empty file that later takes its name is the owner's.
        del new.written[notice]
        draft.write(MANIFEST_FILE, new.to_bytes(), listed=False)
    return draft.steps if any(step.listed for step in draft.steps) else draft.steps[:tidying]


def _changed(draft: Draft, files: Mapping[str, bytes]) -> list[str]:
    return [name for name in in_order(files) if draft.contents(name) != files[name]]


def in_order(names: Collection[str]) -> list[str]:
    """With boot.py and code.py last, as a board may restart and run them while files change."""
    program, boot = startup_file(names), startup_file(names, BOOT_NAMES)
    return sorted(names, key=lambda name: (name == program, name == boot, name))


def _remove_stale(
    draft: Draft, manifest: Manifest, stale: Collection[str], files: Collection[str]
) -> None:
    """This comes before the new manifest, as it makes room and the old manifest covers it."""
    for name in stale:
        draft.remove(name)
    needed = {folder.lower() for name in files for folder in folders_above(name)}
    draft.remove_empty_folders(name for name in manifest.folders if name.lower() not in needed)
    draft.remove_empty_folders(manifest.shelf_folders())


def _is_kept(manifest: Manifest, name: str) -> bool:
    return any(overlap(name, home(kept)) for kept in manifest.kept)


def _keep_aside(
    draft: Draft, manifest: Manifest, rivals: Collection[str], places: Collection[str]
) -> None:
    """Move the `rivals`, and whatever blocks the `places`, to a new folder of the backup."""
    shelves = (f"{BACKUP_FOLDER}/{number}" for number in count(1))
    shelf = next(shelf for shelf in shelves if not draft.exists(shelf))
    names = {draft.spelling(rival) for rival in rivals if draft.exists(rival)}
    names.update(filter(None, map(draft.obstacle, places)))
    # What is within a folder that moves goes with it.
    for name in sorted(name for name in names if names.isdisjoint(folders_above(name))):
        manifest.kept.append(f"{shelf}/{name}")
        draft.move("keep", name, manifest.kept[-1])


def _return_unneeded(draft: Draft, manifest: Manifest, needed: Collection[str]) -> None:
    """Give back the places that an earlier flash took and this one does not need."""
    for kept in reversed(manifest.kept):
        name = home(kept)
        is_needed = any(overlap(name, other) for other in needed)
        folder_is_kept = any(
            is_within(name, home(other)) and draft.exists(other) for other in manifest.kept
        )
        if not (is_needed or folder_is_kept or draft.obstacle(name)):
            draft.move("return", kept, name)
    draft.remove_empty_folders(manifest.shelf_folders())


def _rivals(files: Collection[str]) -> Iterator[str]:
    """What CircuitPython could take for the program, or for the same module as one of `files`."""
    program = startup_file(files)
    if program:
        yield from PROGRAM_NAMES[: PROGRAM_NAMES.index(program.lower())]
    for name in files:
        if name.endswith((".py", ".mpy")) and name not in (program, *BOOT_NAMES):
            stems = [*folders_above(name), name.rpartition(".")[0]]
            if name.startswith("lib/"):
                stems[0] = stems[1].removeprefix("lib/")  # The root is searched before lib.
            yield from (stem + ending for stem in stems for ending in _MODULE_ENDINGS)
