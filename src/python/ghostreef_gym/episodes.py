"""What the three environments share: their options, and how an episode starts, shows and ends."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from . import _core
from ._core import GameError
from .figures import ACTIONS
from .game import Game, copy_as_game
from .observations import Observation, Observer, picture
from .options import LARGEST_SEED, file_name, finite_number, load_games
from .text import as_text

Info = dict[str, Any]

GAME_OPTIONS = ("map", "mode", "rules", "level", "pack", "dive", "submarine", "ticks", "record")
METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 7}


class Episodes:
    """`seating` has the options of `Game` that say how many play."""

    def __init__(self, options: Mapping[str, Any], observation: str, lamp: bool,
                 death_penalty: float, render_mode: str | None, **seating: object) -> None:
        if render_mode not in (None, "ansi", "rgb_array"):
            raise ValueError(f"render_mode is {render_mode!r}, but must be 'ansi' or 'rgb_array'")
        if not isinstance(lamp, bool):
            raise TypeError(f"lamp is {lamp!r}, but must be True or False")
        self.actions = len(ACTIONS) * (2 if lamp else 1)
        self.death_penalty = finite_number("death_penalty", death_penalty)
        self._render_mode = render_mode
        self._options = dict(options)
        self._seating = seating
        self._kept = 0
        self.starts = self._load(options)
        self.observer = Observer(observation, _core.frame_of(self.starts))

    def starts_with(self, options: Mapping[str, Any] | None) -> list[_core.Game]:
        """The games to choose from, for a `reset` with these options."""
        if not options:
            return self.starts
        starts = self._load({**self._options, **options})
        width, height = frame = _core.frame_of(starts)
        if self.observer.kind == "planes" and frame != self.observer.frame:
            raise ValueError(f"this map needs planes of shape {(len(_core.PLANES), height, width)},"
                             f" but the environment was made for {self.observer.shape}; make "
                             "another for it, or one with observation='compact' or 'view'")
        return starts

    def start(self, seed: int | None, generator: np.random.Generator,
              options: Mapping[str, Any] | None) -> Game:
        starts = self.starts_with(options)
        seed = game_seed(seed, generator)
        game = copy_as_game(starts[seed % len(starts)])
        game._restart(seed)
        return game

    def describe(self, game: _core.Game, seat: int) -> Info:
        info = _core.info_of(game)
        info["action_mask"] = np.frombuffer(_core.action_mask(game, seat, self.actions), np.int8)
        return info

    def render(self, game: _core.Game) -> str | Observation | None:
        if self._render_mode is None:
            return None
        own = _core.frame_of([game])
        if self._render_mode == "ansi":
            return as_text(Observer("planes", own).observe(game, 1))
        width, height = map(max, own, self.observer.frame)
        return picture(game, (width, height))

    def record_file(self, options: Mapping[str, Any] | None) -> Path | None:
        record = {**self._options, **(options or {})}.get("record")
        return None if record is None else Path(os.fsdecode(file_name("record", record)))

    def keep(self, game: _core.Game, record: Path) -> None:
        """Writes the episode to a file of its own, and to `record` itself if its game is over."""
        while True:
            self._kept += 1
            # The seed keeps apart the files of environments that share a name.
            own = record.with_stem(f"{record.stem}-{self._kept:04}-{game._seed}")
            if not own.exists():
                break
        game._save_replay(os.fsencode(own))
        if game.over:
            game._save_replay(os.fsencode(record))

    def _load(self, options: Mapping[str, Any]) -> list[_core.Game]:
        for name in options:
            if name not in GAME_OPTIONS:
                raise TypeError(f"there is no option '{name}'; an episode has "
                                f"{', '.join(GAME_OPTIONS)}, and an environment also those that "
                                "its help() shows, such as observation, lamp and death_penalty")
        if record := self.record_file(options):
            _core.check_record(os.fsencode(record))
        starts = load_games({**options, "record": None, **self._seating})
        if any(game.over for game in starts):
            raise GameError("the game ends before its first turn")
        return starts


def game_seed(seed: int | None, generator: np.random.Generator) -> int:
    """Gymnasium allows larger seeds than the game, and has seeded `generator` with them."""
    return int(generator.integers(2**32)) if seed is None or seed > LARGEST_SEED else seed


def named_rewards(parts: Sequence[float]) -> dict[str, float]:
    pearls, salvage, ghosts, death, ending = parts
    rewards = {"pearls": pearls, "salvage": salvage, "ghosts": ghosts, "death": death}
    return {**rewards, "ending": ending} if ending else rewards


def is_terminated(info: Info) -> bool:
    return "end" in info and info["end"] != "ticks"
