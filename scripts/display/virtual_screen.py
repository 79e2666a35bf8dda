"""Runs the built game on a screen of its own, with a data folder of its own."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build" / "ghostreef"


@contextmanager
def running(process: "subprocess.Popen[bytes]") -> Iterator["subprocess.Popen[bytes]"]:
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@dataclass(frozen=True)
class VirtualScreen:
    program: Path
    folder: Path
    environment: Mapping[str, str]

    @property
    def pixels(self) -> Path:
        """The screen's memory, as an XWD file."""
        return self.folder / "Xvfb_screen0"

    def start_game(self, *arguments: str, **environment: str) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [self.program, *arguments], env={**self.environment, **environment},
            stderr=subprocess.DEVNULL)

    def run_command(self, *arguments: object) -> str:
        """Returns what it prints."""
        return subprocess.run([str(word) for word in (self.program, *arguments)], check=True,
                              env=self.environment, stdout=subprocess.PIPE, text=True).stdout

    def xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True)


@contextmanager
def virtual_screen(width: int, height: int, program: Path = PROGRAM) -> Iterator[VirtualScreen]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder,
                   "-screen", "0", f"{width}x{height}x24"]
        with running(subprocess.Popen(command, stdout=subprocess.PIPE,
                                      stderr=subprocess.DEVNULL)) as server:
            assert server.stdout is not None
            yield VirtualScreen(program, Path(folder), {
                **os.environ,
                "DISPLAY": ":" + server.stdout.readline().decode().strip(),
                "XDG_DATA_HOME": folder,
                "SDL_VIDEODRIVER": "x11",
                "SDL_RENDER_DRIVER": "software",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            })
