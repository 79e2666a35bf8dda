"""The game as a value that can be stepped and copied."""

import json
import os
from typing import Any

from . import _core
from ._core import GameError
from .observations import Observation, Observer, picture
from .options import LARGEST_SEED, file_name, load_games, whole_number

PathName = str | os.PathLike[str]


class Game(_core.Game):
    """The game that `ghostreef sim` plays with these options, at its first turn.

    `side` says whose turns `step` takes: the "diver"'s, the "ghosts"' against the pilot `votes`,
    or "both".
    """

    __slots__ = ()

    def __init__(self, map: PathName | None = None, *, mode: str | None = None,
                 rules: PathName | None = None, level: int | None = None, seed: int | None = None,
                 pack: PathName | None = None, dive: int | None = None,
                 submarine: str | None = None, daily: bool = False, date: str | None = None,
                 players: int | None = None, versus: bool = False, ticks: int | None = None,
                 side: str = "diver") -> None:
        if pack is not None and dive is None:
            raise GameError("pack needs dive")
        if not isinstance(side, str):
            raise TypeError(f"side is {side!r}, but must be a string")
        [game] = load_games(dict(map=map, mode=mode, rules=rules, level=level, seed=seed, pack=pack,
                                 dive=dive, submarine=submarine, daily=daily, date=date,
                                 players=players, versus=versus, ticks=ticks), side)
        super().__init__(game)

    def __getstate__(self) -> tuple[str, dict[str, Any]]:  # type: ignore[override]
        """With the attributes of a derived class."""
        return super().__getstate__(), getattr(self, "__dict__", {})

    def __setstate__(self, state: tuple[str, dict[str, Any]]) -> None:  # type: ignore[override]
        text, attributes = state
        super().__setstate__(text)
        for name, value in attributes.items():
            setattr(self, name, value)

    def __repr__(self) -> str:
        return (f"<Game at tick {self.tick}: level {self.level}, score {self.score}, "
                f"lives {self.lives}{', over' if self.over else ''}>")

    @property
    def result(self) -> dict[str, Any] | None:
        """What `sim --json` prints, once the game is over."""
        return json.loads(self._result()) if self.over else None

    def reseed(self, seed: int) -> None:
        """Gives the ghosts' random choices a new seed from here on. A replay keeps that too."""
        self._reseed(whole_number("seed", seed, 0, LARGEST_SEED))

    def save_replay(self, file: PathName) -> None:
        """Writes the game so far, for `ghostreef replay`."""
        self._save_replay(file_name("file", file))

    def observe(self, observation: str = "planes") -> Observation:
        """What an environment of this game shows to whoever has the turn."""
        return Observer(observation, _core.frame_of([self])).observe(self, self.seat)

    def picture(self) -> Observation:
        """As an environment's `rgb_array`."""
        return picture(self, _core.frame_of([self]))


def copy_as_game(game: _core.Game) -> Game:
    copy = Game.__new__(Game)
    _core.Game.__init__(copy, game)
    return copy
