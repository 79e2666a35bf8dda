"""Ghost Reef inside Python. Importing this registers `GhostReef-v0` with Gymnasium."""

import gymnasium

from ._core import COMPACT, PLANES, VIEW, GameError
from .bot import run_bot
from .env import GhostReefEnv
from .figures import ACTIONS, LAMP, SWAP, Ghost, Tile
from .game import Game
from .parallel import GhostReefParallelEnv, parallel_env
from .vector import GhostReefVectorEnv

__all__ = ["ACTIONS", "COMPACT", "LAMP", "PLANES", "SWAP", "VIEW", "Game", "GameError", "Ghost",
           "GhostReefEnv", "GhostReefParallelEnv", "GhostReefVectorEnv", "Tile", "parallel_env",
           "run_bot"]

gymnasium.register("GhostReef-v0", "ghostreef_gym:GhostReefEnv",
                   vector_entry_point="ghostreef_gym:GhostReefVectorEnv", max_episode_steps=10_000)
