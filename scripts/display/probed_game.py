"""Runs the game with frame_probe.cpp loaded, and reads what that writes."""

import struct
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from virtual_screen import VirtualScreen, running

# The scenery is painted in these.
FRAMES_TO_START = 90


class Frame(NamedTuple):
    """As frame_probe.cpp writes it. Times are in nanoseconds."""
    end: int
    cpu: int
    changed_areas: int


@dataclass(frozen=True)
class ProbedGame:
    pid: int
    started: int
    frame_log: Path

    def frames(self) -> list[Frame]:
        log = self.frame_log.read_bytes() if self.frame_log.exists() else b""
        return [Frame(*numbers) for numbers in struct.iter_unpack("3q", log)]

    def frame_costs(self) -> list[float]:
        """The drawing thread's milliseconds in each frame, once the game has started."""
        frames = self.frames()[FRAMES_TO_START:]
        return [(frame.cpu - last.cpu) / 1e6 for last, frame in zip(frames, frames[1:])]

    def cpu_nanoseconds(self) -> int:
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    def mebibytes(self, field: str) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(field + ":")[1].split()[0]) / 1024


def build_probe(screen: VirtualScreen) -> None:
    subprocess.run(["c++", "-O2", "-shared", "-fPIC", "-o", screen.folder / "probe.so",
                    Path(__file__).with_name("frame_probe.cpp")], check=True)


@contextmanager
def probed_game(screen: VirtualScreen, *arguments: str) -> Iterator[ProbedGame]:
    """The game, once its first frame is up."""
    log = screen.folder / "frames"
    log.unlink(missing_ok=True)
    started = time.monotonic_ns()
    with running(screen.start_game(*arguments, LD_PRELOAD=str(screen.folder / "probe.so"),
                                   FRAME_LOG=str(log), SDL_AUDIODRIVER="dummy")) as process:
        game = ProbedGame(process.pid, started, log)
        while not game.frames():
            if process.poll() is not None:
                raise SystemExit("The game did not start. Is it built?")
            time.sleep(0.05)
        yield game
