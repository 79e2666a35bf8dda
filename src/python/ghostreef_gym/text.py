"""Draws the planes as text."""

import numpy as np

from ._core import PLANES
from .observations import Observation

# A later one covers an earlier one.
LETTERS = {"walls": "#", "gates": "|", "kelp": "=", "whirlpools": "@", "pearls": ".",
           "flares": "o", "keys": "K", "buoys": "!", "salvage": "F", "frightened": "g",
           "ghosts": "G", "submarine": "P"}


def as_text(planes: Observation) -> str:
    grid = np.full(planes.shape[1:], " ")
    for name, letter in LETTERS.items():
        grid[planes[PLANES.index(name)] > 0] = letter
    return "".join("".join(row) + "\n" for row in grid)
