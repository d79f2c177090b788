"""Puts the app on a CIRCUITPY drive without losing a file of its owner's."""
