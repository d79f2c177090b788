"""A board's OSError. Its numbers are fixed, while the PC's depend on its operating system."""

ERROR_NUMBERS = {
    "EPERM": 1, "ENOENT": 2, "EIO": 5, "EBADF": 9, "EAGAIN": 11, "ENOMEM": 12, "EACCES": 13,
    "EEXIST": 17, "ENODEV": 19, "EISDIR": 21, "EINVAL": 22, "ENOSPC": 28, "EROFS": 30,
    "EOPNOTSUPP": 95, "ECONNRESET": 104, "ENOBUFS": 105, "ECONNREFUSED": 111, "EADDRINUSE": 112,
    "ECONNABORTED": 113, "ETIMEDOUT": 116, "EHOSTUNREACH": 118, "EINPROGRESS": 119,
    "EALREADY": 120, "ENOTCONN": 128,
}  # fmt: skip
ERROR_NAMES = {number: name for name, number in ERROR_NUMBERS.items()}
ERROR_MESSAGES = ERROR_NAMES | {
    1: "Operation not permitted",
    2: "No such file/directory",
    5: "Input/output error",
    13: "Permission denied",
    17: "File exists",
    19: "No such device",
    22: "Invalid argument",
    28: "No space left on device",
    30: "Read-only filesystem",
}


def os_error(*arguments: object) -> OSError:
    """A plain OSError, where CPython's `OSError(number, ...)` would make a subclass."""
    error = OSError()
    error.args = arguments
    if 1 <= len(arguments) <= 2 and isinstance(number := arguments[0], int):
        error.errno = number
        error.strerror = ERROR_MESSAGES.get(number)
        if arguments[1:]:
            error.filename = arguments[1]
    return error
