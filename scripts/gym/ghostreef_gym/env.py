"""The environment: an episode is a game, and a step is a turn."""

import os
from collections import Counter
from typing import Any

import gymnasium
import numpy as np

from .game import Game, GameError, Message, find_program
from .planes import DIRECTIONS, Board, Planes
from .text import as_text

Info = dict[str, Any]

ACTIONS = (*DIRECTIONS, "none")
GAME_OPTIONS = ("map", "mode", "rules", "level", "pack", "dive", "ticks", "record")
SOURCES = ("pearls", "salvage", "ghosts")
RESULT = ("seed", "end", "hash", "stars")
SEEDS = 2**32


class GhostReefEnv(gymnasium.Env[Planes, int]):
    """Plays `ghostreef sim`, in a new process for each episode.

    `options` are those of `GAME_OPTIONS`, as `sim` takes them.
    `reset(options=...)` overrides them for one episode.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 7}

    def __init__(self, *, program: str | os.PathLike[str] = "ghostreef", death_penalty: float = 500,
                 render_mode: str | None = None, **options: object) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode is {render_mode!r}, but can only be 'ansi' or None")
        self.render_mode = render_mode
        self._program = find_program(program)
        self._death_penalty = float(death_penalty)
        self._options = checked(options)
        self._game: Game | None = None
        self._planes: Planes | None = None
        self._board: Board
        self._level: int
        self._unpaid: Counter[str] = Counter()

        # Only the game can read a map, and so tell its size.
        try:
            self._start({**options, "record": None})
        finally:
            self.close()
        self.observation_space = gymnasium.spaces.Box(0, 1, self._board.planes.shape, np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Planes, Info]:
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(SEEDS))
        self.close()
        try:
            message = self._start({**self._options, **checked(options or {}), "seed": seed})
            self._check_size()
        except BaseException:
            self.close()
            raise
        return self._observe(message), self._describe(message)

    def step(self, action: int) -> tuple[Planes, float, bool, bool, Info]:
        if self._game is None:
            raise gymnasium.error.ResetNeeded("no game is being played; call reset()")
        if not self.action_space.contains(action):
            raise ValueError(f"the action is {action!r}, but must be an index into {ACTIONS}")
        try:
            self._game.answer(ACTIONS[action])
            message = self._read_turn()
            self._check_size()
            if message["type"] == "end":
                self._game.finish()
                self._game = None
        except BaseException:
            # After Ctrl+C too: the game would be a line ahead of us for good.
            self.close()
            raise

        rewards = self._pay()
        truncated = message.get("end") == "ticks"
        terminated = message["type"] == "end" and not truncated
        info = {**self._describe(message), "rewards": rewards}
        return self._observe(message), sum(rewards.values()), terminated, truncated, info

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        if self._planes is None:
            raise gymnasium.error.ResetNeeded("there is nothing to draw yet; call reset()")
        return as_text(self._planes)

    def close(self) -> None:
        if self._game is not None:
            self._game.close()
            self._game = None

    def _start(self, options: dict[str, object]) -> Message:
        self._game = Game(self._program, options)
        self._unpaid.clear()
        message = self._read_turn()
        if message["type"] == "end":
            raise GameError(f"the game ended before its first turn, by '{message['end']}'")
        return message

    def _check_size(self) -> None:
        shape = self._board.planes.shape
        if shape != self.observation_space.shape:
            raise ValueError(f"this map needs planes of shape {shape}, but the environment was "
                             f"made for {self.observation_space.shape}; make another for it")

    def _read_turn(self) -> Message:
        """The next `turn`, or the `end`."""
        assert self._game
        while (message := self._game.read())["type"] == "level":
            self._board = Board(message)
            self._level = message["level"]
        if "error" in message:
            raise GameError(f"the game gave up: {message['error']}")
        self._unpaid.update(message["gained"], died=message["died"])
        return message

    def _pay(self) -> dict[str, float]:
        """`reset` gives no reward, so the first step also pays for what came before its turn."""
        rewards = {source: float(self._unpaid[source]) for source in SOURCES}
        rewards["death"] = 0.0 - self._death_penalty * self._unpaid["died"]
        self._unpaid.clear()
        return rewards

    def _observe(self, message: Message) -> Planes:
        self._planes = self._board.observe(message)
        return self._planes

    def _describe(self, message: Message) -> Info:
        exits = (*message.get("exits", ()), "none")
        return {
            "score": message["score"],
            "lives": message["lives"],
            "level": message.get("level", self._level),
            "tick": message["ticks" if message["type"] == "end" else "tick"],
            "action_mask": np.array([action in exits for action in ACTIONS], np.int8),
            **{field: message[field] for field in RESULT if field in message},
        }


def checked(options: dict[str, object]) -> dict[str, object]:
    for name in options:
        if name not in GAME_OPTIONS:
            raise TypeError(f"there is no option '{name}'; there are {', '.join(GAME_OPTIONS)}")
    return options
