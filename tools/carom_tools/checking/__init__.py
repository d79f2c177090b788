"""`carom check`: whether a level can be won, found by playing it through its game's own rules.

`games` has the table of games. Each has a module here, with what `findings.Checker` describes.
"""
