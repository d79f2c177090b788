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

# The most of an amount: a tilt of 1 g, a stick pushed to its end, the loudest blip.
FULL = 256
