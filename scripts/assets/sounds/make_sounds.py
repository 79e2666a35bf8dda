#!/usr/bin/env python3
"""Build assets/sounds/*.wav from sounds.toml. Needs Python 3.11 or later."""

import argparse
import wave
from array import array
from pathlib import Path

from mastering import master
from score import read_sounds
from synth import SAMPLE_RATE, render

HERE = Path(__file__).resolve().parent
DEFAULT_OUTPUT = HERE.parents[2] / "assets" / "sounds"
FULL_SCALE = 32767


def write_wav(path: Path, samples: list[float]) -> None:
    frames = array("h", (round(sample * FULL_SCALE) for sample in samples))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(frames.itemsize)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(frames.tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=DEFAULT_OUTPUT)
    folder = parser.parse_args().output
    folder.mkdir(parents=True, exist_ok=True)
    for sound in read_sounds(HERE / "sounds.toml"):
        write_wav(folder / f"{sound.name}.wav", master(sound, render(sound)))


if __name__ == "__main__":
    main()
