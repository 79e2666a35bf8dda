#!/usr/bin/env python3
"""Exercise 2: ghosts that each take the exit which does the diver most harm a few turns on."""
from ghostreef_gym import Game, run_bot

TURNS = 4


def harm(game: Game) -> float:
    gaps = [min(game.distance(ghost, game.player), 40) for ghost in game.ghosts if ghost.deadly]
    return -sum(gaps) - game.score / 10 - 500 * game.lives


def after(game: Game, action: int) -> float:
    future = game.copy()
    future.step(action)
    for _ in range(TURNS):
        if not future.over:
            future.step("none")  # That ghost follows its own mind.
    return harm(future)


def choose(game: Game) -> int:
    return max(game.legal_actions(), key=lambda action: after(game, action))


if __name__ == "__main__":
    run_bot(choose)
