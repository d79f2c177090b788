"""A scene's masses, which may be any positive numbers, as the whole ones that the engine takes."""

import math

from carom.world import MAX_MASS
from carom_tools.tracing.document import Value, shown

_SLACK = 1e-8  # Decimals such as 0.1 are not exact as floats, so nor are their ratios.


def whole_masses(values: list[Value]) -> list[int]:
    """Whole numbers from 1 to MAX_MASS that are in the same ratios, to within rounding."""
    masses = [_mass(value) for value in values]
    if all(mass.is_integer() and mass <= MAX_MASS for mass in masses):
        return [int(mass) for mass in masses]

    lightest, heaviest = min(masses), max(masses)
    # The more units the lightest ball has, the less rounding changes a ratio.
    scale = int(MAX_MASS / (heaviest / lightest) + _SLACK)
    if not scale:
        light = values[masses.index(lightest)]
        need = f"at most {MAX_MASS} times {light.place}, which is {shown(light.data)}"
        raise values[masses.index(heaviest)].refusal(need)
    return [round(mass / lightest * scale) for mass in masses]


def _mass(value: Value) -> float:
    if not (isinstance(value.data, float) and 0 < value.data < math.inf):
        raise value.refusal("a number above 0")
    return value.data
