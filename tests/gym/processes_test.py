"""The game's process lives no longer than its episode."""

import gc
import os
import select
import signal
import subprocess
import sys

import gymnasium

from ghostreef_gym import ACTIONS, GameError, GhostReefEnv
from support import Case, has_children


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
