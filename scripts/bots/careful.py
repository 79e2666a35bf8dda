#!/usr/bin/env python3
"""A bot that goes for the nearest prize, by ways where no ghost can get first.

It moves only along the level's `steps`, so currents, whirlpools and gates need no code here.
"""

import json
import math
import sys
from collections import deque
from typing import Any, NamedTuple

Tile = tuple[int, int]
Message = dict[str, Any]

BACK = {"up": "down", "down": "up", "left": "right", "right": "left"}
HEAD_START = 1  # A tile is safe if we get there more than this many steps before any ghost.
ROOM_TO_FLEE = 12  # An exit is a trap unless it leads this many safe steps on.
TICKS_TO_GET_AWAY = 45  # A frightened ghost is feared again so long before it recovers.


class Outlook(NamedTuple):
    """What an exit leads to. Of two, the greater is the better."""

    room: int
    nearness_of_prize: float


class Maze:
    def __init__(self, level: Message) -> None:
        self.steps: dict[Tile, dict[str, Tile]] = {
            tile_of(step): {way: (x, y) for way, (x, y) in step["to"].items()}
            for step in level["steps"]
        }
        self.shafts = {(x, y) for x, y in level.get("shafts", [])}
        self.pearls_to_open: int = level.get("pearls_to_open", 0)
        self.prizes = {(x, y) for x, y in level["dots"] + level["keys"]}

    def distances(self, start: Tile, barred: str = "") -> dict[Tile, int]:
        """The steps to each tile for one whose first step is not `barred`, if it has another."""
        exits = self.steps[start]
        first = [tile for way, tile in exits.items() if way != barred] or list(exits.values())
        distance = {**dict.fromkeys(first, 1), start: 0}
        queue = deque(first)
        while queue:
            tile = queue.popleft()
            for onward in self.steps[tile].values():
                if onward not in distance:
                    distance[onward] = distance[tile] + 1
                    queue.append(onward)
        return distance


def tile_of(thing: Message) -> Tile:
    return thing["x"], thing["y"]


def is_edible(ghost: Message, turn: Message) -> bool:
    return bool(ghost["mode"] == "frightened" and turn["fright"] > TICKS_TO_GET_AWAY)


def danger(maze: Maze, turn: Message) -> dict[Tile, float]:
    """In how many steps the first deadly ghost can be on each tile."""
    soonest = dict.fromkeys(maze.steps, math.inf)
    for ghost in turn["ghosts"]:
        is_in_wreck = tile_of(ghost) not in maze.steps
        is_stunned = ghost.get("stun", 0) > TICKS_TO_GET_AWAY
        if is_in_wreck or is_stunned or ghost["mode"] == "eaten" or is_edible(ghost, turn):
            continue
        for tile, steps in maze.distances(tile_of(ghost), BACK[ghost["heading"]]).items():
            soonest[tile] = min(soonest[tile], steps)
    return soonest


def prizes(maze: Maze, turn: Message) -> set[Tile]:
    ghosts = {tile_of(ghost) for ghost in turn["ghosts"] if is_edible(ghost, turn)}
    salvage = {tile_of(turn["salvage"])} if turn["salvage"] else set()
    can_leave = maze.shafts and turn["progress"] >= maze.pearls_to_open
    return maze.prizes | ghosts | salvage | (maze.shafts if can_leave else set())


def look(maze: Maze, here: Tile, first: Tile, soonest: dict[Tile, float],
         wanted: set[Tile]) -> Outlook:
    """Floods the safe tiles beyond one exit, a step at a time."""
    seen = {here}
    wave = {first}
    room = 0
    to_prize = math.inf
    while wave := {tile for tile in wave - seen if soonest[tile] > room + 1 + HEAD_START}:
        room += 1
        if wave & wanted:
            to_prize = min(to_prize, room)
        seen |= wave
        wave = {onward for tile in wave for onward in maze.steps[tile].values()}
    # Even a dead end will do, if there is time to take its prize and come back.
    if soonest[here] > 2 * to_prize + HEAD_START:
        room = ROOM_TO_FLEE
    return Outlook(min(room, ROOM_TO_FLEE), -to_prize)


def choose(maze: Maze, turn: Message) -> str:
    here = tile_of(turn["player"])
    soonest = danger(maze, turn)
    wanted = prizes(maze, turn)
    outlooks = {way: look(maze, here, maze.steps[here][way], soonest, wanted)
                for way in turn["exits"]}
    return max(outlooks, key=lambda way: outlooks[way], default="none")


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "level":
            maze = Maze(message)
        elif message["type"] == "turn":
            maze.prizes -= {(x, y) for x, y in message["eaten"] + message["taken"]}
            print(choose(maze, message), flush=True)


if __name__ == "__main__":
    main()
