"""Arrays of numbers. Of ulab's parts, only `numpy` is modelled."""

from . import numpy

__all__ = ["numpy"]
