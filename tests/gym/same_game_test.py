"""The same seed and moves are the same game, through every way of playing it."""

import json
import random
import subprocess
from collections.abc import Iterator
from itertools import cycle
from typing import Any

import gymnasium
import numpy as np

from ghostreef_gym import ACTIONS, Game, parallel_env
from plain_planes import Board, Message
from support import WATERWORKS, Case, bot, flags, ghostreef


def random_games(count: int) -> Iterator[tuple[dict[str, Any], int, list[int]]]:
    """Options, a seed, and moves to go round. A move is repeated, so that games get somewhere."""
    chance = random.Random(22)
    for number in range(count):
        courses: list[dict[str, Any]] = [
            {"level": chance.randint(1, 16), "rules": chance.choice(["six", "gentle", "abyss"])},
            {"map": chance.choice(["courtyard", "duplex", "hooks", "metropolis", WATERWORKS])},
            {"pack": "expedition", "dive": chance.randint(1, 30)},
            {"mode": chance.choice(["tour", "endless", "descent"]), "level": chance.randint(1, 9)}]
        moves = [move for _ in range(200) for move in [chance.randrange(5)] * chance.randint(1, 3)]
        options = {**courses[number % 4], "ticks": chance.randint(300, 4000)}
        yield options, chance.getrandbits(chance.choice([8, 64])), moves


def over_the_protocol(words: list[str], moves: list[int]) -> Iterator[Message]:
    answers = cycle(moves)
    with subprocess.Popen(["ghostreef", "sim", *words, "--bot-seconds=100"], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sim:
        assert sim.stdout
        for message in map(json.loads, sim.stdout):
            yield message
            if message["type"] == "turn":
                print(ACTIONS[next(answers)], file=sim.stdin, flush=True)


def played(game: Game, moves: list[int]) -> Game:
    answers = cycle(moves)
    while not game.over:
        game.step(next(answers))
    return game


def last_info(env: Any, seed: Any, actions: Iterator[Any]) -> Any:
    env.reset(seed=seed)
    while "hash" not in (info := env.step(next(actions))[4]):
        pass
    return info


class SameGame(Case):
    def test_game_environments_bot_and_replay_end_in_one_hash(self) -> None:
        replay = self.folder / "a.replay"
        for options, seed, moves in random_games(60):
            with self.subTest(options, seed=seed):
                *_, end = over_the_protocol([*flags(options), f"--seed={seed}", "--bot=-"], moves)
                game = played(Game(**options, seed=seed), moves)
                assert game.result
                self.assertEqual(game.result, {name: end[name] for name in game.result})
                game.save_replay(replay)
                env = gymnasium.make("GhostReef-v0", observation="compact", **options)
                envs = gymnasium.make_vec("GhostReef-v0", 2, observation="view", **options)
                pairs = (np.array([move, move]) for move in cycle(moves))
                self.assertEqual({last_info(env, seed, cycle(moves))["hash"],
                                  *last_info(envs, [seed, seed], pairs)["hash"], game.hash,
                                  ghostreef("replay", replay, "--verify")[0]["hash"]},
                                 {end["hash"]})

    def test_with_no_move_it_is_the_game_of_sim(self) -> None:
        for options, seed, _ in random_games(20):
            [result] = ghostreef("sim", *flags(options), f"--seed={seed}", "--pilot=none")
            self.assertEqual(played(Game(**options, seed=seed), [4]).result, result)

    def test_the_ghosts_side_is_the_game_of_a_ghost_bot(self) -> None:
        for options, seed, moves in random_games(20):
            words = [*flags(options), f"--seed={seed}", "--pilot=votes", "--ghost-bot=-"]
            *_, end = over_the_protocol(words, moves)
            game = played(Game(**options, seed=seed, side="ghosts"), moves)
            self.assertEqual(game.hash, end["hash"], options)

    def test_two_seats_play_the_game_of_two_bots(self) -> None:
        script = self.write("bot.py", "import itertools, sys\n"
                                      "ways = itertools.cycle(sys.argv[1:])\n"
                                      "for line in sys.stdin:\n"
                                      "    if '\"turn\"' in line: print(next(ways), flush=True)")
        ways = {"seat_1": ["left", "down", "right", "none"], "seat_2": ["right", "up", "down"]}
        bots = [f"--bot={bot(script, *own)}" for own in ways.values()]
        for versus in (False, True):
            [result] = ghostreef("sim", "--versus" if versus else "--players=2", *bots, "--seed=4")
            env = parallel_env(versus=versus)
            answers = {agent: cycle(own) for agent, own in ways.items()}
            _, infos = env.reset(seed=4)
            while env.agents:
                *_, infos = env.step({agent: ACTIONS.index(next(answers[agent]))
                                      for agent in env.agents if infos[agent]["has_turn"]})
            self.assertEqual(infos["seat_2"]["hash"], result["hash"])

    def test_the_planes_are_those_that_follow_from_the_protocol(self) -> None:
        for options, seed, moves in random_games(24):
            env = self.make(**options)
            planes, info = env.reset(seed=seed)
            actions = cycle(moves)
            for message in over_the_protocol([*flags(options), f"--seed={seed}", "--bot=-"], moves):
                if message["type"] == "level":
                    board = Board(message)
                    continue
                plain = board.observe(message)
                _, height, width = plain.shape
                np.testing.assert_array_equal(planes[:, :height, :width], plain, str(options))
                self.assertEqual(list(info["action_mask"]),
                                 [way in (*message.get("exits", ()), "none") for way in ACTIONS])
                if message["type"] == "turn":
                    planes, _, _, _, info = env.step(next(actions))
