"""The one way in which the engine refuses an argument."""


def check(name: str, value: int, low: int, high: int) -> int:
    """Return `value` if it is a whole number from `low` to `high`, else raise ValueError."""
    if not (isinstance(value, int) and low <= value <= high):
        raise ValueError(f"{name} must be an integer from {low} to {high}, not {value!r}")
    return value
