"""`Game`, and `run_bot`."""

import ast
import copy
import math
import pickle
import random
from pathlib import Path

from ghostreef_gym import ACTIONS, LAMP, SWAP, Game, GameError, _core
from support import WATERWORKS, Case, bot, ghostreef

# It steps the game that it is given, and checks at its next turn that all came about so.
FORESEEING_BOT = """
import random, ghostreef_gym
chance, foreseen = random.Random(1), None

def choose(game):
    global foreseen
    if foreseen is None:
        print("What a bot prints is no answer.")
    assert foreseen in (None, game.hash), game
    action = chance.choice(game.legal_actions())
    game.step(action)
    game.reseed(0)
    foreseen = game.hash
    return action

ghostreef_gym.run_bot(choose)
"""


def wander(game: Game, turns: int, seed: int = 1) -> Game:
    chance = random.Random(seed)
    for _ in range(turns):
        if not game.over:
            game.step(chance.choice(game.legal_actions()))
    return game


class Explorer(Game):
    def __init__(self) -> None:
        super().__init__()
        self.path = [self.player]


class Games(Case):
    def test_copies_of_a_derived_class_have_their_own_attributes(self) -> None:
        game = Explorer()
        for twin in (game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
            twin.path.append(twin.player)
            self.assertEqual((len(game.path), len(twin.path)), (1, 2))

    def test_copies_go_their_own_ways_and_the_same_way_too(self) -> None:
        for game in (Game(level=5), Game(mode="descent", seed=3), Game(side="both", players=2)):
            wander(game, 30)
            twins = [game.copy(), copy.copy(game), copy.deepcopy(game),
                     pickle.loads(pickle.dumps(game))]
            before = game.hash
            hashes = {wander(twin, 60).hash for twin in twins}
            self.assertEqual({type(twin) for twin in twins}, {Game})
            self.assertEqual(game.hash, before)
            self.assertEqual(hashes, {wander(game, 60).hash})

    def test_a_pickle_holds_its_map(self) -> None:
        file = self.write("a.txt", "#######\n#P...G#\n#######\n")
        kept = pickle.dumps(Game(file))
        file.unlink()
        self.assertEqual(pickle.loads(kept).dots, [(2, 1), (3, 1), (4, 1)])

    def test_a_changed_file_is_read_again(self) -> None:
        first = Game(self.write("a.txt", "######\n#P..G#\n######\n"))
        second = Game(self.write("a.txt", "######\n#P. G#\n######\n"))
        self.assertEqual((len(first.dots), len(second.dots)), (2, 1))

    def test_it_shows_where_everything_is(self) -> None:
        game = Game(self.write("a.txt", "#########\n#P.o...G#\n#########\n"))
        self.assertEqual((game.player, game.heading, game.mate), ((1, 1), "left", None))
        self.assertEqual([ACTIONS[action] for action in game.legal_actions()], ["right", "none"])
        self.assertEqual([game.step("right"), game.step(3)], [10, 100])
        self.assertEqual((game.score, game.player.x, game.flares), (110, 3, []))
        [shark] = game.ghosts
        self.assertEqual((shark.name, shark.mode, shark.deadly), ("shark", "frightened", False))
        self.assertEqual(game.distance(game.player, shark), shark.tile.x - 3)

    def test_distances_and_exits_follow_currents_whirlpools_and_gates(self) -> None:
        game = Game(WATERWORKS)
        self.assertEqual(game.exits((5, 1)), {1: (4, 1), 3: (10, 3)})
        self.assertEqual((game.distance((7, 3), (3, 3)), game.distance((5, 1), (11, 3))), (4, 2))
        self.assertGreater(game.distance((3, 3), (7, 3)), 4)
        self.assertEqual({game.distance((1, 3), tile) for tile in [(1, 4), (0, 0)]}, {math.inf})
        for way in "down down left left left".split():
            game.step(way)
        self.assertEqual(game.distance((1, 3), (1, 4)), 1)

    def test_a_new_seed_changes_chance_and_is_in_the_replay(self) -> None:
        games = [Game(level=5) for _ in range(6)]
        for seed, game in enumerate(games):
            game.reseed(seed)
            wander(game, 40)
        self.assertGreater(len({game.ghosts[-1].tile for game in games}), 1)
        games[0].save_replay(self.folder / "a.replay")
        [verdict] = ghostreef("replay", self.folder / "a.replay", "--verify")
        self.assertEqual(verdict["hash"], games[0].hash)

    def test_a_ghost_takes_the_exit_that_it_is_given(self) -> None:
        game = wander(Game(side="ghosts"), 3)
        assert game.steered is not None
        for action in game.legal_actions():
            future = game.copy()
            future.step(action)
            while future.steered != game.steered:
                future.step("none")
            start = game.exits(game.ghosts[game.steered])[action]
            self.assertEqual(game.distance(start, future.ghosts[game.steered]) + 1,
                             game.distance(game.ghosts[game.steered], future.ghosts[game.steered]))

    def test_the_lamp_and_the_swap_are_legal_only_when_they_act(self) -> None:
        game = Game(mode="descent")
        self.assertLess(max(game.legal_actions()), LAMP)
        while max(game.legal_actions()) < LAMP:
            game.step(min(game.exits(game.player).items(), key=lambda way: min(
                game.distance(way[1], dot) for dot in game.dots))[0])
        lit, dim = game.copy(), game.copy()
        lit.step(max(game.legal_actions()) - LAMP)
        dim.step(max(game.legal_actions()))
        self.assertGreater(lit.observe("compact")[-2], dim.observe("compact")[-2])

        hunt = Game(versus=True, level=5)
        while hunt.steered is None:
            hunt.step("none")
        first = hunt.steered
        self.assertIn(SWAP, hunt.legal_actions())
        hunt.step(SWAP)
        while hunt.steered is None:
            hunt.step("none")
        self.assertNotEqual(hunt.steered, first)

    def test_a_game_at_its_end_has_no_action(self) -> None:
        game = wander(Game(), 10_000)
        self.assertEqual((game.over, game.lives, game.legal_actions()), (True, 0, []))
        self.assertRaisesRegex(GameError, "pack needs dive", Game, pack="expedition")

    def test_the_stub_has_the_names_of_the_module(self) -> None:
        stub = ast.parse(Path(_core.__file__).with_name("_core.pyi").read_text())
        for kind in (node for node in stub.body if isinstance(node, ast.ClassDef)):
            real = {name for name in vars(getattr(_core, kind.name)) if name[:2] != "__"}
            named = {node.name for node in kind.body if isinstance(node, ast.FunctionDef)}
            self.assertEqual({name for name in named if name[:2] != "__"}, real)


class Bots(Case):
    def test_a_bot_gets_the_exact_game(self) -> None:
        command = bot(self.write("bot.py", FORESEEING_BOT))
        # No flare frightens these ghosts, so nothing is left to the hidden generator.
        room = self.write("room.txt", "#######\n#P...G#\n#.#.#.#\n#....G#\n#######\n")
        for course in ([room, "--level=2"], [WATERWORKS]):
            results = ghostreef("sim", *course, "--bot", command, "--ticks=3000", "--games=2")
            self.assertEqual([result.get("error") for result in results], [None, None])
            self.assertGreater(results[0]["score"], 0)

    def test_a_bot_can_take_any_seat(self) -> None:
        command = bot(self.write("bot.py", "import ghostreef_gym, pickle\n"
                                           "ghostreef_gym.run_bot(lambda game: pickle.loads("
                                           "pickle.dumps(game)).legal_actions()[-1])"))
        for seats in (["--versus", "--bot", command, "--bot", command],
                      ["--players=2", "--bot", command, "--pilot=votes", "--ghost-bot", command],
                      ["--mode=descent", "--bot", command]):
            [result] = ghostreef("sim", *seats, "--ticks=900")
            self.assertNotEqual(result["end"], "bot-error")
