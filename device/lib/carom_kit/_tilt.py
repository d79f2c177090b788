"""Which way is downhill, as a game sees it."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_handheld.tilt import Tilt as HardwareTilt

_ONE_PER_FULL = const(128)  # The hardware counts in 256ths, and the engine in 32768ths.


class Tilt:
    """`x` and `y` run from -ONE to ONE, rightward and downward.

    They come from the accelerometer if `has_sensor`, unless the d-pad or stick is held.
    """

    def __init__(self, hardware: HardwareTilt) -> None:
        self._hardware = hardware
        self._is_stale = True  # The sensor is slow to read, so it is read only if a tick asks.

    @property
    def x(self) -> int:
        return self._read().x * _ONE_PER_FULL

    @property
    def y(self) -> int:
        return self._read().y * _ONE_PER_FULL

    @property
    def has_sensor(self) -> bool:
        """Whether the board has an accelerometer, and the settings say to steer with it."""
        return self._hardware.use_sensor

    def level(self) -> None:
        """Count the way that the board is held now as flat, and 20 degrees from it as ONE.

        Until then, the tilt is true gravity. The kit levels it again after each pause.
        """
        self._hardware.level()
        self._is_stale = True

    def _read(self) -> HardwareTilt:
        if self._is_stale:
            self._is_stale = False
            self._hardware.poll()
        return self._hardware
