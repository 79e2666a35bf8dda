"""Tests the installed Gymnasium environment, with `ghostreef` on the PATH. See scripts/test-gym."""

import gc
import json
import os
import select
import signal
import subprocess
import sys
import tempfile
import unittest
import warnings
from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from ghostreef_gym import ACTIONS, PLANES, GameError, GhostReefEnv
from ghostreef_gym.planes import Planes

WATERWORKS = Path(__file__).resolve().parent / "waterworks.txt"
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


def walk(env: GhostReefEnv, ways: str) -> Planes:
    return [env.step(ACTIONS.index(way))[0] for way in ways.split()][-1]


def has_children() -> bool:
    """Also true of one that has ended and was not waited for."""
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


class Case(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        os.environ["XDG_DATA_HOME"] = folder.name
        self.addCleanup(lambda: self.assertFalse(has_children()))

    def make(self, **options: Any) -> GhostReefEnv:
        env = gymnasium.make("GhostReef-v0", **options).unwrapped
        assert isinstance(env, GhostReefEnv)
        self.addCleanup(env.close)
        return env

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text)
        return path

    def fake_game(self, source: str) -> Path:
        path = self.write("fake", f"#!{sys.executable}\n{source}\n")
        path.chmod(0o755)
        return path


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


class Rewards(Case):
    def test_the_parts_add_up_to_the_reward_and_the_score(self) -> None:
        env = self.make(rules="gentle", death_penalty=70)
        seen: set[str] = set()
        for seed in range(4):
            total: Counter[str] = Counter()
            for step in episode(env, seed):
                self.assertIn(step.planes, env.observation_space)
                self.assertEqual(step.reward, sum(step.info["rewards"].values()))
                total.update(step.info["rewards"])
                self.assertEqual(total["pearls"] + total["salvage"] + total["ghosts"],
                                 step.info["score"])
            lives = 5 + (step.info["score"] >= 15_000)
            self.assertEqual(total["death"], -70 * lives)
            seen |= {source for source, points in total.items() if points}
        self.assertEqual(seen, {"pearls", "salvage", "ghosts", "death"})

    def test_a_pearl_and_a_flare_count_as_pearls(self) -> None:
        env = self.make(map=self.write("a.txt", "ghosts: none\n#######\n#.o.P.#\n#######\n"))
        env.reset()
        nothing = {"salvage": 0, "ghosts": 0, "death": 0}
        self.assertEqual([env.step(ACTIONS.index("left"))[4]["rewards"] for _ in range(2)],
                         [{"pearls": 10, **nothing}, {"pearls": 100, **nothing}])


class Observations(Case):
    def test_the_text_shows_the_map(self) -> None:
        env = self.make(map=WATERWORKS, render_mode="ansi")
        env.reset()
        walk(env, "right right")
        self.assertEqual(env.render(), "#################\n"
                                       "#  P..@#...@#...#\n"
                                       "#.#.####.####.#.#\n"
                                       "=...    .#@...#K=\n"
                                       "#|########.####.#\n"
                                       "#.o.!.####....@.#\n"
                                       "#################\n")

    def test_the_mask_and_the_planes_agree_on_the_exits(self) -> None:
        env = self.make(map=WATERWORKS)
        env.action_space.seed(1)
        planes, info = env.reset(seed=1)
        for _ in range(300):
            [here] = tiles(planes, "submarine")
            exits = [here in tiles(planes, f"exit_{way}") for way in ACTIONS[:4]]
            self.assertEqual(list(info["action_mask"]), [*exits, True])
            planes, _, _, _, info = env.step(env.action_space.sample())

    def test_a_current_has_no_exit_against_it(self) -> None:
        planes, _ = self.make(map=WATERWORKS).reset()
        self.assertIn((5, 3), tiles(planes, "exit_left"))
        self.assertNotIn((5, 3), tiles(planes, "exit_right"))

    def test_whirlpools_of_one_value_are_twins(self) -> None:
        env = self.make(map=WATERWORKS)
        env.reset()
        planes = walk(env, "right " * 5)
        self.assertEqual(tiles(planes, "submarine"), {(10, 3)})
        whirlpools = planes[PLANES.index("whirlpools")]
        self.assertEqual(np.argwhere(whirlpools == whirlpools[3, 10]).tolist(), [[1, 6], [3, 10]])

    def test_the_key_opens_the_gate_to_a_flare_and_a_buoy(self) -> None:
        env = self.make(map=WATERWORKS)
        env.reset()
        planes = walk(env, "down down left left")
        self.assertEqual((tiles(planes, "gates"), tiles(planes, "keys")), ({(1, 4)}, {(15, 3)}))
        planes = walk(env, "left")
        self.assertEqual((tiles(planes, "gates"), tiles(planes, "keys")), (set(), set()))
        self.assertNotIn((1, 2), tiles(planes, "pearls"))

        planes = walk(env, "right right right down down right right right")
        self.assertEqual((tiles(planes, "flares"), tiles(planes, "buoys")), (set(), set()))
        self.assertAlmostEqual(planes[PLANES.index("sonar"), 0, 0], 3 / 20, delta=0.01)
        self.assertAlmostEqual(planes[PLANES.index("fright"), 0, 0], 8 / 20, delta=0.03)

    def test_the_next_level_brings_the_pearls_back(self) -> None:
        env = self.make(map=self.write("a.txt", "ghosts: none\n#####\n#..P#\n#####\n"))
        start, _ = env.reset()
        step = next(step for step in episode(env, 1) if step.info["level"] == 2)
        np.testing.assert_array_equal(step.planes, start)

    def test_ghosts_are_shown_with_their_headings(self) -> None:
        planes, _ = self.make(map=self.write("a.txt", "#######\n#P...G#\n#######\n")).reset()
        self.assertEqual(tiles(planes, "ghosts"), {(5, 1)})
        headings = [tile for way in ACTIONS[:4] for tile in tiles(planes, f"heading_{way}")]
        self.assertCountEqual(headings, [(1, 1), (5, 1)])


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


class Processes(Case):
    def started(self) -> tuple[GhostReefEnv, int]:
        """An environment in play, and the number of its process."""
        pid_file = self.folder / "pid"
        env = GhostReefEnv(program=self.fake_game(
            f"import os, pathlib, sys; pathlib.Path({str(pid_file)!r}).write_text(str(os.getpid()))"
            "; os.execvp('ghostreef', sys.argv)"))
        self.assertFalse(has_children())
        env.reset()
        self.assertTrue(has_children())
        return env, int(pid_file.read_text())

    def test_reset_and_close_end_the_game(self) -> None:
        env, pid = self.started()
        env.reset()
        self.assertRaises(ProcessLookupError, os.kill, pid, 0)
        env.close()
        self.assertFalse(has_children())

    def test_a_forgotten_environment_ends_its_game(self) -> None:
        env, _ = self.started()
        del env
        gc.collect()
        self.assertFalse(has_children())

    def test_a_killed_game_is_an_error_until_the_next_reset(self) -> None:
        env, pid = self.started()
        self.addCleanup(env.close)
        os.kill(pid, signal.SIGKILL)
        self.assertRaisesRegex(GameError, "signal 9", env.step, 0)
        self.assertRaises(gymnasium.error.ResetNeeded, env.step, 0)
        env.reset()
        self.assertEqual(env.step(ACTIONS.index("left"))[1], 10)

    def test_the_game_does_not_outlive_a_python_that_dies(self) -> None:
        # The game inherits one end of a pipe, so the other reads as ended once it is gone.
        ours, its = os.pipe()
        learner = ("import functools, os, subprocess, ghostreef_gym\n"
                   f"subprocess.Popen = functools.partial(subprocess.Popen, pass_fds=[{its}])\n"
                   "env = ghostreef_gym.GhostReefEnv()\n"
                   "env.reset()\n"
                   "os._exit(0)")
        with open(ours, "rb") as pipe:
            with open(its, "wb"):
                subprocess.run([sys.executable, "-c", learner], pass_fds=[its], check=True)
            self.assertEqual(select.select([pipe], [], [], 60)[0], [pipe])


if __name__ == "__main__":
    unittest.main()
