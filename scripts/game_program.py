"""Runs the game for the scripts that measure it."""

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent


def add_program_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--program", type=Path, default=ROOT / "build" / "ghostreef",
                        help="the game (default: build/ghostreef)")


def ask(program: Path, *arguments: object) -> list[dict[str, Any]]:
    """Runs a command of the game, whose own messages go to standard error."""
    command = [str(word) for word in (program.resolve(), *arguments, "--json")]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return [json.loads(line) for line in output.splitlines()]
