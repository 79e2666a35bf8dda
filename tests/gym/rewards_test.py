"""The reward and its parts."""

from collections import Counter

from ghostreef_gym import ACTIONS, Game
from support import Case, episode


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

    def test_the_rewards_of_a_descent_add_up_to_its_final_score(self) -> None:
        steps = list(episode(self.make(mode="descent", death_penalty=0, ticks=400), 1))
        self.assertLess(steps[-1].info["rewards"]["ending"], 0)
        self.assertEqual(sum(step.reward for step in steps), steps[-1].info["score"])
        game = Game(mode="descent", ticks=135)
        self.assertEqual([game.step("left"), game.step("left"), game.score], [10, -5, 5])
