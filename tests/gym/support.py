"""Helps to test the installed environment, with `ghostreef` on the PATH. See scripts/test-gym."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium
import numpy as np

from ghostreef_gym import ACTIONS, PLANES, GhostReefEnv
from plain_planes import Message, Planes

CHECKOUT = Path(__file__).resolve().parents[2]
WATERWORKS = CHECKOUT / "tests" / "python" / "waterworks.txt"
OFFSETS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


class Step(NamedTuple):
    planes: Planes
    reward: float
    terminated: bool
    truncated: bool
    info: dict[str, Any]


def tiles(planes: Planes, name: str) -> set[tuple[int, int]]:
    return {(int(x), int(y)) for y, x in np.argwhere(planes[PLANES.index(name)])}


def towards_a_prize(planes: Planes) -> int:
    """Steers by the planes alone, on a map without whirlpools."""
    [start] = tiles(planes, "submarine")
    prizes = (tiles(planes, "salvage") or tiles(planes, "frightened")
              or tiles(planes, "flares") or tiles(planes, "pearls")) - {start}
    first_way = {start: "none"}
    queue = deque([start])
    while queue:
        x, y = tile = queue.popleft()
        if tile in prizes:
            return ACTIONS.index(first_way[tile])
        for way, (across, down) in OFFSETS.items():
            onward = (x + across) % planes.shape[2], (y + down) % planes.shape[1]
            if planes[PLANES.index(f"exit_{way}"), y, x] and onward not in first_way:
                first_way[onward] = way if tile == start else first_way[tile]
                queue.append(onward)
    return ACTIONS.index("none")


def episode(env: GhostReefEnv, seed: int | None, **options: object) -> Iterator[Step]:
    planes, _ = env.reset(seed=seed, options=options)
    while True:
        step = Step(*env.step(towards_a_prize(planes)))
        yield step
        if step.terminated or step.truncated:
            return
        planes = step.planes


def ghostreef(*words: object) -> list[Message]:
    """The lines that the command prints with --json."""
    printed = subprocess.check_output(["ghostreef", *map(str, words), "--json"], text=True)
    return [json.loads(line) for line in printed.splitlines()]


def flags(options: dict[str, Any]) -> list[str]:
    """The same options for `sim`."""
    return [str(value) if name == "map" else f"--{name}" if value is True else f"--{name}={value}"
            for name, value in options.items()]


def bot(script: Path, *words: object) -> str:
    return " ".join(f"'{word}'" for word in (sys.executable, script, *words))


def run_python(source: str) -> str:
    """In a process of its own, for what could crash or would disturb this one."""
    return subprocess.check_output([sys.executable, "-c", source], text=True, timeout=300)


class Case(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        os.environ["XDG_DATA_HOME"] = folder.name

    def make(self, **options: Any) -> GhostReefEnv:
        env = gymnasium.make("GhostReef-v0", **options).unwrapped
        assert isinstance(env, GhostReefEnv)
        self.addCleanup(env.close)
        return env

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text)
        return path
