"""`GhostReef-v0`: an episode is a game, and a step is a turn."""

from pathlib import Path
from typing import Any

import gymnasium
from gymnasium.error import ResetNeeded

from . import _core
from .episodes import METADATA, Episodes, Info, is_terminated, named_rewards
from .game import Game
from .observations import Observation


class GhostReefEnv(gymnasium.Env[Observation, Any]):
    """`options` are those of `GAME_OPTIONS`. `reset(options=...)` overrides them for an episode."""

    metadata = dict(METADATA)
    _has_unkept_steps = False

    def __init__(self, *, observation: str = "planes", lamp: bool = False,
                 death_penalty: float = 500, render_mode: str | None = None,
                 **options: object) -> None:
        self._episodes = Episodes(options, observation, lamp, death_penalty, render_mode)
        self.render_mode = render_mode
        self.observation_space = self._episodes.observer.space()
        self.action_space = gymnasium.spaces.Discrete(self._episodes.actions)
        self._game: Game | None = None
        self._record: Path | None = None

    def __del__(self) -> None:
        # A wrapper ends an episode at the limit of steps, unknown to this.
        self._keep()

    @property
    def game(self) -> Game:
        """A copy of the episode's game, to look ahead with."""
        return self._started().copy()

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._keep()
        episodes = self._episodes
        self._game = game = episodes.start(seed, self.np_random, options)
        self._record = episodes.record_file(options)
        return episodes.observer.observe(game, 1), episodes.describe(game, 1)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        game, episodes = self._game, self._episodes
        if game is None or game.over:
            raise ResetNeeded("no game is being played; call reset()")
        parts = _core.take_turn(game, action, episodes.actions, episodes.death_penalty)
        self._has_unkept_steps = True
        info = episodes.describe(game, 1)
        info["rewards"] = named_rewards(parts)
        terminated = truncated = False
        if "end" in info:
            terminated = is_terminated(info)
            truncated = not terminated
            self._keep()
        return episodes.observer.observe(game, 1), sum(parts), terminated, truncated, info

    def render(self) -> Any:
        return None if self.render_mode is None else self._episodes.render(self._started())

    def close(self) -> None:
        self._keep()

    def _started(self) -> Game:
        if self._game is None:
            raise ResetNeeded("there is no game yet; call reset()")
        return self._game

    def _keep(self) -> None:
        has_steps, self._has_unkept_steps = self._has_unkept_steps, False
        if has_steps and self._record:
            self._episodes.keep(self._started(), self._record)
