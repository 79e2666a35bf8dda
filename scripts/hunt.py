#!/usr/bin/env python3
"""Plays Hunts between the pilots, and prints how well the two sides are balanced.

Fails if a target of docs/internals/pilot.md is missed.
"""

import argparse
import math
import os
import statistics
from dataclasses import dataclass
from itertools import combinations, product

from game_program import add_program_option, ask, exit_with_faults

PLAYERS = ["none", "random", "votes", "search"]  # From the worst to the best.
DIVERS = PLAYERS[1:]
FIRST_SEED = 1001
TICKS_IN_A_HALF = 180 * 60
TIMES_AS_MANY_WITHOUT_SEARCH = 6

BETTER_WINS_AT_LEAST_PERCENT = 90
MOST_STANDARD_DEVIATIONS = 3
LEFT_BY_BEST_HUNTER_PERCENT = (30, 90)


@dataclass(frozen=True)
class Hunt:
    first: int  # The score of the player who dived first.
    second: int


# By the players of the first seat and the second.
Tournament = dict[tuple[str, str], list[Hunt]]


def games_for(players: list[str], options: argparse.Namespace) -> int:
    games: int = options.games
    return games if "search" in players else games * TIMES_AS_MANY_WITHOUT_SEARCH


def sim_words(seed: int, games: int, options: argparse.Namespace) -> list[object]:
    return ["sim", options.map, "--rules", options.rules, "--seed", seed, "--games", games,
            "--jobs", os.cpu_count() or 1]


def play_hunts(first: str, second: str, options: argparse.Namespace) -> list[Hunt]:
    games = games_for([first, second], options)
    # On the same seeds, the other order would only repeat the halves of pilots without dice.
    seed = FIRST_SEED + (games if first > second else 0)
    results = ask(options.program, *sim_words(seed, games, options), "--versus",
                  "--pilot", first, "--second-pilot", second)
    return [Hunt(*result["scores"]) for result in results]


def play_alone(diver: str, options: argparse.Namespace) -> list[int]:
    results = ask(options.program, *sim_words(FIRST_SEED, games_for([diver], options), options),
                  "--pilot", diver, "--ticks", TICKS_IN_A_HALF)
    return [result["score"] for result in results]


def halves(hunts: Tournament, diver: str, hunter: str) -> list[int]:
    return ([hunt.first for hunt in hunts[diver, hunter]]
            + [hunt.second for hunt in hunts[hunter, diver]])


def wins(hunts: list[Hunt]) -> tuple[int, int]:
    """Of the first diver, and of the second."""
    return (sum(hunt.first > hunt.second for hunt in hunts),
            sum(hunt.first < hunt.second for hunt in hunts))


def best_hunters_percent(hunts: Tournament, diver: str, rival: str) -> float:
    """Its wins if both dive alike. Halves are independent, so any two of them make a Hunt."""
    pairs = product(halves(hunts, diver, rival), halves(hunts, diver, "search"))
    return 100 * statistics.mean(own > rivals for own, rivals in pairs)


def shown(player: str) -> str:
    return "idle" if player == "none" else f"`{player}`"


def print_table(heads: list[str], rows: list[list[str]]) -> None:
    print(f"| {' | '.join(heads)} |")
    print("|---" * len(heads) + "|")
    for row in rows:
        print(f"| {' | '.join(row)} |")
    print()


def print_scores(hunts: Tournament, alone: dict[str, list[int]]) -> None:
    def cell(scores: list[int]) -> str:
        low, median, high = (value / 1000 for value in statistics.quantiles(scores))
        return f"{median:.1f} ({low:.1f} to {high:.1f})"

    print_table(["Diver", "No hunter", *map(shown, PLAYERS)],
                [[shown(diver), cell(alone[diver]),
                  *(cell(halves(hunts, diver, hunter)) for hunter in PLAYERS)]
                 for diver in DIVERS])


def print_wins(hunts: Tournament) -> None:
    def cell(games: list[Hunt]) -> str:
        first, second = wins(games)
        return f"{first} : {len(games) - first - second} : {second}"

    print_table(["Dives first", *map(shown, PLAYERS)],
                [[shown(first), *(cell(hunts[first, second]) for second in PLAYERS)]
                 for first in PLAYERS])


def print_hunters_worth(hunts: Tournament) -> None:
    rivals = PLAYERS[:-1]
    print_table(["Both dive as", *map(shown, rivals)],
                [[shown(diver),
                  *(f"{best_hunters_percent(hunts, diver, rival):.0f}%" for rival in rivals)]
                 for diver in DIVERS])


def upsets(hunts: Tournament) -> list[str]:
    faults = []
    for worse, better in combinations(PLAYERS, 2):
        for seat, seats in enumerate([(better, worse), (worse, better)]):
            if 100 * wins(hunts[seats])[seat] < BETTER_WINS_AT_LEAST_PERCENT * len(hunts[seats]):
                faults.append(f"{better} in seat {seat + 1} beats {worse} in under "
                              f"{BETTER_WINS_AT_LEAST_PERCENT}% of the Hunts")
    return faults


def favoured_seats(hunts: Tournament) -> list[str]:
    first, second = wins([hunt for player in PLAYERS for hunt in hunts[player, player]])
    if abs(first - second) <= MOST_STANDARD_DEVIATIONS * math.sqrt(first + second):
        return []
    return [f"between equals, the first seat wins {first} Hunts and the second {second}"]


def faults_of_the_hunter(hunts: Tournament) -> list[str]:
    least, most = LEFT_BY_BEST_HUNTER_PERCENT
    faults = []
    for diver in ["votes", "search"]:
        idle, best = (statistics.median(halves(hunts, diver, hunter))
                      for hunter in ["none", "search"])
        if not least * idle <= 100 * best <= most * idle:
            faults.append(f"{diver} scores {best:.0f} against the best hunter, which is not "
                          f"{least}% to {most}% of its {idle:.0f} against an idle one")
    return faults


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", metavar="MAP", nargs="?", default="reef", help="(default: reef)")
    parser.add_argument("--rules", default="six", help="(default: six)")
    parser.add_argument("--games", type=int, default=15,
                        help="Hunts for each pairing with search (default: 15); the others play "
                             f"{TIMES_AS_MANY_WITHOUT_SEARCH} times as many")
    add_program_option(parser)
    options = parser.parse_args()
    if options.games < 2:
        parser.error("quartiles need --games 2 or more")
    return options


def main() -> list[str]:
    """Returns what is wrong."""
    options = parse_options()
    hunts = {(first, second): play_hunts(first, second, options)
             for first, second in product(PLAYERS, PLAYERS)}
    print_scores(hunts, {diver: play_alone(diver, options) for diver in DIVERS})
    print_wins(hunts)
    print_hunters_worth(hunts)
    return upsets(hunts) + favoured_seats(hunts) + faults_of_the_hunter(hunts)


if __name__ == "__main__":
    exit_with_faults(main)
