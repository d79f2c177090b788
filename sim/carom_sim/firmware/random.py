"""Random numbers that follow the device's seed. The sequence is CPython's, not a board's."""

from random import Random

from carom_sim.hardware import current_hardware

__all__ = ["choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform"]

_generator = Random(current_hardware.get().entropy.getrandbits(32))

choice = _generator.choice
getrandbits = _generator.getrandbits
randint = _generator.randint
random = _generator.random
randrange = _generator.randrange
seed = _generator.seed
uniform = _generator.uniform
