"""The plain values that a game takes and gives."""

from typing import NamedTuple

ACTIONS = ("up", "left", "down", "right", "none")
"""The names of actions 0 to 4."""

LAMP = len(ACTIONS)
"""A diver adds this to an action to press the lamp as well."""

SWAP = LAMP + ACTIONS.index("none")
"""A hunter's action for the next ghost."""


class Tile(NamedTuple):
    """Counted from the top left."""

    x: int
    y: int


class Ghost(NamedTuple):
    """`x` and `y` are its nearest tile, and `offset` is how far past that centre it is."""

    x: int
    y: int
    name: str
    heading: str
    offset: float
    mode: str
    deadly: bool
    body: tuple[Tile, ...]

    @property
    def tile(self) -> Tile:
        return Tile(self.x, self.y)
