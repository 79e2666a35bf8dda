"""The environment keeps to Gymnasium's interface."""

import json
import subprocess
import warnings
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from support import WATERWORKS, Case, episode, tiles


class Interface(Case):
    def test_check_env_has_nothing_to_say(self) -> None:
        cases: list[dict[str, Any]] = [{}, {"map": WATERWORKS, "render_mode": "ansi"},
                                       {"pack": "expedition", "dive": 23}]
        for options in cases:
            with self.subTest(options), warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                check_env(self.make(**options))
                self.assertEqual([str(warning.message) for warning in caught], [])

    def test_a_seed_decides_this_episode_and_the_next(self) -> None:
        env = self.make()

        def two_games(seed: int) -> list[tuple[int, str]]:
            ends = [list(episode(env, each))[-1].info for each in (seed, None)]
            return [(end["seed"], end["hash"]) for end in ends]

        first, second = two_games(7)
        self.assertEqual(first[0], 7)
        self.assertNotEqual(second[0], 7)
        self.assertEqual(two_games(7), [first, second])
        self.assertNotEqual(two_games(8)[1], second)

    def test_options_of_reset_hold_for_one_episode(self) -> None:
        env = self.make(rules="gentle", level=2)
        _, info = env.reset(options={"rules": "abyss", "level": 5})
        self.assertEqual((info["lives"], info["level"]), (3, 5))
        _, info = env.reset()
        self.assertEqual((info["lives"], info["level"]), (5, 2))

    def test_endless_has_another_reef_for_each_seed(self) -> None:
        env = self.make(mode="endless")
        first, again, other = (tiles(env.reset(seed=seed)[0], "walls") for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_the_last_life_terminates(self) -> None:
        env = self.make()
        *_, last = episode(env, 1)
        self.assertEqual((last.terminated, last.truncated), (True, False))
        self.assertEqual((last.info["end"], last.info["lives"]), ("game-over", 0))
        self.assertRaises(gymnasium.error.ResetNeeded, env.step, 0)

    def test_a_won_dive_terminates_with_no_pearl_left(self) -> None:
        *_, last = episode(self.make(pack="expedition", dive=1), 1)
        self.assertEqual((last.terminated, last.info["end"]), (True, "won"))
        self.assertEqual(tiles(last.planes, "pearls"), set())

    def test_a_limit_of_ticks_truncates(self) -> None:
        *_, last = episode(self.make(ticks=300), 1)
        self.assertEqual((last.terminated, last.truncated, last.info["tick"]), (False, True, 300))

    def test_a_limit_of_steps_truncates(self) -> None:
        with gymnasium.make("GhostReef-v0", max_episode_steps=3) as env:
            env.reset()
            self.assertEqual([env.step(0)[3] for _ in range(3)], [False, False, True])

    def test_a_recorded_episode_replays(self) -> None:
        replay = self.folder / "a.replay"
        env = self.make(record=replay)
        self.assertFalse(replay.exists())
        *_, last = episode(env, 3)
        verdict = subprocess.check_output(["ghostreef", "replay", replay, "--verify", "--json"])
        self.assertEqual(json.loads(verdict)["hash"], last.info["hash"])

    def test_vectors_play_on_through_the_ends_of_episodes(self) -> None:
        for mode in ("sync", "async"):
            with self.subTest(mode):
                envs = gymnasium.make_vec("GhostReef-v0", 2, mode, ticks=200)
                try:
                    envs.reset(seed=1)
                    ends = sum(envs.step(np.array([1, 3]))[3].astype(int) for _ in range(30))
                finally:
                    envs.close()
                self.assertGreaterEqual(np.min(ends), 2)
