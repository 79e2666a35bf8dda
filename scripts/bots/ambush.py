#!/usr/bin/env python3
"""A first ghost team: the nearest ghost chases, and the others make for the tiles ahead."""
import json
import sys
from functools import cache

Tile = tuple[int, int]
LEAD = 4  # How many tiles ahead of the diver to lie in wait.
FAR = 9999


@cache
def steps_to(target: Tile) -> dict[Tile, int]:
    """How far each tile is from the target, by a search backwards from it."""
    found = {target: 0}
    queue = [target]
    for tile in queue:
        for before in sources.get(tile, []):
            if before not in found:
                found[before] = found[tile] + 1
                queue.append(before)
    return found


def choose() -> str:
    diver = message["diver"]
    target = diver["x"], diver["y"]
    here = message["player"]["x"], message["player"]["y"]
    ghost = message["ghosts"][message["steered"]]
    gaps = [steps_to(target).get((one["x"], one["y"]), FAR) for one in message["ghosts"]]
    if gaps[message["steered"]] > max(min(gaps), LEAD):
        for _ in range(LEAD):
            target = steps[target].get(diver["heading"], target)
    pick = max if ghost["mode"] == "frightened" else min
    way: str = pick(message["exits"], key=lambda way: steps_to(target).get(steps[here][way], FAR))
    return way


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "level":
        steps = {(step["x"], step["y"]): {way: (x, y) for way, (x, y) in step["to"].items()}
                 for step in message["steps"]}
        sources: dict[Tile, list[Tile]] = {}
        for start, ways in steps.items():
            for end in ways.values():
                sources.setdefault(end, []).append(start)
        steps_to.cache_clear()
    elif message["type"] == "turn":
        print(choose(), flush=True)
