"""What the planes, the mask and the text show."""

import numpy as np

from ghostreef_gym import ACTIONS, PLANES, GhostReefEnv
from ghostreef_gym.planes import Planes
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
