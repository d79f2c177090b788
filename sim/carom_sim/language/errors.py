"""Gives a program the type of exception that a board raises, where CPython raises another."""

import binascii
import re
import struct
import sys
import zlib

# CPython's type, words in its message, and the board's type. The first row that fits counts.
_TYPES: tuple[tuple[type[BaseException], str, type[BaseException]], ...] = (
    (ValueError, r"^byte must be in range", OverflowError),
    (TypeError, r"does not support the context manager protocol", AttributeError),
    (struct.error, r"buffer|offset", RuntimeError),
    (struct.error, r"required argument|argument for|cannot convert", TypeError),
    (struct.error, r"expected \d+ items|bad char|repeat count", ValueError),
    (struct.error, "", OverflowError),
    (binascii.Error, "", ValueError),
    (re.error, "", ValueError),
    (zlib.error, "", ValueError),
    (RecursionError, "", RuntimeError),
    (UnboundLocalError, "", NameError),
    (UnicodeDecodeError, "", UnicodeError),
    (UnicodeEncodeError, "", UnicodeError),
)


def as_on_board(error: BaseException) -> BaseException:
    """`error` itself, or one of the board's type with the same message and traceback."""
    for kind, words, board_kind in _TYPES:
        if type(error) is kind and re.search(words, str(error)):
            return board_kind(str(error)).with_traceback(error.__traceback__)
    return error


def raise_as_on_board() -> None:
    """Replace the exception that is being handled, if a board's would be of another type."""
    error = sys.exception()
    if error is not None and (replacement := as_on_board(error)) is not error:
        raise replacement from None
