#!/usr/bin/env python3
"""Exercise 3: trains a diver with PPO and saves it. Without --minutes, plays it as a bot."""
import argparse
import time

import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

from ghostreef_gym import run_bot


def train(file: str, minutes: float) -> None:
    games = make_vec_env("GhostReef-v0", 128, seed=1, env_kwargs={"observation": "compact"})
    model = PPO("MlpPolicy", VecNormalize(games, norm_obs=False), n_steps=64, batch_size=1024,
                n_epochs=3, learning_rate=1e-3, ent_coef=0.01, seed=1, device="cpu")
    end = time.monotonic() + 60 * minutes
    model.learn(10**12, callback=lambda *_: time.monotonic() < end)
    model.save(file)
    print(f"Trained on {model.num_timesteps:,} steps")


def play(file: str) -> None:
    model = PPO.load(file, device="cpu")
    run_bot(lambda game: int(model.predict(game.observe("compact"))[0]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="the model, such as diver.zip")
    parser.add_argument("--minutes", type=float, help="how long to train")
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # The network is too small to gain from more.
    if arguments.minutes is None:
        play(arguments.file)
    else:
        train(arguments.file, arguments.minutes)
