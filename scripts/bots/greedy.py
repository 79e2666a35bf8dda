#!/usr/bin/env python3
"""A first bot: it takes the exit that is worth most. Change `worth` to make it yours."""
import json
import sys


def worth(way: str) -> float:
    x, y = steps[here][way]
    points = 10.0 if (x, y) in pearls else -visits.get((x, y), 0)
    for ghost in message["ghosts"]:
        distance = abs(ghost["x"] - x) + abs(ghost["y"] - y)
        if distance < 3 and ghost["mode"] in ("scatter", "chase"):
            points -= 1000 / (distance + 1)
    return points


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "level":
        pearls = {(x, y) for x, y in message["dots"]}
        steps = {(step["x"], step["y"]): step["to"] for step in message["steps"]}
        visits: dict[tuple[int, int], int] = {}
    elif message["type"] == "turn":
        here = message["player"]["x"], message["player"]["y"]
        visits[here] = visits.get(here, 0) + 1
        for x, y in message["eaten"]:
            pearls.discard((x, y))
        # Without flush=True the answer stays in a buffer, and the game waits in vain.
        print(max(message["exits"], key=worth, default="none"), flush=True)
