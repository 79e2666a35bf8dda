"""The examples of the manual and the course run, and other libraries take the environment."""

import re
import subprocess
import sys

import gymnasium
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env

from support import CHECKOUT, Case, bot, ghostreef

COURSE = CHECKOUT / "scripts" / "course"


class Course(Case):
    def test_the_manuals_examples_run(self) -> None:
        page = (CHECKOUT / "docs" / "make" / "gym.md").read_text()
        examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
        self.assertGreaterEqual(len(examples), 3)
        for example in examples:
            subprocess.run([sys.executable, "-W", "error", "-c", example], cwd=self.folder,
                           check=True, stdout=subprocess.DEVNULL)

    def test_looking_ahead_beats_the_greedy_bot(self) -> None:
        entries = [bot(COURSE / "look_ahead.py"), bot(COURSE.with_name("bots") / "greedy.py")]
        first, _ = ghostreef("arena", *entries, "--games=2", "--ticks=4000")
        self.assertEqual((first["bot"], first["errors"]), (entries[0], 0))

    def test_the_ghost_team_beats_six(self) -> None:
        first, second = ghostreef("arena", "--ghosts", bot(COURSE / "ghost_team.py"), "six",
                                  "--games=3")
        self.assertEqual((first["errors"], second["bot"]), (0, "six"))

    def test_ppo_trains_and_then_plays(self) -> None:
        model = self.folder / "diver.zip"
        subprocess.run([sys.executable, COURSE / "ppo.py", model, "--minutes=0.05"], check=True)
        [result] = ghostreef("sim", "--bot", bot(COURSE / "ppo.py", model), "--ticks=1000",
                             "--bot-seconds=120")
        self.assertEqual(result["end"], "ticks")


class StableBaselines(Case):
    def test_its_check_passes(self) -> None:
        for observation in ("compact", "view"):
            check_env(self.make(observation=observation), skip_render_check=False)
        check_env(self.make(), warn=False)  # It warns that the planes are no picture for its CNN.

    def test_its_usual_first_line_works(self) -> None:
        games = make_vec_env("GhostReef-v0", 2)
        self.assertEqual(games.reset()[0].shape, (23, 21, 39))  # type: ignore[index]

    def test_its_stock_cnn_learns_from_the_view_of_any_dive(self) -> None:
        env = gymnasium.make("GhostReef-v0", observation="view", pack="expedition")
        model = PPO("CnnPolicy", env, n_steps=32, batch_size=32, n_epochs=1, seed=1).learn(64)
        self.assertEqual(model.num_timesteps, 64)
