"""What a game needs from a handheld: its buttons, its screen and a steady tick.

Private for now: any name in this package may change between releases.
"""

# The buttons, as bits of a mask. They stand here so that a game's rules can name them without
# importing any hardware.
UP = 1
DOWN = 2
LEFT = 4
RIGHT = 8
A = 16
B = 32
MENU = 64
