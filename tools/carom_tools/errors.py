"""The error that means the user, not the program, has something to mend."""


class InputError(Exception):
    """Bad input. The message names the file, the place and the cause, and is shown as it is."""
