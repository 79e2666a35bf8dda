"""One run of `ghostreef sim --bot -`, and the lines that pass to and from it."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import weakref
from collections.abc import Mapping
from typing import IO, Any

Message = dict[str, Any]

PROTOCOL = 1
# The most that the game allows: a learner may train for hours between two steps.
SECONDS_FOR_AN_ANSWER = 1_000_000
SECONDS_TO_EXIT = 10


class GameError(RuntimeError):
    """The game cannot be found, refuses to play, or has stopped."""


def find_program(program: str | os.PathLike[str]) -> str:
    found = shutil.which(program)
    if found is None:
        raise GameError(
            f"there is no program '{os.fspath(program)}'; build the game with `scripts/play "
            "--version`, then put its `build` folder on the PATH or pass program=\"PATH/ghostreef\""
        )
    return os.path.abspath(found)


def stop(process: "subprocess.Popen[bytes]", complaints: IO[bytes]) -> None:
    process.kill()
    # Leaving a process closes its pipes and waits for it. An answer may be stuck in one.
    with contextlib.suppress(OSError), complaints, process:
        pass


class Game:
    """The process ends with `close`, with this object, or with Python."""

    def __init__(self, program: str, options: Mapping[str, object]) -> None:
        """`options` are those of `sim`, and `map`. One that is None keeps the game's default."""
        given = {name: value for name, value in options.items() if value is not None}
        map_words = ["--", str(given.pop("map"))] if "map" in given else []
        command = [program, "sim", "--bot", "-", f"--bot-seconds={SECONDS_FOR_AN_ANSWER}",
                   *(f"--{name}={value}" for name, value in given.items()), *map_words]

        # A pipe would fill up with a map's warnings, and stall the game.
        self._complaints = tempfile.TemporaryFile()
        try:
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE,
                                             stdout=subprocess.PIPE, stderr=self._complaints)
        except OSError as error:
            self._complaints.close()
            raise GameError(f"cannot start '{program}': {error.strerror}") from error
        self._program = program
        self.close = weakref.finalize(self, stop, self._process, self._complaints)

    def read(self) -> Message:
        assert self._process.stdout
        line = self._process.stdout.readline()
        if not line:
            raise self._last_words()
        try:
            message: Message = json.loads(line)
            protocol = message.get("protocol", PROTOCOL)
        except (ValueError, AttributeError):
            raise GameError(f"'{self._program}' is not the game: it says {line[:80]!r}") from None
        if protocol != PROTOCOL:
            raise GameError(f"'{self._program}' speaks protocol {protocol}, and this package "
                            f"{PROTOCOL}; install the package that came with the game")
        return message

    def answer(self, word: str) -> None:
        assert self._process.stdin
        try:
            self._process.stdin.write(f"{word}\n".encode())
            self._process.stdin.flush()
        except OSError:
            raise self._last_words() from None

    def finish(self) -> None:
        """After `end`: lets the game write its replay and exit."""
        if self._wait() != 0:
            raise self._last_words()
        self.close()

    def _wait(self) -> int:
        try:
            return self._process.wait(SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            raise GameError(f"'{self._program}' has fallen silent, but does not exit") from None

    def _last_words(self) -> GameError:
        status = self._wait()
        self._complaints.seek(0)
        words = self._complaints.read().decode(errors="replace").strip()
        how = f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
        return GameError(f"the game {how}" + (f":\n{words}" if words else ""))
