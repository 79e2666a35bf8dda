#!/usr/bin/env python3
"""Times each interface of the installed package, with random actions and resets included.

Any arguments keep only the rows whose names contain one of them.
"""

import pickle
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from ghostreef_gym import Game

Work = Callable[[], int]
"""Does a few milliseconds of work, and returns how many steps or calls that was."""


def rate(work: Work, rounds: int = 5, seconds: float = 0.3) -> float:
    """The median by the wall clock, after one round that does not count."""
    rates = []
    for _ in range(1 + rounds):
        done, start = 0, time.perf_counter()
        while (elapsed := time.perf_counter() - start) < seconds:
            done += work()
        rates.append(done / elapsed)
    return statistics.median(rates[1:])


def vector(games: int, **options: Any) -> Work:
    envs = gymnasium.make_vec("GhostReef-v0", games, **options)
    envs.reset(seed=1)
    actions = cycle(np.random.default_rng(1).integers(5, size=(997, games)))

    def work() -> int:
        envs.step(next(actions))
        return games
    return work


def single(**options: Any) -> Work:
    env = gymnasium.make("GhostReef-v0", **options)
    env.reset(seed=1)
    actions = cycle(random.Random(1).choices(range(5), k=9973))

    def work() -> int:
        for _ in range(100):
            if any(env.step(next(actions))[2:4]):
                env.reset()
        return 100
    return work


def look_ahead(**options: Any) -> Work:
    start = game = Game(**options)
    actions = cycle(random.Random(1).choices(range(5), k=9973))

    def work() -> int:
        nonlocal game
        for _ in range(1000):
            game = (start if game.over else game).copy()
            game.step(next(actions))
        return 1000
    return work


def calls(function: Callable[[], object]) -> Work:
    def work() -> int:
        for _ in range(10):
            function()
        return 10
    return work


def largest_map(folder: Path) -> Path:
    """An open room of 4,096 tiles."""
    rows = ["." * 64] * 62
    rows = ["G" + "." * 62 + "G", *rows, "G" + "." * 31 + "P" + "." * 30 + "G"]
    file = folder / "room.txt"
    file.write_text("\n".join(["#" * 66, *(f"#{row}#" for row in rows), "#" * 66, ""]))
    return file


def rows(folder: Path) -> Iterator[tuple[str, Callable[[], Work]]]:
    room = largest_map(folder)
    compact = partial(vector, observation="compact")
    for games in (1, 16, 1024, 16384):
        yield f"vector of {games}, compact", partial(compact, games)
    for games in (1024, 16384):
        yield f"vector of {games}, compact, two threads", partial(compact, games, threads=2)
    courses: dict[str, dict[str, Any]] = {
        "level 5": {"level": 5}, "courtyard": {"map": "courtyard"},
        "metropolis": {"map": "metropolis"}, "4,096 tiles": {"map": room},
        "expedition": {"pack": "expedition"}, "descent": {"mode": "descent"},
        "endless": {"mode": "endless"}}
    for name, options in courses.items():
        yield f"vector of 256, compact, {name}", partial(compact, 256, **options)
    for kind in ("view", "planes"):
        yield f"vector of 64, {kind}", partial(vector, 64, observation=kind)
    for kind in ("planes", "view", "compact"):
        yield f"one environment, {kind}", partial(single, observation=kind)
        yield f"one environment, {kind}, 4,096 tiles", partial(single, observation=kind, map=room)
    yield "reset", lambda: calls(gymnasium.make("GhostReef-v0").reset)
    yield "reset, endless", lambda: calls(gymnasium.make("GhostReef-v0", mode="endless").reset)
    yield "copy and step", look_ahead
    yield "copy and step, 4,096 tiles", partial(look_ahead, map=room)
    yield "copy and step, as the ghosts", partial(look_ahead, side="ghosts")
    game = Game(level=5)
    for name in ("dots", "ghosts", "hash"):
        yield f"Game.{name}", partial(calls, partial(getattr, game, name))
    yield "Game.distance", lambda: calls(lambda: game.distance((1, 1), (37, 19)))
    yield "Game.observe, compact", lambda: calls(lambda: game.observe("compact"))
    yield "Game.picture", lambda: calls(game.picture)
    yield "new Game", lambda: calls(Game)
    yield "pickle and unpickle", lambda: calls(lambda: pickle.loads(pickle.dumps(game)))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, prepare in rows(Path(folder)):
            if any(word in name for word in sys.argv[1:] or [""]):
                print(f"{rate(prepare()):>12,.0f} a second  {name}", flush=True)


if __name__ == "__main__":
    main()
