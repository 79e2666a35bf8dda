"""The native vector environment."""

import threading
import time
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from ghostreef_gym import GhostReefVectorEnv
from support import Case, ghostreef


def run(envs: Any, steps: int) -> list[Any]:
    actions = np.random.default_rng(1).integers(5, size=(steps, envs.num_envs))
    return [envs.reset(seed=7), *map(envs.step, actions)]


class Vectors(Case):
    def test_it_is_what_make_vec_makes(self) -> None:
        self.assertIsInstance(gymnasium.make_vec("GhostReef-v0", 2), GhostReefVectorEnv)

    def test_until_the_second_episode_it_is_gymnasiums_own_vector(self) -> None:
        cases: list[dict[str, Any]] = [{"ticks": 900}, {"max_episode_steps": 30, "level": 5},
                                       {"pack": "expedition", "observation": "compact"},
                                       {"mode": "descent", "ticks": 400}]
        for options in cases:
            native, plain = (run(DictInfoToList(gymnasium.make_vec("GhostReef-v0", 5, mode,
                                                                   **options)), 600)
                             for mode in ("vector_entry_point", "sync"))
            self.assertTrue(data_equivalence(native[0], plain[0], exact=True))
            for game in range(5):
                for ours, theirs in zip(native[1:], plain[1:]):
                    np.testing.assert_equal([part[game] for part in ours],
                                            [part[game] for part in theirs])
                    if ours[2][game] or ours[3][game]:
                        break

    def test_its_results_do_not_depend_on_its_threads(self) -> None:
        first, *others = (run(gymnasium.make_vec("GhostReef-v0", 100, threads=threads,
                                                 observation="compact"), 400)
                          for threads in (1, 2, 5))
        self.assertGreater(sum(step[2].sum() for step in first[1:]), 50)
        for other in others:
            np.testing.assert_equal(first, other)

    def test_an_episode_starts_in_the_step_after_the_last_one_ends(self) -> None:
        envs = RecordEpisodeStatistics(gymnasium.make_vec("GhostReef-v0", 1, max_episode_steps=3))
        start, *steps = run(envs, 8)
        self.assertEqual([step[3][0] for step in steps], [0, 0, 1, 0, 0, 0, 1, 0])
        self.assertEqual((steps[3][1][0], steps[3][4]["tick"]), (0, start[1]["tick"]))
        self.assertEqual(steps[6][4]["episode"]["l"], 3)

    def test_a_mask_resets_only_some_games(self) -> None:
        envs = GhostReefVectorEnv(2)
        run(envs, 5)
        later = envs.game(1).hash
        _, info = envs.reset(options={"reset_mask": np.array([True, False])})
        self.assertEqual((info["score"][0], envs.game(1).hash), (0, later))

    def test_it_keeps_every_episode(self) -> None:
        envs = GhostReefVectorEnv(3, ticks=300, record=self.folder / "run.replay")
        infos = [step[4] for step in run(envs, 30)[1:] if "hash" in step[4]]
        envs.close()
        kept = [ghostreef("replay", file, "--verify")[0]["hash"]
                for file in self.folder.glob("run-*")]
        ended = [hash for info in infos for hash in info["hash"][info["_hash"]]]
        self.assertEqual(len(ended), 3)
        self.assertCountEqual(kept, ended + [envs.game(index).hash for index in range(3)])

    def test_other_threads_run_meanwhile_but_cannot_use_it(self) -> None:
        many = GhostReefVectorEnv(200, mode="endless", observation="compact")
        resetting = threading.Thread(target=many.reset)
        resetting.start()
        with self.assertRaisesRegex(RuntimeError, "another thread"):
            while resetting.is_alive():
                many._batch.game(0)
                time.sleep(0.001)
        resetting.join()
