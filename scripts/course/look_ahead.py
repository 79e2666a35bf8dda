#!/usr/bin/env python3
"""Exercise 1: a diver that tries its moves on copies of the game."""
from ghostreef_gym import Game, run_bot

DEPTH = 5


def worth(game: Game) -> float:
    """Of a position at the end of the search."""
    pearl = min((game.distance(game.player, dot) for dot in game.dots), default=0)
    return game.score + 2000 * game.lives - min(pearl, 100) / 20


def best(game: Game, depth: int) -> float:
    """Later points count for less, or the diver would put them off for ever."""
    if depth == 0 or game.over:
        return worth(game)
    return 0.1 * worth(game) + 0.9 * max(after(game, move, depth) for move in game.legal_actions())


def after(game: Game, action: int, depth: int) -> float:
    future = game.copy()
    future.step(action)
    return best(future, depth - 1)


def choose(game: Game) -> int:
    return max(game.legal_actions(), key=lambda action: after(game, action, DEPTH))


if __name__ == "__main__":
    run_bot(choose)
