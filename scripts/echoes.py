#!/usr/bin/env python3
"""Writes the bottles that shipped rules and dives lack. See docs/internals/formats.md.

It never replaces one: bottles that people have made name these by their signatures.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from game_program import ROOT, add_program_option, ask, exit_with_faults

PACK = ROOT / "maps" / "expedition"
RELEASED_RULES = ROOT / "assets" / "rules" / "released"

# With a lamp, so that its bottle carries the common fittings too.
LAMP_MAP = "lamp: flash\nghosts: none\n#####\n#P..#\n#####\n"


def write_bottle(file: Path, program: Path, *arguments: object) -> None:
    if file.exists():
        return
    command = [str(word) for word in (program.resolve(), "bottle", *arguments)]
    line = subprocess.check_output(command)
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(line)
    print(file.relative_to(ROOT))


def main() -> list[str]:
    parser = argparse.ArgumentParser(description=__doc__)
    add_program_option(parser)
    program = parser.parse_args().program
    with tempfile.TemporaryDirectory() as folder:
        lamp, replay = Path(folder) / "lamp.txt", Path(folder) / "game.replay"
        lamp.write_text(LAMP_MAP, "utf-8")
        for name in ("gentle", "six", "abyss", "shoal", "descent"):
            rules = ROOT / "assets" / "rules" / f"{name}.toml"
            ask(program, "sim", lamp, "--rules", rules, "--ticks", 1, "--record", replay)
            signature = ask(program, "replay", replay)[0]["rules_signature"]
            write_bottle(RELEASED_RULES / f"{signature}.bottle", program, "make", replay)
    for dive in ask(program, "check", PACK):
        write_bottle(PACK / "echoes" / f"{dive['signature']}.bottle", program,
                     "pilot", "--pack", PACK, "--dive", dive["dive"])
    return []


if __name__ == "__main__":
    exit_with_faults(main)
