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

from game_program import ROOT, add_program_option, ask, exit_with_faults

SECOND_ZONE = 3
WINS_IN_100 = {"casual": (0, 3), "keen": (10, 40), "search": (80, 100)}
MOST_WINS_ADDED_IN_100 = 25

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
    reefs: float  # The mean of those that were left, with the lair.
    haul: float  # The median.


def play(pilot: str, options: argparse.Namespace, start: str = "") -> Standing:
    """`start` is what differs in the first submarine's table."""
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder) / "trial.toml"
        rules.write_text(f'based_on = "descent"\n[[descent.submarine]]\nid = "minnow"\n{start}\n',
                         encoding="utf-8")
        results = ask(options.program, "sim", "--mode", "descent", "--rules", rules,
                      "--pilot", pilot, "--seed", options.seed, "--games", options.games,
                      "--jobs", os.cpu_count() or 1)
    won = [result["end"] == "won" for result in results]
    levels = [result["level"] for result in results]
    return Standing(100 * statistics.mean(won),
                    100 * statistics.mean(level >= SECOND_ZONE for level in levels),
                    statistics.mean(levels) - 1 + statistics.mean(won),
                    statistics.median(result["haul"] for result in results))


def print_row(name: str, standing: Standing) -> None:
    print(f"| {name} | {standing.wins:.0f} | {standing.in_second_zone:.0f} | "
          f"{standing.reefs:.1f} | {standing.haul / 1000:.0f} |", flush=True)


def judge_pilot(pilot: str, standing: Standing) -> list[str]:
    print_row(f"`{pilot}`", standing)
    least, most = WINS_IN_100[pilot]
    faults = [] if least <= standing.wins <= most else [f"{pilot} must win {least} to {most}"]
    if standing.in_second_zone <= 50:
        faults.append(f"{pilot} must reach the second zone in most runs")
    return faults


def judge_fitting(name: str, fitted: Standing, without: Standing, keen: Standing) -> list[str]:
    print_row(f"`keen`, {name}", fitted)
    faults = [] if fitted.wins > without.wins else [f"{name} does not help keen"]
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

    print("| Pilot | Wins in 100 | In the second zone | Reefs left | Haul, thousands |")
    print("|---|---|---|---|---|")
    keen = play("keen", options)
    faults = judge_pilot("keen", keen)
    for pilot in [] if options.fittings else ["casual", "search"]:
        faults += judge_pilot(pilot, play(pilot, options))
    for name in (name for name in wanted if name not in descent["tools"]):
        fitted = play("keen", options, f"fittings = {json.dumps(['minnow', name])}")
        faults += judge_fitting(name, fitted, keen, keen)
    if tools := [name for name in wanted if name in descent["tools"]]:
        bare = play("keen", options, f'tool = "nothing"{NO_TOOL}')
        print_row("`keen`, no tool", bare)
        for name in tools:
            faults += judge_fitting(name, play("keen", options, f'tool = "{name}"'), bare, keen)
    return faults


if __name__ == "__main__":
    exit_with_faults(main)
