"""Arrays for the C++ code to fill, and their spaces."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from . import _core

Observation = NDArray[Any]
Frame = tuple[int, int]


class Observer:
    """One kind of observation, for mazes that fit a frame of that width and height."""

    def __init__(self, kind: str, frame: Frame) -> None:
        if not isinstance(kind, str):
            raise TypeError(f"observation is {kind!r}, but must be a string")
        self.kind = kind
        self.frame = frame
        self.native = _core.Observer(kind, frame)
        self.shape = self.native.shape
        self.dtype: type[np.uint8 | np.float32] = np.uint8 if kind == "view" else np.float32

    def __reduce__(self) -> tuple[type["Observer"], tuple[str, Frame]]:
        return Observer, (self.kind, self.frame)

    def space(self) -> Box:
        low, high = {"planes": (0, 1), "compact": (-1, 1), "view": (0, 255)}[self.kind]
        return Box(low, high, self.shape, self.dtype)

    def observe(self, game: _core.Game, seat: int) -> Observation:
        values = np.empty(self.shape, self.dtype)
        self.native.write(game, seat, values)
        return values


def picture(game: _core.Game, frame: Frame) -> Observation:
    width, height = frame
    pixels = np.empty((height * _core.PICTURE_TILE, width * _core.PICTURE_TILE, 3), np.uint8)
    _core.write_picture(game, pixels)
    return pixels
