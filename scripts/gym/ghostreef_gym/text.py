"""Draws the planes as text."""

import numpy as np

from .planes import INDEX, Planes

# A later one covers an earlier one.
LETTERS = {"walls": "#", "gates": "|", "kelp": "=", "whirlpools": "@", "pearls": ".",
           "flares": "o", "keys": "K", "buoys": "!", "salvage": "F", "frightened": "g",
           "ghosts": "G", "submarine": "P"}


def as_text(planes: Planes) -> str:
    grid = np.full(planes.shape[1:], " ")
    for name, letter in LETTERS.items():
        grid[planes[INDEX[name]] > 0] = letter
    return "".join("".join(row) + "\n" for row in grid)
