"""Carom's engine: balls in a tile maze, in integers that a microcontroller handles unboxed."""

from carom.maze import Maze, random_maze
from carom.rng import Rng

__all__ = ["Maze", "Rng", "random_maze"]
