#!/usr/bin/python3
"""Measures the window's CPU, memory and delays with music playing, on Linux with Xvfb.

To set an earlier release beside this one, give each its program and its window:

    measure.py --program build/ghostreef 960x540 --program ../earlier/build/ghostreef 448x576
"""

import argparse
import random
import re
import shutil
import statistics
import time
from pathlib import Path

from keyboard import Keyboard
from probed_game import ProbedGame, build_probe, probed_game
from virtual_screen import PROGRAM, ROOT, VirtualScreen, virtual_screen


def report_load(name: str, game: ProbedGame, seconds: float) -> None:
    frames, cpu, start = len(game.frames()), game.cpu_nanoseconds(), time.monotonic_ns()
    time.sleep(seconds)
    frames, cpu = len(game.frames()) - frames, game.cpu_nanoseconds() - cpu
    elapsed = time.monotonic_ns() - start
    per_frame = f", {cpu / frames / 1e6:.2f} ms a frame" if frames else ""
    print(f"{name}: {100 * cpu / elapsed:.2f}% of a core, {frames / elapsed * 1e9:.1f} frames a "
          f"second{per_frame}, {game.mebibytes('VmHWM'):.1f} MiB at most", flush=True)


def report_start(name: str, screen: VirtualScreen) -> None:
    times = []
    for _ in range(9):
        with probed_game(screen) as game:
            times.append((game.frames()[0].end - game.started) / 1e6)
    print(f"{name}: {statistics.median(times):.0f} ms to the first frame", flush=True)


def largest_map() -> str:
    """100 x 100 tiles with 4,096 dots, most of them around the start."""
    rows = [["#"] * 100 for _ in range(100)]
    for y in range(18, 82):
        rows[y][18:82] = "." * 64
    rows[50][50] = "P"
    for ghost in range(6):
        rows[18][18 + ghost] = "G"
    return "".join("".join(row) + "\n" for row in rows)


def report_play(name: str, screen: VirtualScreen, *arguments: str) -> None:
    """The random pilot steers; in practice it can be made invincible, so the game goes on."""
    with probed_game(screen, "play", *arguments, "--level", "5", "--seed", "1", "--practice",
                     "--pilot", "random") as game:
        screen.xdotool("sleep", "0.5", "key", "i", "sleep", "2")
        report_load(name, game, 15)


def report_ordinary_play(screen: VirtualScreen) -> None:
    """The default map with pearls for flares, whose frames are measured apart."""
    plain = screen.folder / "no-flares.txt"
    rows = (ROOT / "maps" / "reef.txt").read_text().splitlines(keepends=True)
    plain.write_text("".join(row.replace("o", ".") if "#" in row and ":" not in row else row
                             for row in rows))
    report_play("ordinary play, six ghosts", screen, str(plain))


def report_flares(screen: VirtualScreen) -> None:
    """A replay, so that no pilot's thinking is counted. A flare burns in about half of it."""
    replay = screen.folder / "flares.replay"
    screen.run_command("sim", "--pilot", "search", "--level", 5, "--seed", 1, "--ticks", 2400,
                       "--record", replay)
    with probed_game(screen, "replay", str(replay)) as game:
        time.sleep(36)
        costs = game.frame_costs()
        print(f"flares and bursts: {statistics.mean(costs):.2f} ms a frame, {max(costs):.2f} ms "
              f"at most, {game.mebibytes('VmHWM'):.1f} MiB at most", flush=True)


def report_key_delay(screen: VirtualScreen, settings: Path) -> None:
    """In still water, nothing in the window changes while the submarine rests at a wall."""
    usual = settings.read_text()
    settings.write_text(usual + "still_water = true\n")
    corridor = screen.folder / "corridor.txt"
    corridor.write_text("ghosts: none\n#####\n#P  #\n#.###\n#####\n")
    presses = []
    with probed_game(screen, "play", str(corridor)) as game:
        keyboard = Keyboard(screen.environment["DISPLAY"])
        time.sleep(10)
        for key in ["Right", "Left"] * 20:
            presses.append(keyboard.tap(key))
            time.sleep(random.uniform(0.5, 0.55))
        frames = game.frames()
    settings.write_text(usual)
    delays, counts = [], []
    for press in presses:
        later = [frame for frame in frames if frame.end > press]
        count = next(n for n, frame in enumerate(later, 1) if frame.changed_areas > 0)
        delays.append((later[count - 1].end - press) / 1e6)
        counts.append(count)
    print(f"key to picture: {statistics.median(delays):.1f} ms, at most {max(delays):.1f} ms and "
          f"{max(counts)} frames", flush=True)


def measure_all(screen: VirtualScreen, settings: Path) -> None:
    report_start("start", screen)
    with probed_game(screen) as game:
        time.sleep(1)
        report_load("title", game, 5)
    report_ordinary_play(screen)
    report_flares(screen)
    report_key_delay(screen, settings)
    with probed_game(screen, "play") as game:
        screen.xdotool("sleep", "3", "key", "p", "sleep", "1")
        report_load("paused", game, 10)
    with probed_game(screen) as game:
        screen.xdotool("sleep", "1", "search", "--onlyvisible", "--name", ".",
                       "windowunmap", "sleep", "1")
        report_load("hidden", game, 10)

    largest = screen.folder / "largest.txt"
    largest.write_text(largest_map())
    report_play("largest map", screen, str(largest))
    maps = screen.folder / screen.program.name / "maps"
    maps.mkdir(parents=True, exist_ok=True)
    for number in range(200):
        shutil.copy(ROOT / "maps" / "reef.txt", maps / f"copy-{number}.txt")
    report_start("start with 200 maps", screen)


def measure_long_game(screen: VirtualScreen, minutes: int) -> None:
    with probed_game(screen, "play", "--pilot", "search") as game:
        for minute in range(1, minutes + 1):
            time.sleep(60)
            print(f"minute {minute}: {game.mebibytes('VmRSS'):.1f} MiB, "
                  f"{len(game.frames())} frames", flush=True)


def measure(program: Path, window: str, minutes: int | None) -> None:
    print(f"{program} at {window}", flush=True)
    width, height = map(int, window.split("x"))
    with virtual_screen(width, height, program) as screen:
        build_probe(screen)
        settings = screen.folder / program.name / "settings.toml"
        settings.parent.mkdir()
        settings.write_text(f"version = 1\nwindow_size = [{width}, {height}]\n")
        if minutes:
            measure_long_game(screen, minutes)
        else:
            measure_all(screen, settings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--program", nargs=2, action="append", metavar=("FILE", "WIDTHxHEIGHT"),
                        help="what to measure; the default is build/ghostreef 960x540")
    parser.add_argument("--minutes", type=int, help="only follow the memory of a long pilot game")
    options = parser.parse_args()
    programs = options.program or [(str(PROGRAM), "960x540")]
    for program, window in programs:
        if not Path(program).is_file():
            parser.error(f"there is no program {program}")
        if not re.fullmatch(r"[1-9]\d*x[1-9]\d*", window):
            parser.error(f"{window} is no size such as 960x540")
    for program, window in programs:
        measure(Path(program).absolute(), window, options.minutes)


if __name__ == "__main__":
    main()
