"""Bad options, actions, arrays and pickles get clear errors, and leave all usable."""

import copy
import pickle
import random
import warnings
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from ghostreef_gym import ACTIONS, Game, GameError, GhostReefEnv, GhostReefVectorEnv
from support import Case


class Refusals(Case):
    def test_what_the_game_refuses_comes_in_its_own_words(self) -> None:
        broken = self.write("broken.txt", "#####\n#P.X#\n#####\n")
        cases: list[tuple[dict[str, Any], str]] = [
            ({"map": "atlantis"}, "no map or file 'atlantis'"),
            ({"map": "--help"}, "no map or file '--help'"),
            ({"map": broken}, "broken.txt:2:4: error"),
            ({"rules": "lax"}, "lax"),
            ({"level": 0}, "level is 0"),
            ({"level": 10**30}, "level is 1000"),
            ({"mode": "race"}, "must be one of single, tour"),
            ({"mode": "descent", "level": 99}, "the Descent ends at depth"),
            ({"submarine": "dart"}, "needs mode='descent'"),
            ({"dive": 1}, "dive needs pack"),
            ({"pack": "expedition", "dive": 31}, "no dive 31"),
            ({"pack": "expedition", "dive": 1, "level": 2}, "pack and level cannot"),
        ]
        for options, words in cases:
            for make in (Game, GhostReefEnv, GhostReefVectorEnv):
                with self.subTest(options), self.assertRaisesRegex(GameError, words):
                    make(**options)
        self.assertRaisesRegex(GameError, "before its first turn", self.make, ticks=5)

    def test_a_value_of_the_wrong_kind_is_named(self) -> None:
        cases: list[dict[str, Any]] = [{"map": 3}, {"map": "a\0b"}, {"level": 1.5}, {"side": "up"},
                                       {"seed": "one"}, {"versus": "yes"}, {"side": None}]
        for options in cases:
            with self.subTest(options), self.assertRaisesRegex((TypeError, ValueError), *options):
                Game(**options)
        cases = [{"observation": "pixels"}, {"threads": 0}, {"num_envs": 0}, {"num_envs": 10**9},
                 {"death_penalty": "much"}, {"lamp": 1}, {"record": 3}, {"max_episode_steps": 0}]
        for options in cases:
            with self.subTest(options), self.assertRaisesRegex((TypeError, ValueError), *options):
                GhostReefVectorEnv(**options)

    def test_a_doubtful_map_plays_with_a_warning(self) -> None:
        with warnings.catch_warnings(), self.assertRaisesRegex(UserWarning, "a.txt.*warning"):
            warnings.simplefilter("error")
            Game(self.write("a.txt", "colr: red\n#####\n#P.G#\n#####\n"))

    def test_a_replay_never_replaces_another_kind_of_file(self) -> None:
        notes = self.write("notes.txt", "mine")
        self.assertRaisesRegex(GameError, "notes.txt", self.make, record=notes)
        self.assertRaisesRegex(GameError, "notes.txt", Game().save_replay, notes)
        self.assertEqual(notes.read_text(), "mine")

    def test_mistakes_of_the_caller_leave_the_environment_usable(self) -> None:
        self.assertRaisesRegex(TypeError, "no option 'rule'", self.make, rule="six")
        self.assertRaisesRegex(ValueError, "render_mode", GhostReefEnv, render_mode="human")
        env = self.make()
        self.assertRaisesRegex(TypeError, "no option 'games'", env.reset, options={"games": 2})
        self.assertRaisesRegex(ValueError, "make another", env.reset, options={"map": "courtyard"})
        env.reset()
        for action in (-1, 5, "up", None, 1.0, 2**70, [1, 2]):
            self.assertRaisesRegex(ValueError, "the action is", env.step, action)
        self.assertEqual(env.step(ACTIONS.index("left"))[1], 10)

    def test_a_game_refuses_wrong_moves_and_tiles(self) -> None:
        game = Game(ticks=200)
        wrong: list[Any] = [-1, 10, "north", None, 0.5]
        for action in wrong:
            self.assertRaisesRegex(ValueError, "the action is", game.step, action)
            self.assertRaisesRegex(TypeError, "neither a tile", game.exits, action)
        self.assertRaisesRegex(ValueError, "outside the maze", game.distance, (1, 1), (-1, 99))
        self.assertRaisesRegex(ValueError, "seed is -1", game.reseed, -1)
        while not game.over:
            game.step("none")
        self.assertRaisesRegex(GameError, "the game is over", game.step, 0)

    def test_a_vector_refuses_wrong_arrays(self) -> None:
        envs = gymnasium.make_vec("GhostReef-v0", 3)
        self.assertRaises(ResetNeeded, envs.step, np.zeros(3, int))
        envs.reset(seed=1)
        for actions in (np.zeros(2, int), np.zeros((3, 1), int), np.zeros(3), None, "abc"):
            self.assertRaisesRegex(ValueError, r"integers of shape \(3,\)", envs.step, actions)
        self.assertRaisesRegex(ValueError, "game 2 is 5", envs.step, np.array([0, 1, 5]))
        self.assertRaisesRegex(ValueError, "2 seeds for 3", envs.reset, seed=[1, 2])
        self.assertRaisesRegex(gymnasium.error.Error, "Seed", envs.reset, seed=-1)
        self.assertRaisesRegex(ValueError, "reset_mask", envs.reset, options={"reset_mask": [1]})
        self.assertRaisesRegex(TypeError, "cannot be copied", copy.deepcopy, envs)
        self.assertEqual(envs.step(np.arange(6, dtype=np.uint8)[::2])[4]["lives"].tolist(), [3] * 3)

    def test_a_damaged_pickle_is_refused(self) -> None:
        game = Game()
        game.step("left")
        whole = pickle.dumps(game)
        text = range(whole.index(b'{"'), whole.rindex(b"}"))
        for place in random.Random(1).sample(text, 200):
            damaged = whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1:]
            self.assertRaisesRegex(GameError, "damaged", pickle.loads, damaged)
