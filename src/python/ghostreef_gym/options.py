"""Checks the options that say what is played, and loads the games that they name."""

import math
import operator
import os
import sys
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, SupportsFloat

from . import _core
from ._core import GameError

LARGEST_SEED = 2**64 - 1
TEXTS = ("map", "mode", "rules", "submarine", "pack", "date")
FLAGS = ("daily", "versus")
NUMBERS = {"level": (1, 2**31 - 1), "dive": (1, 2**31 - 1), "players": (1, 2),
           "seed": (0, LARGEST_SEED), "ticks": (0, 2**63 - 1)}
NEEDS = {"dive": "pack", "date": "daily"}
EXCLUDES = {"pack": ("map", "mode", "rules", "level", "versus"),
            "daily": ("map", "mode", "rules", "level", "seed", "pack", "versus")}


def whole_number(name: str, value: Any, least: int, most: int,
                 error: type[Exception] = ValueError) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is {value!r}, but must be an integer") from None
    if not least <= number <= most:
        raise error(f"{name} is {number}, but must be from {least} to {most}")
    return number


def finite_number(name: str, value: Any) -> float:
    if not isinstance(value, SupportsFloat) or not math.isfinite(value):
        raise ValueError(f"{name} is {value!r}, but must be a number")
    return float(value)


def file_name(name: str, value: Any) -> bytes:
    if not isinstance(value, (str, os.PathLike)):
        raise TypeError(f"{name} is {value!r}, but must be a string or a path")
    encoded = os.fsencode(value)
    if b"\0" in encoded:
        raise ValueError(f"{name} has a null character")
    return encoded


def checked(options: Mapping[str, Any]) -> dict[str, object]:
    """Without those that keep their default."""
    given: dict[str, object] = {}
    for name, value in options.items():
        if value is None or (name in FLAGS and value is False):
            continue
        if name in NUMBERS:
            given[name] = whole_number(name, value, *NUMBERS[name], GameError)
        elif name in TEXTS:
            text = file_name(name, value)
            given[name] = text.lower() if name == "mode" else text
        elif value is True:
            given[name] = True
        else:
            raise TypeError(f"{name} is {value!r}, but must be True or False")

    if given.get("mode", b"single") not in [mode.encode() for mode in _core.MODES]:
        raise GameError(f"mode is {options['mode']!r}, but must be one of {', '.join(_core.MODES)}")
    if "submarine" in given and given.get("mode") != b"descent":
        raise GameError("submarine needs mode='descent'")
    for name in given:
        if name in NEEDS and NEEDS[name] not in given:
            raise GameError(f"{name} needs {NEEDS[name]}")
        for other in given.keys() & EXCLUDES.get(name, ()):
            raise GameError(f"{name} and {other} cannot be given together")
    return given


def data_home() -> bytes:
    """Where the game keeps a player's own maps and rules. Empty if there is no such place."""
    folder = os.environ.get("XDG_DATA_HOME", "")
    if not os.path.isabs(folder):
        usual = {"win32": os.environ.get("APPDATA", ""), "darwin": "~/Library/Application Support"}
        folder = os.path.expanduser(usual.get(sys.platform, "~/.local/share"))
    return os.fsencode(folder) if os.path.isabs(folder) else b""


def load_games(options: Mapping[str, Any], side: str = "diver") -> list[_core.Game]:
    """One game, or each dive of a pack where none is named."""
    shipped = Path(_core.__file__).with_name("data")
    games, problems = _core.load(checked(options), side, os.fsencode(shipped), data_home())
    for problem in problems:
        warnings.warn(problem, stacklevel=3)
    return games
