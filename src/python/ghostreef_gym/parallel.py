"""A crew or a Hunt, with the interface of PettingZoo's `ParallelEnv`."""

import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.utils.seeding import np_random

from . import _core
from .episodes import GAME_OPTIONS, METADATA, Episodes, Info, is_terminated, named_rewards
from .game import Game
from .observations import Observation, Observer
from .options import whole_number

Value = TypeVar("Value")
ByAgent = dict[str, Value]

SEATS = {"seat_1": 1, "seat_2": 2}


class GhostReefParallelEnv:
    """Takes the options of `GhostReefEnv`, and `versus` for a Hunt.

    The seats reach their tiles at different ticks, so a step is the turn of one of them. That one
    has `has_turn` in its info, and the other's action counts for nothing.
    """

    metadata = {**METADATA, "name": "ghostreef_v0"}
    _steps = 0

    def __init__(self, *, versus: bool = False, max_cycles: int = 20_000,
                 observation: str = "planes", lamp: bool = False, death_penalty: float = 500,
                 render_mode: str | None = None, **options: object) -> None:
        self._episodes = Episodes(options, observation, lamp or versus is True, death_penalty,
                                  render_mode, players=2, versus=versus)
        self.max_cycles = whole_number("max_cycles", max_cycles, 1, 2**63 - 1)
        self.render_mode = render_mode
        self.possible_agents = list(SEATS)
        self.agents: list[str] = []
        self.observation_spaces = {agent: self._episodes.observer.space() for agent in SEATS}
        self.action_spaces: ByAgent[Discrete[Any]] = {agent: Discrete(self._episodes.actions)
                                                      for agent in SEATS}
        self._whole = Observer("planes", self._episodes.observer.frame)
        self.state_space = self._whole.space()
        self._versus = versus
        self._generator = np_random()[0]
        self._game: Game | None = None
        self._record: Path | None = None

    def __del__(self) -> None:
        self.close()

    @property
    def unwrapped(self) -> "GhostReefParallelEnv":
        return self

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(SEATS)

    @property
    def game(self) -> Game:
        """A copy of the episode's game, to look ahead with."""
        return self._started().copy()

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None
              ) -> tuple[ByAgent[Observation], ByAgent[Info]]:
        options = dict(options or {})
        for name in options.keys() - GAME_OPTIONS:  # PettingZoo's test allows no error.
            warnings.warn(f"there is no option '{name}'", stacklevel=2)
            del options[name]
        self.close()
        if seed is not None:
            self._generator = np_random(seed)[0]
        self._game = self._episodes.start(seed, self._generator, options)
        self._record = self._episodes.record_file(options)
        self.agents = list(SEATS)
        return self._observe(), self._describe()

    def step(self, actions: Mapping[str, Any]) -> tuple[
            ByAgent[Observation], ByAgent[float], ByAgent[bool], ByAgent[bool], ByAgent[Info]]:
        if not self.agents:
            raise ResetNeeded("no game is being played; call reset()")
        game, episodes = self._started(), self._episodes
        mover = self.agents[game.seat - 1]
        if mover not in actions or not actions.keys() <= SEATS.keys():
            raise ValueError(f"the actions are for {list(actions)}, but the agents are "
                             f"{self.agents} and {mover} has the turn")
        diver = game._diver
        parts = _core.take_turn(game, actions[mover], episodes.actions, episodes.death_penalty)
        self._steps += 1

        infos = self._describe()
        for agent, seat in SEATS.items():
            sign = -1 if self._versus and seat != diver else 1
            infos[agent]["rewards"] = named_rewards([0 + sign * part for part in parts])
        rewards = {agent: sum(infos[agent]["rewards"].values()) for agent in SEATS}
        terminated = is_terminated(infos[mover])
        truncated = not terminated and (game.over or self._steps >= self.max_cycles)
        if terminated or truncated:
            self.close()
        return (self._observe(), rewards, dict.fromkeys(SEATS, terminated),
                dict.fromkeys(SEATS, truncated), infos)

    def state(self) -> Observation:
        """The planes, from the first seat."""
        return self._whole.observe(self._started(), 1)

    def render(self) -> str | Observation | None:
        return self._episodes.render(self._started())

    def close(self) -> None:
        steps, self._steps, self.agents = self._steps, 0, []
        if steps and self._record:
            self._episodes.keep(self._started(), self._record)

    def _started(self) -> Game:
        if self._game is None:
            raise ResetNeeded("there is no game yet; call reset()")
        return self._game

    def _observe(self) -> ByAgent[Observation]:
        game = self._started()
        return {agent: self._episodes.observer.observe(game, seat) for agent, seat in SEATS.items()}

    def _describe(self) -> ByAgent[Info]:
        game = self._started()
        return {agent: {**self._episodes.describe(game, seat),
                        "has_turn": seat == game.seat and not game.over,
                        "role": "hunter" if self._versus and seat != game._diver else "diver"}
                for agent, seat in SEATS.items()}


parallel_env = GhostReefParallelEnv
