"""Reports an exception that ended the device code."""

from traceback import FrameSummary, StackSummary, TracebackException

from carom_sim.hardware.drive import Drive
from carom_sim.language.compiler import DRIVE_PREFIX


class CrashError(Exception):
    """The device code raised `error`. The message is its traceback, with the drive's frames."""

    def __init__(self, error: BaseException, drive: Drive) -> None:
        report = TracebackException.from_exception(error)
        _keep_drive_frames(report, drive)
        super().__init__("".join(report.format()).rstrip().replace(f'"{DRIVE_PREFIX}/', '"'))
        self.error = error


def _keep_drive_frames(report: TracebackException, drive: Drive) -> None:
    report.stack = StackSummary.from_list(
        FrameSummary(frame.filename, frame.lineno, frame.name, line=_source_line(frame, drive))
        for frame in report.stack
        if frame.filename.startswith(f"{DRIVE_PREFIX}/")
    )
    for earlier in (report.__cause__, report.__context__):
        if earlier is not None:
            _keep_drive_frames(earlier, drive)


def _source_line(frame: FrameSummary, drive: Drive) -> str:
    try:
        lines = drive.host_path(frame.filename.removeprefix(DRIVE_PREFIX)).read_bytes().splitlines()
        return lines[(frame.lineno or 1) - 1].decode(errors="replace")
    except (OSError, IndexError):  # The file has changed since it was imported.
        return ""
