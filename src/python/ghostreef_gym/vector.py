"""Many games of `GhostReef-v0`, stepped together in C++."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _core
from .episodes import METADATA, Episodes, Info, game_seed
from .game import Game, copy_as_game
from .options import LARGEST_SEED, whole_number

Array = NDArray[Any]

COUNTS = ("score", "lives", "level", "tick")
REWARDS = ("pearls", "salvage", "ghosts", "death")
MOST_GAMES = 2**20
MOST_THREADS = 1024


class GhostReefVectorEnv(VectorEnv[Array, Array, Array]):
    """Takes the options of `GhostReefEnv`. A game that has ended starts afresh at the next step."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}
    _is_started = False

    def __init__(self, num_envs: int = 1, *, threads: int = 1, max_episode_steps: int | None = None,
                 observation: str = "planes", lamp: bool = False, death_penalty: float = 500,
                 render_mode: str | None = None, **options: object) -> None:
        self.num_envs = whole_number("num_envs", num_envs, 1, MOST_GAMES)
        threads = whole_number("threads", threads, 1, MOST_THREADS)
        # As for `gymnasium.make`, -1 is no limit.
        most_steps = (None if max_episode_steps in (None, -1)
                      else whole_number("max_episode_steps", max_episode_steps, 1, 2**63 - 1))
        self._episodes = episodes = Episodes(options, observation, lamp, death_penalty, render_mode)
        self.render_mode = render_mode
        self.single_observation_space = episodes.observer.space()
        self.single_action_space = Discrete(episodes.actions)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._batch = _core.Batch(episodes.starts, episodes.observer.native, self.num_envs, threads,
                                  episodes.actions, episodes.death_penalty, most_steps)
        self._record = episodes.record_file(None)
        self._has_unkept_steps = np.zeros(self.num_envs, bool)

    def __del__(self) -> None:
        self.close_extras()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a vector environment cannot be copied or pickled, but its games can")

    def game(self, index: int) -> Game:
        """A copy of one of the games."""
        self._check_started()
        return copy_as_game(self._batch.game(whole_number("index", index, 0, self.num_envs - 1)))

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Array, Info]:
        """With a seed N, the games get N, N + 1 and so on."""
        options = dict(options or {})
        wanted = np.ascontiguousarray(options.pop("reset_mask", np.ones(self.num_envs, bool)))
        if wanted.dtype != bool or wanted.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans")
        if not wanted.all():
            self._check_started()
        starts = self._episodes.starts_with(options)
        seeds = self._seeds(seed)
        self._keep(wanted)
        self._record = self._episodes.record_file(options)
        results = self._new_results()
        self._is_started = False
        self._batch.reset(seeds, wanted, starts, results)
        self._is_started = True
        return results[0], self._describe(results, wanted)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        self._check_started()
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise ValueError(f"the actions are {actions.dtype} of shape {actions.shape}, but must "
                             f"be integers of shape {(self.num_envs,)}")
        results = observations, _, _, rewards, flags = self._new_results()
        try:
            self._batch.step(np.ascontiguousarray(actions, np.int64), results)
        except KeyboardInterrupt:
            self._is_started = False  # Only some of the games have had their turn.
            raise
        terminated, truncated, took_turn = flags

        info = self._describe(results, np.ones(self.num_envs, bool))
        info["rewards"] = with_masks(zip(REWARDS, rewards), took_turn)
        info["_rewards"] = took_turn
        ended = terminated | truncated
        for index in ended.nonzero()[0].tolist():
            self._add_end(info, index)
            if rewards[-2, index]:
                info["rewards"].update(ending=rewards[-2], _ending=rewards[-2] != 0)
        if self._record:
            self._has_unkept_steps |= took_turn
            self._keep(ended)
        return observations, rewards[-1], terminated, truncated, info

    def render(self) -> Any:
        self._check_started()
        return tuple(self._episodes.render(self._batch.game(i)) for i in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        # One that could not be made is closed too.
        if self._is_started:
            self._keep(self._has_unkept_steps)

    def _check_started(self) -> None:
        if not self._is_started:
            raise ResetNeeded("no games are being played; call reset()")

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Array:
        if seed is None:
            return self.np_random.integers(2**32, size=self.num_envs, dtype=np.uint64)
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise ValueError(f"there are {len(seed)} seeds for {self.num_envs} games")
            each = [secrets.randbits(32) if one is None else one for one in seed]
        else:
            each = list(range(seed, seed + self.num_envs))
        super().reset(seed=each[0])
        return np.array([one if isinstance(one, int) and 0 <= one <= LARGEST_SEED
                         else game_seed(one, np_random(one)[0]) for one in each], np.uint64)

    def _new_results(self) -> tuple[Array, Array, Array, Array, Array]:
        """New arrays each time, since a learner keeps them. See `Batch::Results`."""
        games, observer = self.num_envs, self._episodes.observer
        return (np.empty((games, *observer.shape), observer.dtype),
                np.empty((games, self._episodes.actions), np.int8),
                np.empty((len(COUNTS), games), np.int64), np.empty((len(REWARDS) + 2, games)),
                np.empty((3, games), bool))

    def _describe(self, results: Sequence[Array], present: Array) -> Info:
        return with_masks((*zip(COUNTS, results[2]), ("action_mask", results[1])), present)

    def _add_end(self, info: Info, index: int) -> None:
        for name, value in self._batch.end_info(index).items():
            if name not in info:
                kind = {"seed": np.uint64, "stars": np.int64}.get(name)
                info[name] = np.zeros(self.num_envs, kind) if kind else np.empty(self.num_envs, "O")
                info["_" + name] = np.zeros(self.num_envs, bool)
            info[name][index] = value
            info["_" + name][index] = True

    def _keep(self, which: Array) -> None:
        for index in (which & self._has_unkept_steps).nonzero()[0].tolist():
            self._has_unkept_steps[index] = False
            if self._record:
                self._episodes.keep(self._batch.game(index), self._record)


def with_masks(fields: Iterable[tuple[str, Array]], present: Array) -> Info:
    """Gymnasium marks under `_name` the games that have the field `name`."""
    info = {}
    for name, values in fields:
        info[name] = values
        info["_" + name] = present
    return info
