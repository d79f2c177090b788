"""A solution as an input file."""

from carom_sim.script import Recording, format_recording
from carom_tools.checking.findings import Presses

# A board hears no press of a button that is down at power-on, so a solution begins with these.
LEAD_IN: Presses = ((),) * 20


def as_input(presses: Presses, seed: int | None = None) -> str:
    """A line for each change. The last lets go, and so says how long the run must last."""
    lines = [
        f"{frame} {'+'.join(held) or '-'}\n"
        for frame, held in enumerate(presses)
        if tuple(held) != (tuple(presses[frame - 1]) if frame else ())
    ]
    heading = "" if seed is None else format_recording(Recording(seed=seed))
    return heading + "".join(lines) + f"{len(presses)} -\n"
