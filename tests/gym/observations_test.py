"""What the planes, the mask and the text show."""

import numpy as np

from ghostreef_gym import ACTIONS, COMPACT, PLANES, VIEW, Game, GhostReefEnv
from plain_planes import Planes
from support import WATERWORKS, Case, episode, tiles


def walk(env: GhostReefEnv, ways: str) -> Planes:
    return [env.step(ACTIONS.index(way))[0] for way in ways.split()][-1]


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

    def test_the_view_is_the_planes_round_the_submarine(self) -> None:
        env = self.make(level=5)
        for step in episode(env, 1):
            [(x, y)] = tiles(step.planes, "submarine")
            view = env.game.observe("view")
            window = np.pad(step.planes, ((0, 0), (18, 18), (18, 18)))[:, y:y + 37, x:x + 37] > 0
            for name in ("walls", "pearls", "flares"):
                np.testing.assert_array_equal(view[VIEW.index(name)] > 0,
                                              window[PLANES.index(name)])
            for role, ghost in enumerate(env.game.ghosts):
                place = [ghost.y - y + 18, ghost.x - x + 18]
                is_seen = ghost.mode != "eaten" and 0 <= min(place) and max(place) < 37
                self.assertEqual(np.argwhere(view[VIEW.index(f"ghost_{role}")]).tolist(),
                                 [place] if is_seen else [])

    def test_compact_points_to_the_nearest_pearl_and_tells_the_ghosts_apart(self) -> None:
        env = self.make(level=5, rules="gentle")
        for _ in episode(env, 2):
            game = env.game
            values = dict(zip(COMPACT, game.observe("compact"), strict=True))
            pearls = set(game.dots) - set(game.flares) - {game.player}
            gaps = {dot: game.distance(game.player, dot) for dot in pearls}
            if not gaps:
                continue
            self.assertAlmostEqual(values["pearl"], 4 / (4 + min(gaps.values())), 6)
            ways = [tile for way, tile in game.exits(game.player).items()
                    if values[f"to_pearl_{ACTIONS[way]}"]]
            self.assertEqual({min(game.distance(tile, dot) for dot in pearls) for tile in ways},
                             {min(gaps.values()) - 1})
            for role, ghost in enumerate(game.ghosts):
                if ghost.mode in ("chase", "scatter", "frightened"):
                    self.assertAlmostEqual(
                        values[f"ghost_{role}_{'danger' if ghost.deadly else 'prey'}"],
                        4 / (4 + game.distance(game.player, ghost)), 6)

    def test_compact_shows_by_which_exit_a_ghost_comes(self) -> None:
        game = Game(self.write("a.txt", "###########\n#.P......G#\n###########\n"))
        values = dict(zip(COMPACT, game.observe("compact")))
        self.assertEqual({name: value for name, value in values.items()
                          if value and name.startswith(("ghost_coming", "ghost_leaving", "prey"))},
                         {"ghost_coming_right": np.float32(4 / (4 + 6))})
