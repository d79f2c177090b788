"""Tells someone who plays a board's own drive what the board lacks to run it as the PC does."""

import sys
from collections.abc import Mapping
from pathlib import Path

from carom_tools.drive.adafruit import DISTRIBUTIONS
from carom_tools.drive.folder import BOOT_FILE, tree
from carom_tools.drive.needs import LIBRARIES, Needs, top_module, top_modules
from carom_tools.drive.packages import ENGINE


def warn_of_what_the_board_lacks(folder: Path | None, files: Mapping[str, bytes]) -> None:
    """`files` were built from `folder`. Nothing is said unless that is a board's drive."""
    if folder is None or BOOT_FILE not in files:
        return
    on_board = {path.relative_to(folder).as_posix() for path in tree(folder)}
    added = set(files) - on_board
    # An Adafruit library on the board may name another in a module that the program never uses.
    program = {n: files[n] for n in files.keys() - added if top_module(n) not in DISTRIBUTIONS}
    supplied = Needs(program, top_modules(on_board)).libraries
    lacking = sorted(top_modules(supplied) & set(LIBRARIES))
    lacking += sorted(added & {"art.pic", "levels.pack"})
    if not lacking:
        return
    if lacking == [ENGINE]:
        remedy = f'run: carom flash --engine-only --drive "{folder}"'
    else:
        remedy = "copy your program to a folder on the PC and run: carom flash FOLDER"
    print(
        f"carom: warning: {folder}: the board lacks {', '.join(lacking)}, which Carom supplied "
        f"for this run. To mend that, {remedy}",
        file=sys.stderr,
    )
