"""Memory, Ctrl+C and forks, each in a process of its own."""

from support import Case, run_python

START = """
import os, signal, gymnasium, numpy, ghostreef_gym as gym

def mebibytes():
    with open("/proc/self/statm") as pages:
        return int(pages.read().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20

def is_interrupted(call):
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    try:
        call()
    except KeyboardInterrupt:
        return True
"""


class Processes(Case):
    def test_a_million_resets_leak_nothing(self) -> None:
        growth = run_python(START + """
envs = gymnasium.make_vec("GhostReef-v0", 1000, observation="compact")
env = gymnasium.make("GhostReef-v0", observation="compact")

def reset(rounds):
    for _ in range(rounds):
        envs.reset(), envs.step(numpy.ones(1000, int))
        for _ in range(100):
            env.reset(), env.step(1), env.unwrapped.game.ghosts
    return mebibytes()

print(-reset(50) + reset(1000))""")
        self.assertLess(float(growth), 1)

    def test_1024_games_on_one_map_fit_in_64_mib(self) -> None:
        for games in ('[gym.Game("metropolis", seed=seed) for seed in range(1024)]',
                      'gymnasium.make_vec("GhostReef-v0", 1024, map="metropolis", '
                      'observation="compact"); games.reset()\n'
                      'for _ in range(2000): games.step(games.action_space.sample())'):
            growth = run_python(START + f"before = mebibytes()\ngames = {games}\n"
                                        "print(mebibytes() - before)")
            self.assertLess(float(growth), 64)

    def test_ctrl_c_stops_a_long_call(self) -> None:
        # Each of these would outlast the limit of `run_python`.
        empty = self.write("a.txt", "ghosts: none\n#####\n#P..#\n#####\n")
        printed = run_python(START + f"""
envs = gym.GhostReefVectorEnv(200_000, threads=2, mode="endless", observation="compact")
print(is_interrupted(envs.reset))
print(is_interrupted(lambda: gym.Game({str(empty)!r}, side="ghosts", ticks=10**12)))""")
        self.assertEqual(printed.split(), ["True", "True"])

    def test_an_episode_is_kept_though_the_script_just_ends(self) -> None:
        run_python(START + f"""
record = {str(self.folder / "run.replay")!r}
env = gymnasium.make("GhostReef-v0", record=record, max_episode_steps=1)
envs, crew = gym.GhostReefVectorEnv(1, record=record), gym.parallel_env(record=record)
env.reset(seed=1), envs.reset(seed=2), crew.reset(seed=3)
env.step(1), envs.step([1]), crew.step(dict.fromkeys(crew.agents, 1))""")
        self.assertEqual(len(list(self.folder.glob("run-*"))), 3)

    def test_a_forked_child_can_go_on_with_a_vector(self) -> None:
        printed = run_python("import warnings; warnings.simplefilter('ignore')" + START + """
envs = gym.GhostReefVectorEnv(64, threads=2, observation="compact")
envs.reset(seed=1)
if os.fork():
    os.wait()
print(envs.step(numpy.ones(64, int))[1].sum(), flush=True)""")
        self.assertEqual(printed.split(), ["640.0", "640.0"])
