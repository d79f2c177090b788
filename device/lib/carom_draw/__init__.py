"""The screen: the maze, its floors, sprites, text and boxes.

Games reach this package through `carom_kit`, and it is otherwise private. The screen is a `Stage`
with a `Ground`, and a list of `Item`s over that. Only a painter knows how they become pixels.
"""


def mistake(kind: str, *values: object) -> Exception:
    """The error for an author's mistake, of one kind in `advice`, with `values` filled in.

    The texts are in a module of their own, so that they take no heap until one is needed.
    """
    from carom_draw.advice import ADVICE

    error, text = ADVICE[kind]
    return error(text.format(*values))
