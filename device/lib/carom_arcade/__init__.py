"""The games, and the start-up that chooses one.

Private for now: any name in this package may change between releases.
"""

# Each is a package here, with a module `game` whose `play(handheld, rng, pack)` runs it.
GAMES = ("bounce",)
