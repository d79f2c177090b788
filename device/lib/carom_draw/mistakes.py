"""Errors for the mistakes that a game's author can make."""


def mistake(kind: str, *values: object) -> Exception:
    """The error of one kind in `advice`, with `values` filled in.

    The texts are in a module of their own, so that they take no heap until one is needed.
    """
    from carom_draw.advice import ADVICE

    error, text = ADVICE[kind]
    return error(text.format(*values))
