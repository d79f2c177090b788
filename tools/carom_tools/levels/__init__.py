"""Levels on the PC: reading, making, packing and picturing them."""
