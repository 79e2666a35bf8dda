#!/usr/bin/python3
"""Measures bottles, clips and what an echo adds to a frame, on Linux with Xvfb."""

import random
import shutil
import statistics
import time
from pathlib import Path

from keyboard import Keyboard
from probed_game import build_probe, probed_game
from virtual_screen import VirtualScreen, virtual_screen

DIVES = range(1, 31)
MINUTE_TICKS = 3600
PRESSES_A_SECOND = 4


def report(name: str, values: list[float], digits: int = 0) -> None:
    print(f"{name}: {statistics.median(values):.{digits}f} at the median, "
          f"{max(values):.{digits}f} at most", flush=True)


def seconds_for(screen: VirtualScreen, *arguments: object) -> float:
    start = time.monotonic()
    screen.run_command(*arguments)
    return time.monotonic() - start


def bottle_of(screen: VirtualScreen, file: Path) -> str:
    return screen.run_command("bottle", "make", file, "--name", "Anastasia").strip()


def keen_minute(screen: VirtualScreen, *game: object) -> Path:
    replay = screen.folder / "keen.replay"
    screen.run_command("sim", *game, "--pilot", "keen", "--ticks", MINUTE_TICKS, "--record", replay)
    return replay


def mashed_minute(screen: VirtualScreen, *game: str) -> Path:
    """Real presses of any arrow, of which many overlap, turn back or meet a wall."""
    chance = random.Random(1)
    changes = []
    for _ in range(60 * PRESSES_A_SECOND):
        key, start = chance.choice(["Up", "Down", "Left", "Right"]), chance.uniform(0, 60)
        changes += [(start, key, True), (start + chance.uniform(0.05, 0.4), key, False)]
    saved = screen.folder / screen.program.name / "saved"
    shutil.rmtree(saved, ignore_errors=True)
    with probed_game(screen, "play", *game):
        keyboard = Keyboard(screen.environment["DISPLAY"])
        screen.xdotool("sleep", "1", "key", "Return")
        start = time.monotonic()
        for second, key, is_down in sorted(changes):
            time.sleep(max(start + second - time.monotonic(), 0))
            keyboard.set_key(key, is_down)
    return next(saved.iterdir())


def report_dives(screen: VirtualScreen) -> None:
    clip = screen.folder / "clip.gif"
    sizes: list[float] = []
    openings, writings, megabytes = [], [], []
    for dive in DIVES:
        replay = keen_minute(screen, "--pack", "expedition", "--dive", dive)
        bottle = bottle_of(screen, replay)
        sizes.append(len(bottle))
        openings.append(1000 * seconds_for(screen, "bottle", "open", bottle))
        writings.append(seconds_for(screen, "render", replay, "-o", clip, "--from", 8, "--to", 18))
        megabytes.append(clip.stat().st_size / 1e6)
    report("keen on a dive, characters", sizes)
    report("opening that, ms", openings)
    report("ten seconds of clip, s", writings, 1)
    report("the same, MB", megabytes, 1)


def report_presses(screen: VirtualScreen) -> None:
    pack = screen.folder / "cove"
    pack.mkdir()
    screen.run_command("generate", "--seed", 77, "-o", pack / "reef.txt")
    (pack / "pack.toml").write_text('[[dive]]\nmap = "reef.txt"\nlives = 99\n')
    own_dive = ("--pack", str(pack), "--dive", "1")
    bottles = {
        "a generated reef alone": screen.run_command("bottle", "make", pack / "reef.txt").strip(),
        "keen on it": bottle_of(screen, keen_minute(screen, *own_dive)),
        "real presses on it": bottle_of(screen, mashed_minute(screen, *own_dive)),
        "real presses on dive 3": bottle_of(
            screen, mashed_minute(screen, "--pack", "expedition", "--dive", "3"))}
    for name, bottle in bottles.items():
        print(f"{name}: {len(bottle)} characters", flush=True)


def frame_cost(screen: VirtualScreen, *arguments: str) -> float:
    with probed_game(screen, "play", *arguments, "--pilot", "votes") as game:
        time.sleep(15)
        return statistics.mean(game.frame_costs())


def report_echo(screen: VirtualScreen) -> None:
    """The pilot plays the same game with and without, in turns, so that both meet the same load."""
    dive = ("--pack", "expedition", "--dive", "6")
    race = ("--race", bottle_of(screen, keen_minute(screen, *dive)))
    ratios = [frame_cost(screen, *race) / frame_cost(screen, *dive) for _ in range(7)]
    report("a frame with an echo, times one without", ratios, 2)


def main() -> None:
    with virtual_screen(960, 540) as screen:
        build_probe(screen)
        report_dives(screen)
        report_presses(screen)
        report_echo(screen)


if __name__ == "__main__":
    main()
