"""Bad options and wrong programs get clear errors."""

import os
from typing import Any
from unittest import mock

from ghostreef_gym import ACTIONS, GameError, GhostReefEnv
from support import Case, episode


class Refusals(Case):
    def test_a_missing_game_says_how_to_get_one(self) -> None:
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            self.assertRaisesRegex(GameError, "no program 'ghostreef'.*PATH", self.make)

    def test_what_the_game_refuses_comes_in_its_own_words(self) -> None:
        broken = self.write("broken.txt", "#####\n#P.X#\n#####\n")
        cases: list[tuple[dict[str, Any], str]] = [
            ({"map": "atlantis"}, "no map or file 'atlantis'"),
            ({"map": "--help"}, "no map or file '--help'"),
            ({"map": broken}, "broken.txt:2:4: error"),
            ({"rules": "lax"}, "lax"),
            ({"level": 0}, "--level"),
            ({"ticks": 5}, "before its first turn"),
        ]
        for options, words in cases:
            with self.subTest(options), self.assertRaisesRegex(GameError, words):
                self.make(**options)

    def test_a_program_that_is_not_this_game_is_named(self) -> None:
        for source, words in [("print('hello'); input()", "not the game.*hello"),
                              ("print('{\"protocol\": 2}'); input()", "speaks protocol 2"),
                              ("raise SystemExit(3)", "status 3")]:
            with self.subTest(source), self.assertRaisesRegex(GameError, words):
                self.make(program=self.fake_game(source))

    def test_a_tour_stops_at_a_map_of_another_size(self) -> None:
        maps = self.folder / "ghostreef" / "maps"
        maps.mkdir(parents=True)
        (maps / "a.txt").write_text("ghosts: none\n#####\n#..P#\n#####\n")
        with self.assertRaisesRegex(ValueError, "needs planes of shape"):
            list(episode(self.make(mode="tour"), 1))

    def test_a_replay_that_cannot_be_written_is_an_error(self) -> None:
        env = self.make(record=self.write("notes.txt", "mine"), ticks=200)
        with self.assertRaisesRegex(GameError, "notes.txt"):
            list(episode(env, 1))

    def test_mistakes_of_the_caller_leave_the_environment_usable(self) -> None:
        self.assertRaisesRegex(TypeError, "no option 'rule'", self.make, rule="six")
        self.assertRaisesRegex(ValueError, "render_mode", GhostReefEnv, render_mode="human")
        env = self.make()
        self.assertRaisesRegex(TypeError, "no option 'games'", env.reset, options={"games": 2})
        self.assertRaisesRegex(ValueError, "make another", env.reset, options={"map": "courtyard"})
        env.reset()
        for action in (-1, 5, "up"):
            self.assertRaisesRegex(ValueError, "the action is", env.step, action)
        self.assertEqual(env.step(ACTIONS.index("left"))[1], 10)
