"""Runs the game for the scripts that measure it."""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

ROOT = Path(__file__).resolve().parent.parent


def add_program_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--program", type=Path, default=ROOT / "build" / "ghostreef",
                        help="the game (default: build/ghostreef)")


def ask(program: Path, *arguments: object) -> list[dict[str, Any]]:
    """Runs a command of the game, whose own messages go to standard error."""
    command = [str(word) for word in (program.resolve(), *arguments, "--json")]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return [json.loads(line) for line in output.splitlines()]


def exit_with_faults(measure: Callable[[], list[str]]) -> NoReturn:
    """Fails with what `measure` finds wrong, or with the reason why it could not run."""
    try:
        sys.exit("\n".join(measure()) or None)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
