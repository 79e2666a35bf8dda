"""Ghost Reef as a Gymnasium environment. Importing this registers `GhostReef-v0`."""

import gymnasium

from .env import ACTIONS, GhostReefEnv
from .game import GameError
from .planes import PLANES

__all__ = ["ACTIONS", "PLANES", "GameError", "GhostReefEnv"]

gymnasium.register("GhostReef-v0", "ghostreef_gym:GhostReefEnv", max_episode_steps=10_000)
