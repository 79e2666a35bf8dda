"""Plays the bots of scripts/bots in the game that GHOSTREEF_PROGRAM names."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
BOTS = HERE.parent.parent / "scripts" / "bots"
NAMES = ("greedy", "careful")


def command_of(name: str) -> str:
    # These flags hide all but the standard library.
    return shlex.join([sys.executable, "-I", "-S", str(BOTS / f"{name}.py")])


class ExampleBots(unittest.TestCase):
    def results(self, *arguments: str) -> list[dict[str, Any]]:
        with tempfile.TemporaryDirectory() as data:
            run = subprocess.run(
                [os.environ["GHOSTREEF_PROGRAM"], *arguments, "--json", "--bot-seconds", "60"],
                env={**os.environ, "XDG_DATA_HOME": data}, capture_output=True, text=True)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return [json.loads(line) for line in run.stdout.splitlines()]

    def play(self, name: str, *arguments: str) -> list[dict[str, Any]]:
        return self.results("sim", "--bot", command_of(name), *arguments)

    def test_both_find_pearls_beyond_currents_whirlpools_and_gates(self) -> None:
        for name in NAMES:
            with self.subTest(name):
                [result] = self.play(name, str(HERE / "waterworks.txt"), "--ticks", "10000")
                self.assertGreaterEqual(result["level"], 3)

    def test_both_score_in_dives_of_every_kind(self) -> None:
        for name in NAMES:
            for dive in (8, 13, 15, 17, 22, 23):
                with self.subTest(name, dive=dive):
                    [result] = self.play(name, "--pack", "expedition", "--dive", str(dive),
                                         "--ticks", "1500")
                    self.assertGreater(result["score"], 0)

    def test_both_last_through_a_crew_and_both_sides_of_a_hunt(self) -> None:
        for seating in (["--players", "2"], ["--versus"]):
            with self.subTest(seating):
                [result] = self.play("greedy", "--bot", command_of("careful"), "--rules", "abyss",
                                     *seating)
                self.assertEqual(result["end"], "game-over")

    def test_careful_mostly_clears_the_gentle_reef(self) -> None:
        results = self.play("careful", "--rules", "gentle", "--games", "6", "--ticks", "9000")
        self.assertGreaterEqual(sum(result["level"] > 1 for result in results), 5)

    def test_the_arena_ranks_careful_over_greedy_over_chance(self) -> None:
        entries = [command_of("careful"), command_of("greedy"), "random"]
        ranking = self.results("arena", *reversed(entries), "--games", "3", "--ticks", "5000")
        self.assertEqual([(row["bot"], row["errors"]) for row in ranking],
                         [(entry, 0) for entry in entries])

    def test_ambush_holds_the_diver_to_less_than_six_does(self) -> None:
        entries = [command_of("ambush"), "six"]
        ranking = self.results("arena", "--ghosts", *reversed(entries), "--games", "7")
        self.assertEqual([(row["bot"], row["errors"]) for row in ranking],
                         [(entry, 0) for entry in entries])

    def test_ambush_lasts_among_all_tiles_against_a_crew_and_in_the_lair(self) -> None:
        for game in ([str(HERE / "waterworks.txt")], ["--players", "2"], ["--mode", "tour"],
                     ["--mode", "descent", "--level", "11"]):
            with self.subTest(game):
                self.results("sim", "--ghost-bot", command_of("ambush"), "--pilot", "votes",
                             "--invincible", "--ticks", "8000", *game)

    def test_a_seed_gives_the_same_game_again(self) -> None:
        for name in NAMES:
            with self.subTest(name):
                self.assertEqual(self.play(name, "--ticks", "2000"),
                                 self.play(name, "--ticks", "2000"))


if __name__ == "__main__":
    unittest.main()
