"""The desktop simulator: runs a CIRCUITPY folder on a PC.

All of this package is private and may change in any release; `carom play` is the way in.
Start reading at `device.Device`.
"""

from carom_sim.hardware.listener import AUDIO_RATE

__all__ = ["AUDIO_RATE"]
