"""The ways in which a run on firmware goes wrong."""


class FirmwareError(Exception):
    """The run did not end well. `console` is what the board had printed by then."""

    def __init__(self, message: str, console: str = "") -> None:
        super().__init__(message)
        self.console = console


class CodeCrashError(FirmwareError):
    """An exception ended the program. The message holds its traceback."""


class SafeModeError(FirmwareError):
    """CircuitPython went into safe mode, where it runs no code."""


class TimeLimitError(FirmwareError):
    """The chip time ran out first."""
