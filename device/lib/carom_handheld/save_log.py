"""Writing to the log of records in nvm."""

from __future__ import annotations

from carom_handheld.save_format import (
    CRC_BYTES,
    DAMAGED,
    ERASED,
    NEWER,
    SAVED,
    merge,
    record_of,
    size_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_handheld.saves import Saves


def put(saves: Saves, keys: list[bytes]) -> str:
    """Write the unsaved values, or at least those of `keys`. Returns what went wrong, if any."""
    # Older values that could not be written get another try, but must not keep these out.
    if len(saves._unsaved) > len(keys) and not _save(saves, list(saves._unsaved)):
        return ""
    return _save(saves, keys)


def erase(saves: Saves) -> bool:
    is_empty = not saves._values and saves.state not in (DAMAGED, NEWER)
    saves._values = {}
    saves._unsaved = {}
    return is_empty or not _write(saves, 0, record_of({}, b""))


def _save(saves: Saves, keys: list[bytes]) -> str:
    """Write some of the unsaved values. Returns what went wrong, or nothing."""
    unsaved = saves._unsaved
    changes = {key: unsaved[key] for key in keys if unsaved[key] != saves._values.get(key, b"")}
    if changes:
        if saves._nvm is None:
            return "this board has no nvm"
        if saves.state in (DAMAGED, NEWER):
            return "nvm holds something else, which was kept"
        merged = merge(saves._values, changes)
        size = size_of(merged)
        if size > len(saves._nvm):
            return f"the saves need {size} bytes, and nvm has {len(saves._nvm)}"
        record = record_of(changes, saves._crc)
        if saves._appends and saves._crc and saves._free + len(record) <= len(saves._nvm):
            trouble = _write(saves, saves._free, record)
        else:
            trouble = _write(saves, 0, record_of(merged, b""))
        if trouble:
            return trouble
        saves._values = merged
    for key in keys:
        del unsaved[key]
    return ""


def _write(saves: Saves, at: int, record: bytes) -> str:
    """Returns what went wrong, or nothing."""
    nvm = saves._nvm
    assert nvm is not None
    # When starting over, the same assignment blanks the old log, as each one costs an erase.
    data = record + ERASED * (0 if at else min(saves._free, len(nvm)) - len(record))
    try:
        nvm[at : at + len(data)] = data
    except RuntimeError as error:
        # What nvm holds is unknown now, so the next save writes all of it.
        saves._crc = b""
        saves._free = len(nvm)
        return str(error) or "nvm refused it"
    saves.state = SAVED
    saves._crc = record[-CRC_BYTES:]
    saves._free = at + len(record)
    return ""
