"""Makes a function a bot, for `sim`, `play` and `arena`."""

import contextlib
import json
import operator
import sys
from collections.abc import Callable
from typing import Any, SupportsIndex

from . import _core
from .figures import ACTIONS, LAMP
from .game import Game, copy_as_game

Message = dict[str, Any]


def run_bot(choose: Callable[[Game], SupportsIndex | str], *, both_sides: bool = False) -> None:
    """Answers each turn on standard input with `choose(game)`, until the game ends.

    `choose` may step and change the game that it gets, and what it prints goes to standard error.
    With `both_sides`, the game that it gets has `side="both"`.
    """
    answers = sys.stdout
    setup: _core.Setup | None = None
    level: Message = {}
    orders: dict[int, list[int]] = {}
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin:
            message = json.loads(line)
            if message["type"] == "level":
                level = message
                setup = _core.Setup(level["setup"]) if "setup" in level else None
            elif message["type"] == "turn":
                answer = "exact"
                if setup is not None:
                    game = game_at(setup, level, message, orders, both_sides)
                    action = action_number(choose(game))
                    answer = answer_for(action, level, message)
                    if level["role"] == "ghosts":
                        note_order(orders, message, action)
                print(answer, file=answers, flush=True)


def game_at(setup: _core.Setup, level: Message, turn: Message, orders: dict[int, list[int]],
            both_sides: bool) -> Game:
    """A ghost's order is not in the state, so the game is told those that still stand."""
    orders.pop(turn.get("steered", -1), None)
    side = "both" if both_sides else "ghosts" if level["role"] == "ghosts" else "diver"
    return copy_as_game(setup.hand_over(turn["state"], level["seat"], side, list(orders.values())))


def note_order(orders: dict[int, list[int]], turn: Message, action: int) -> None:
    ghost = turn["player"]
    orders[turn["steered"]] = [turn["steered"], ghost["x"], ghost["y"],
                               ACTIONS.index(ghost["heading"]), action]


def action_number(action: SupportsIndex | str) -> int:
    if isinstance(action, str):
        number = ACTIONS.index(action) if action in ACTIONS else -1
    else:
        number = operator.index(action) if isinstance(action, SupportsIndex) else -1
    if not 0 <= number < 2 * LAMP:
        raise ValueError(f"choose returned {action!r}, which is no action")
    return number


def answer_for(action: int, level: Message, turn: Message) -> str:
    way = ACTIONS[action % LAMP]
    if action >= LAMP and level["role"] == "hunter":
        return "swap"
    return f"{way} lamp" if action >= LAMP and level["role"] == "diver" and "lamp" in turn else way
