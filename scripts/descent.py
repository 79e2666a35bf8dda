#!/usr/bin/env python3
"""Plays Descents with each pilot, and with `keen` given each fitting, and prints the wins.

Fails if a target of docs/internals/descent.md is missed.
"""

import argparse
import json
import os
import statistics
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game_program import ROOT, add_program_option, ask, exit_with_faults

SECOND_ZONE = 3
WINS_IN_100 = {"casual": (0, 3), "keen": (10, 40), "search": (80, 100)}
MOST_WINS_ADDED_IN_100 = 25

# With hulls enough to finish and nothing to gain on the way, a tool's worth stands out from
# chance. In a count of wins it does not, since a shaft soon offers another.
MANY_HULLS = 99
NO_REWARDS = 'descent.passives = []\ndescent.second_rewards = ["riches"]'

# What a tool is compared with: a lamp that multiplies points, and cannot be spent.
NO_TOOL = """
[[fitting]]
id = "nothing"
name = "Nothing"
line = ""
look = "flash"
when = "press"
does = "hold"
seconds = 0.02
cost = 0
rest_seconds = 600
"""


@dataclass(frozen=True)
class Standing:
    wins: float  # In 100 runs, as is the next.
    in_second_zone: float
    haul: float  # The median.
    hulls_lost: float  # The mean, with `NO_REWARDS`.


def results_of(pilot: str, options: argparse.Namespace, start: str,
               head: str = "") -> list[dict[str, Any]]:
    """`start` is what differs in the first submarine's table, and `head` in the rest."""
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder) / "trial.toml"
        rules.write_text(f'based_on = "descent"\n{head}\n[[descent.submarine]]\nid = "minnow"\n'
                         f"{start}\n", encoding="utf-8")
        return ask(options.program, "sim", "--mode", "descent", "--rules", rules,
                   "--pilot", pilot, "--seed", options.seed, "--games", options.games,
                   "--jobs", os.cpu_count() or 1)


def hulls_lost(pilot: str, options: argparse.Namespace, start: str) -> float:
    results = results_of(pilot, options, f"lives = {MANY_HULLS}\n{start}", NO_REWARDS)
    lives: list[int] = [result["lives"] for result in results]
    return MANY_HULLS - statistics.mean(lives)


def play(pilot: str, options: argparse.Namespace, start: str = "") -> Standing:
    results = results_of(pilot, options, start)
    return Standing(100 * statistics.mean(result["end"] == "won" for result in results),
                    100 * statistics.mean(result["level"] >= SECOND_ZONE for result in results),
                    statistics.median(result["haul"] for result in results),
                    hulls_lost(pilot, options, start))


def print_row(name: str, standing: Standing) -> None:
    print(f"| {name} | {standing.wins:.0f} | {standing.in_second_zone:.0f} | "
          f"{standing.haul / 1000:.0f} | {standing.hulls_lost:.1f} |", flush=True)


def judge_pilot(pilot: str, standing: Standing) -> list[str]:
    print_row(f"`{pilot}`", standing)
    least, most = WINS_IN_100[pilot]
    faults = [] if least <= standing.wins <= most else [f"{pilot} must win {least} to {most}"]
    if standing.in_second_zone <= 50:
        faults.append(f"{pilot} must reach the second zone in most runs")
    return faults


def judge_fitting(name: str, fitted: Standing, helps: bool, keen: Standing) -> list[str]:
    print_row(f"`keen`, {name}", fitted)
    faults = [] if helps else [f"{name} does not help keen"]
    if fitted.wins > keen.wins + MOST_WINS_ADDED_IN_100:
        faults.append(f"{name} adds over {MOST_WINS_ADDED_IN_100} wins")
    return faults


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fittings", metavar="FITTING", nargs="*", help="(default: all)")
    parser.add_argument("--games", type=int, default=100, help="for each row (default: 100)")
    parser.add_argument("--seed", type=int, default=5001, help="the first (default: 5001)")
    add_program_option(parser)
    return parser.parse_args()


def main() -> list[str]:
    """Returns what is wrong."""
    options = parse_options()
    text = (ROOT / "assets" / "rules" / "descent.toml").read_text(encoding="utf-8")
    descent = tomllib.loads(text)["descent"]
    wanted = options.fittings or descent["passives"] + descent["tools"]

    print("| Pilot | Wins in 100 | In the second zone | Haul, thousands | Hulls lost |")
    print("|---|---|---|---|---|")
    keen = play("keen", options)
    faults = judge_pilot("keen", keen)
    for pilot in [] if options.fittings else ["casual", "search"]:
        faults += judge_pilot(pilot, play(pilot, options))
    for name in (name for name in wanted if name not in descent["tools"]):
        fitted = play("keen", options, f"fittings = {json.dumps(['minnow', name])}")
        faults += judge_fitting(name, fitted, fitted.wins > keen.wins, keen)
    if tools := [name for name in wanted if name in descent["tools"]]:
        bare = play("keen", options, f'tool = "nothing"{NO_TOOL}')
        print_row("`keen`, no tool", bare)
        for name in tools:
            fitted = play("keen", options, f'tool = "{name}"')
            faults += judge_fitting(name, fitted, fitted.hulls_lost < bare.hulls_lost, keen)
    return faults


if __name__ == "__main__":
    exit_with_faults(main)
