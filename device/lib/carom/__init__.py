"""Carom's engine: balls in a tile maze, in integers that a microcontroller handles unboxed."""

from carom._ball import Ball, Contact
from carom.fixed import ONE, TILE
from carom.maze import Maze, random_maze
from carom.rng import Rng
from carom.world import World

__all__ = ["ONE", "TILE", "Ball", "Contact", "Maze", "Rng", "World", "random_maze"]
