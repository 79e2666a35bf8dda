"""A plain implementation of the planes, from the bot protocol's messages, to compare with."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Message = dict[str, Any]
Planes = NDArray[np.float32]

DIRECTIONS = ("up", "left", "down", "right")
TIMERS = ("fright", "sonar", "air")
PLANES = (
    "walls", "gates", "kelp", "whirlpools", *(f"exit_{way}" for way in DIRECTIONS),
    "pearls", "flares", "keys", "buoys", "salvage",
    "submarine", "ghosts", "frightened", *(f"heading_{way}" for way in DIRECTIONS),
    *TIMERS,
)
INDEX = {name: index for index, name in enumerate(PLANES)}

PICK_UPS = slice(INDEX["pearls"], INDEX["buoys"] + 1)
WHIRLPOOL_PAIRS = {"@": 1.0, "&": 0.5}
TICKS_OF_A_FULL_TIMER = 20 * 60


class Board:
    """The planes of a level that outlast a turn: its maze, and what is left to gather."""

    def __init__(self, level: Message) -> None:
        planes = np.zeros((len(PLANES), level["height"], level["width"]), np.float32)
        planes[INDEX["walls"]] = 1
        for step in level["steps"]:
            x, y = step["x"], step["y"]
            letter = level["rows"][y][x]
            tile = planes[:, y, x]
            tile[INDEX["walls"]] = 0
            tile[INDEX["gates"]] = letter == "|" and not step["to"]
            tile[INDEX["kelp"]] = letter == "="
            tile[INDEX["whirlpools"]] = WHIRLPOOL_PAIRS.get(letter, 0)
            for way in step["to"]:
                tile[INDEX[f"exit_{way}"]] = 1

        for x, y in level["dots"]:
            planes[INDEX["pearls"], y, x] = [x, y] not in level["flares"]
        for name in ("flares", "keys", "buoys"):
            for x, y in level[name]:
                planes[INDEX[name], y, x] = 1
        self.planes: Planes = planes

    def observe(self, turn: Message) -> Planes:
        """Takes in a `turn` or the `end`, and gives the whole picture as a new array."""
        for x, y in turn["eaten"] + turn["taken"]:
            self.planes[PICK_UPS, y, x] = 0

        planes = self.planes.copy()
        place(planes, "submarine", turn["player"])
        for ghost in turn["ghosts"]:
            if ghost["mode"] != "eaten":
                plane = "frightened" if ghost["mode"] == "frightened" else "ghosts"
                place(planes, plane, ghost)
                for x, y in ghost.get("body", []):
                    planes[INDEX[plane], y, x] = 1
        if salvage := turn["salvage"]:
            planes[INDEX["salvage"], salvage["y"], salvage["x"]] = 1
        for timer in TIMERS:
            planes[INDEX[timer]] = min(turn[timer] / TICKS_OF_A_FULL_TIMER, 1)
        return planes


def place(planes: Planes, name: str, actor: Message) -> None:
    for plane in (name, f"heading_{actor['heading']}"):
        planes[INDEX[plane], actor["y"], actor["x"]] = 1
