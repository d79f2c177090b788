"""Named values that outlast the power, as a log of records in nvm. docs/saves.md has the format."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray


class Saves:
    """`state` says what `nvm` held. While it is DAMAGED or NEWER, only `erase` writes to it.

    `appends` is whether the chip can write to erased bytes and leave the others untouched.
    With no `nvm`, values last until the power goes. `save_reader.open_saves` makes one.
    The code that writes is in `save_log`, which is in memory only while it is needed.
    """

    def __init__(self, nvm: ByteArray | None, appends: bool, state: str) -> None:
        self._nvm = nvm
        self._appends = appends
        self.state = state
        self._values: dict[bytes, bytes] = {}
        self._unsaved: dict[bytes, bytes] = {}
        self._crc = b""  # Of the last whole record.
        self._free = 0  # From here on, nvm is erased.

    def get(self, name: str) -> bytes:
        """The value of `name`, which is empty if there is none."""
        key = name.encode()
        return self._unsaved.get(key, self._values.get(key, b""))

    def names(self) -> list[str]:
        """The names that have values. One that is not text is another program's, so is left out."""
        from carom_handheld.save_format import names_in

        return names_in(self._values, self._unsaved)

    def assume(self, values: dict[str, bytes]) -> None:
        """Hold values as if they were saved. They are written along with the next `put`."""
        self._unsaved.update({name.encode(): bytes(value) for name, value in values.items()})

    def put(self, values: dict[str, bytes]) -> bool:
        """Save those of `values` that differ, all or none. It stalls, so keep it out of play.

        Returns False, and says why on the console, if they will last only until the power goes.
        """
        self.assume(values)
        try:
            from carom_handheld.save_log import put

            trouble = put(self, [name.encode() for name in values])
        except MemoryError:
            trouble = "the heap is full"
        if trouble:
            print("Not saved:", trouble)
        return not trouble

    def erase(self) -> bool:
        """Forget every value, and whatever else was in nvm. Returns whether that worked."""
        from carom_handheld.save_log import erase

        return erase(self)
