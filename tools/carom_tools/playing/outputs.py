"""The files that --screenshot, --gif and --record ask for."""

import io
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from PIL import Image

from carom_sim.hardware.boards import Board
from carom_sim.script import format_recording
from carom_tools.errors import InputError
from carom_tools.files import write_whole
from carom_tools.playing.gif import Gif
from carom_tools.playing.run import Run


class Outputs:
    """Nothing is written under these names until `write`."""

    def __init__(
        self, board: Board, *, screenshot: Path | None, gif: Path | None, record: Path | None
    ) -> None:
        self._screenshot, self._gif_path, self._record = screenshot, gif, record
        self.paths = [path for path in (screenshot, gif, record) if path is not None]
        self._gif = None if gif is None else Gif(board.width, board.height)

    def check(self, inputs: Sequence[Path]) -> None:
        """Raise InputError now, and not at the end of a long game, if one cannot be written."""
        taken = {os.path.realpath(path) for path in inputs}
        for path in self.paths:
            if os.path.realpath(path) in taken:
                raise InputError(f"{path}: cannot write: this run has another use for that file")
            taken.add(os.path.realpath(path))
            _check_writable(path)

    def add_frame(self, run: Run) -> None:
        self.add_picture(run.device.screenshot)

    def add_picture(self, screenshot: Callable[[], Image.Image]) -> None:
        if self._gif is not None:
            self._gif.add(screenshot())

    def write(self, run: Run) -> None:
        if self._record is not None:
            write_whole(self._record, format_recording(run.recording).encode())
        self.write_pictures(run.device.screenshot())

    def write_pictures(self, last: Image.Image) -> None:
        if self._screenshot is not None:
            write_whole(self._screenshot, png(last))
        if self._gif_path is not None and self._gif is not None:
            write_whole(self._gif_path, self._gif.finish())

    def close(self) -> None:
        if self._gif is not None:
            self._gif.close()


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _check_writable(path: Path) -> None:
    try:
        if not path.parent.is_dir():
            raise InputError(f"{path}: cannot write: there is no such folder")
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: cannot write: it is a folder or a device, not a file")
        TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(f"{path}: cannot write: {error.strerror}") from error
