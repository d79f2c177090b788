"""Makes Blinka's OnDiskBitmap take and refuse the files that the core does."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import io
import struct
from typing import Any

from displayio import OnDiskBitmap

from ._mending import mends, original, seal

_blinka = original(OnDiskBitmap)

_FILE_HEADER_BYTES = 14
_HEADER_SIZES = (12, 40, 108, 124)
_LONGEST_HEADERS = _FILE_HEADER_BYTES + max(_HEADER_SIZES)
_UNCOMPRESSED = (0, 3)


@mends(OnDiskBitmap)
class _OnDiskBitmap:
    def __init__(self: Any, file: Any, /) -> None:
        if isinstance(file, str):
            file = open(file, "rb")  # noqa: SIM115 (it is read at every refresh)
        if not isinstance(file, io.BufferedReader):
            raise TypeError("file must be a file opened in byte mode")
        file.seek(0)
        contents = file.read()
        # Blinka reads the longest header whatever the file's own is, so a small file needs padding.
        padded = contents.ljust(_LONGEST_HEADERS, b"\0")
        magic, header_size, compression = struct.unpack_from("<2s12xI12xI", padded)
        if magic == b"BM" and header_size not in _HEADER_SIZES:
            raise ValueError(
                "Only Windows format, uncompressed BMP supported: "
                f"given header size is {header_size}"
            )
        if magic != b"BM" or len(contents) < _FILE_HEADER_BYTES + header_size:
            raise ValueError("Invalid file")
        if compression not in _UNCOMPRESSED:
            raise ValueError("RLE-compressed BMP not supported")
        _blinka.__init__(self, io.BytesIO(padded))
        self._file = file


seal(OnDiskBitmap)
