#!/usr/bin/env python3
"""Flies the pilots through the Expedition, and prints how hard each dive and zone is.

Fails if a target of docs/internals/expedition.md is missed, or a par is not the one that the times
give.
"""

import argparse
import math
import os
import re
import statistics
import sys
import tomllib
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from game_program import ROOT, add_program_option, ask, exit_with_faults

PACK = ROOT / "maps" / "expedition"
MANIFEST = PACK / "pack.toml"

SEEDS = 10
TICKS_PER_SECOND = 60
SECONDS_ALLOWED = 300
PAR_MARGIN = 1.5
PAR_STEP_SECONDS = 5
FIRST_ZONE_AT_LEAST_PERCENT = 70
LAST_ZONE_AT_MOST_PERCENT = 25


@dataclass(frozen=True)
class Dive:
    number: int
    name: str
    zone: str
    written_par: int | None
    votes_wins: int
    search_times: list[float]  # In seconds, of the games that it won.

    @property
    def search_time(self) -> float:
        return statistics.median(self.search_times or [SECONDS_ALLOWED])

    @property
    def par(self) -> int:
        return math.ceil(self.search_time * PAR_MARGIN / PAR_STEP_SECONDS) * PAR_STEP_SECONDS


def winning_times(program: Path, number: int, pilot: str) -> list[float]:
    games = ask(program, "sim", "--pack", PACK, "--dive", number, "--pilot", pilot,
                "--games", SEEDS, "--jobs", os.cpu_count() or 1,
                "--ticks", SECONDS_ALLOWED * TICKS_PER_SECOND)
    return [game["ticks"] / TICKS_PER_SECOND for game in games if game["end"] == "won"]


def measure(program: Path, number: int, entry: dict[str, Any]) -> Dive:
    return Dive(number=number,
                name=ask(program, "check", PACK / entry["map"])[0]["name"],
                zone=entry["zone"],
                written_par=entry.get("par_seconds"),
                votes_wins=len(winning_times(program, number, "votes")),
                search_times=winning_times(program, number, "search"))


def votes_percent_by_zone(dives: list[Dive]) -> dict[str, float]:
    zones = dict.fromkeys(dive.zone for dive in dives)
    return {zone: statistics.mean(100 * dive.votes_wins / SEEDS
                                  for dive in dives if dive.zone == zone) for zone in zones}


def print_table(dives: list[Dive]) -> None:
    print("| Dive | Name | `votes` wins | `search` wins | Its time | Par |")
    print("|---|---|---|---|---|---|")
    for zone, percent in votes_percent_by_zone(dives).items():
        print(f"| | **{zone}** | **{percent:.0f}%** | | | |")
        for dive in dives:
            if dive.zone == zone:
                print(f"| {dive.number} | {dive.name} | {dive.votes_wins} "
                      f"| {len(dive.search_times)} | {dive.search_time:.1f} s | {dive.par} s |")


def with_par(table: str, par: int) -> str:
    """One [[dive]] table of the manifest, with its comments and the space after it kept."""
    line = f"par_seconds = {par}"
    changed, count = re.subn(r"^par_seconds *= *\d+", line, table, flags=re.MULTILINE)
    return changed if count else table.replace("\n", f"\n{line}\n", 1)


def write_pars(dives: list[Dive]) -> None:
    # What comes before the first table is part 0, so dive N is part N.
    parts = re.split(r"^(?=\[\[dive\]\])", MANIFEST.read_text("utf-8"), flags=re.MULTILINE)
    for dive in dives:
        parts[dive.number] = with_par(parts[dive.number], dive.par)
    MANIFEST.write_text("".join(parts), "utf-8")


def lost_dives(dives: list[Dive]) -> list[str]:
    return [f"dive {dive.number}: search wins only {len(dive.search_times)} of {SEEDS} games"
            for dive in dives if len(dive.search_times) < SEEDS]


def stale_pars(dives: list[Dive]) -> list[str]:
    return [f"dive {dive.number}: par_seconds should be {dive.par}; use --write-pars"
            for dive in dives if dive.written_par != dive.par]


def faults_of_the_slope(dives: list[Dive]) -> list[str]:
    percent = votes_percent_by_zone(dives)
    zones = list(percent)
    faults = [f"{lower}: votes wins no less than in {upper}"
              for upper, lower in pairwise(zones) if percent[lower] >= percent[upper]]
    if percent[zones[0]] < FIRST_ZONE_AT_LEAST_PERCENT:
        faults.append(f"{zones[0]}: votes wins under {FIRST_ZONE_AT_LEAST_PERCENT}%")
    if percent[zones[-1]] > LAST_ZONE_AT_MOST_PERCENT:
        faults.append(f"{zones[-1]}: votes wins over {LAST_ZONE_AT_MOST_PERCENT}%")
    return faults


def parse_options(dive_count: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dives", metavar="DIVE", type=int, nargs="*",
                        help="measure only these, and leave the zones' targets unchecked")
    add_program_option(parser)
    parser.add_argument("--write-pars", action="store_true", help="put the pars into pack.toml")
    options = parser.parse_args()
    if not all(1 <= number <= dive_count for number in options.dives):
        parser.error(f"the dives are 1 to {dive_count}")
    return options


def main() -> list[str]:
    """Returns what is wrong."""
    entries = tomllib.loads(MANIFEST.read_text("utf-8"))["dive"]
    options = parse_options(len(entries))
    dives = [measure(options.program, number, entry)
             for number, entry in enumerate(entries, 1)
             if number in options.dives or not options.dives]
    print_table(dives)
    faults = lost_dives(dives)
    if options.write_pars:
        write_pars([dive for dive in dives if dive.search_times])
    else:
        faults += stale_pars(dives)
    return faults if options.dives else faults + faults_of_the_slope(dives)


if __name__ == "__main__":
    try:
        exit_with_faults(main)
    except tomllib.TOMLDecodeError as error:
        sys.exit(f"{MANIFEST}: {error}")
