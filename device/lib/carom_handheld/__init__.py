"""A handheld's hardware: its buttons, tilt, sound, saves and a steady tick.

`profiles.Profile` and `PROFILES` are public. Any other name here may change between releases.
"""

# The buttons, as bits of a mask. Games never see these, so they cannot be mistaken for the
# engine's walls, which have the same names.
UP = 1
DOWN = 2
LEFT = 4
RIGHT = 8
A = 16
B = 32
MENU = 64

BUTTONS = {"UP": UP, "DOWN": DOWN, "LEFT": LEFT, "RIGHT": RIGHT, "A": A, "B": B, "MENU": MENU}

# The most that a sensor or a stick reads: a tilt of 1 g, or a stick pushed to its end.
FULL = 256
# The most of a tilt or a loudness, as a game sees them. It is the engine's ONE.
ONE = 32768
