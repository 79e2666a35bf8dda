"""The environment keeps to Gymnasium's interface."""

import copy
import pickle
import warnings
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from ghostreef_gym import PLANES, parallel_env
from support import WATERWORKS, Case, episode, ghostreef, tiles


class Interface(Case):
    def test_check_env_has_nothing_to_say(self) -> None:
        cases: list[dict[str, Any]] = [{}, {"map": WATERWORKS, "render_mode": "ansi"},
                                       {"pack": "expedition", "dive": 23},
                                       {"pack": "expedition", "observation": "view"},
                                       {"mode": "descent", "observation": "compact", "lamp": True},
                                       {"mode": "tour", "render_mode": "rgb_array"}]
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
        self.assertEqual(ghostreef("replay", replay, "--verify")[0]["hash"], last.info["hash"])

    def test_every_episode_is_kept_however_it_ends(self) -> None:
        hashes = []
        for _ in range(2):
            env = self.make(record=self.folder / "run.replay", ticks=300)
            hashes.append(list(episode(env, 1))[-1].info["hash"])
            for seed in (1, 2):
                env.reset(seed=seed)
                env.step(1)
                hashes.append(env.game.hash)
            env.close()
        self.assertCountEqual([ghostreef("replay", file, "--verify")[0]["hash"]
                               for file in self.folder.glob("run-*")], hashes)

    def test_any_seed_works(self) -> None:
        env, envs = self.make(ticks=200), gymnasium.make_vec("GhostReef-v0", 2)
        for seed in (0, 2**64 - 1, 2**64, 10**40):
            first, again = (list(episode(env, seed))[-1].info["seed"] for _ in range(2))
            self.assertEqual(first, seed if seed < 2**64 else again)
            envs.reset(seed=seed)

    def test_a_copy_goes_on_as_the_environment_does(self) -> None:
        for env in (gymnasium.make("GhostReef-v0", level=5),
                    gymnasium.make("GhostReef-v0", mode="endless", observation="compact")):
            env.reset(seed=1)
            env.step(1)
            twins = [env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
            first, *others = ([twin.step(2), twin.reset(), twin.step(3)] for twin in twins)
            np.testing.assert_equal(others, [first, first])

    def test_a_tour_goes_on_through_maps_of_other_sizes(self) -> None:
        maps = self.folder / "ghostreef" / "maps"
        maps.mkdir(parents=True)
        (maps / "a.txt").write_text("ghosts: none\n#####\n#..P#\n#####\n")
        env = self.make(mode="tour")
        planes, _ = env.reset()
        self.assertEqual((1 - planes[PLANES.index("walls")]).sum(), 3)
        later = next(step for step in episode(env, 1) if step.info["level"] == 2)
        self.assertIn(later.planes, env.observation_space)
        self.assertGreater(len(tiles(later.planes, "pearls")), 20)

    def test_a_pack_without_a_dive_has_each_by_its_seed(self) -> None:
        env = self.make(pack="expedition", observation="compact")
        for seed in (0, 17, 59):
            env.reset(seed=seed)
            dive = self.make(pack="expedition", dive=seed % 30 + 1)
            dive.reset(seed=seed)
            self.assertEqual(env.game.hash, dive.game.hash)

    def test_record_video_writes_a_film(self) -> None:
        env = gymnasium.make("GhostReef-v0", render_mode="rgb_array")
        with gymnasium.wrappers.RecordVideo(env, str(self.folder / "films")) as filmed:
            filmed.reset(seed=1)
            for action in (1, 1, 3):
                filmed.step(action)
        [film] = (self.folder / "films").glob("*.mp4")
        self.assertGreater(film.stat().st_size, 1000)

    def test_a_crew_shares_its_rewards_and_a_hunter_gets_the_opposite(self) -> None:
        for versus in (False, True):
            env = parallel_env(versus=versus, observation="compact")
            env.action_space("seat_1").seed(1)
            _, infos = env.reset(seed=1)
            roles, total = set(), 0.0
            while env.agents:
                seen, rewards, ended, _, infos = env.step({
                    agent: env.action_space("seat_1").sample(infos[agent]["action_mask"])
                    for agent in env.agents})
                self.assertIn(seen["seat_2"], env.observation_space("seat_2"))
                self.assertEqual(rewards["seat_1"], rewards["seat_2"] * (-1 if versus else 1))
                roles.add(infos["seat_2"]["role"])
                total += abs(rewards["seat_1"])
            self.assertEqual(roles, {"diver", "hunter"} if versus else {"diver"})
            self.assertTrue(all(ended.values()) and total > 1500)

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
