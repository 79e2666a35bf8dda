"""Reads and forges bottles by docs/internals/formats.md, for the game in GHOSTREEF_PROGRAM."""

import base64
import json
import os
import re
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
GOLDEN = (ROOT / "tests" / "store" / "samples" / "bottles" / "dive-1.bottle").read_text().strip()
SOURCE = (ROOT / "src" / "store" / "bottles" / "bottle_contents.cpp").read_text()
DICTIONARY = "".join(re.findall(r'R"\((.*)\)"', SOURCE)).encode()


def unpack(line: str) -> tuple[dict[str, Any], bytes]:
    letters = line[line.index("C") + 9:-2]
    text = re.sub("Z([012])", lambda escape: "Z+/"[int(escape[1])], letters)
    inflater = zlib.decompressobj(-15, DICTIONARY)
    return json.loads(inflater.decompress(base64.b64decode(text + "=="))), inflater.unused_data


def pack(document: object, inputs: bytes = b"") -> str:
    deflater = zlib.compressobj(wbits=-15, zdict=DICTIONARY)
    packed = deflater.compress(json.dumps(document).encode()) + deflater.flush() + inputs
    text = base64.b64encode(packed).decode().rstrip("=")
    letters = re.sub("[Z+/]", lambda letter: f"Z{'Z+/'.index(letter[0])}", text)
    return f"GhostReefV1L{len(letters)}C{zlib.crc32(letters.encode()):08x}{letters}Zz"


DOCUMENT, INPUTS = unpack(GOLDEN)


class ForgedBottles(unittest.TestCase):
    def run_game(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        with tempfile.TemporaryDirectory() as data:
            run = subprocess.run([os.environ["GHOSTREEF_PROGRAM"], *arguments], text=True,
                                 env={**os.environ, "XDG_DATA_HOME": data}, capture_output=True)
            self.assertEqual([file for file in Path(data).rglob("*") if file.is_file()], [])
        return run

    def opened(self, **changes: object) -> Any:
        line = pack(DOCUMENT | changes, INPUTS)
        return json.loads(self.run_game("bottle", "open", line, "--json").stdout)

    def expect_refused(self, line: str, cause: str) -> None:
        for command in (["bottle", "open"], ["play", "--race"]):
            run = self.run_game(*command, line)
            self.assertEqual((run.returncode, run.stdout), (1, ""))
            self.assertIn(cause, run.stderr)

    def test_one_that_another_program_wrote_opens(self) -> None:
        result = self.opened(name="Ben")
        self.assertEqual((result["name"], result["ticks"], result["end"]), ("Ben", 3000, "won"))

    def test_a_claim_changes_no_result(self) -> None:
        result = self.opened(score=10 ** 6, end="score", par_seconds=1, dive=30)
        self.assertEqual((result["score"], result["end"]), (2520, "won"))
        self.assertEqual(result["matches"]["dive"], 7)

    def test_a_game_that_goes_another_way_is_refused(self) -> None:
        for key, value in (("ticks", 2000), ("ticks", 9000), ("lives", 9), ("seed", "2")):
            self.expect_refused(pack(DOCUMENT | {key: value}, INPUTS), "not as the game made it")
        self.expect_refused(pack(DOCUMENT, INPUTS[:-20]), "does not play out as it was recorded")
        for inputs in (b"\xff", b"\xfd\x00", b"\xfd\x00\xff\xff\xff", b"\xfc" * 99 + b"\x00"):
            self.expect_refused(pack(DOCUMENT, inputs), "input 1 is malformed")
        self.expect_refused(pack([1]), "not as the game made it")

    def test_limits_hold_for_what_it_unpacks_to(self) -> None:
        self.expect_refused(pack(DOCUMENT | {"padding": " " * 50_000_000}), "too large")
        self.expect_refused(pack(DOCUMENT | {"ticks": 2 * 3600 * 60 + 1}), "too large")
        self.expect_refused(pack(DOCUMENT | {"name": "a" * 21}), "at most 20")
        room = ["#" * 66, "#P" + "." * 62 + "G#", *["#" + "." * 64 + "#"] * 62, "#" * 66]
        tour = {"mode": "tour", "maps": [room] * 100, "rules_signature": "4d1c4a3c3510683d"}
        plain = {key: DOCUMENT[key] for key in ("name", "logic", "start_level", "seed",
                                                "rules_name", "ticks", "hash")}
        self.expect_refused(pack(plain | tour), "too large")

    def test_what_a_later_release_may_write_is_named(self) -> None:
        self.expect_refused(pack(DOCUMENT | {"logic": 3}, INPUTS), "from a newer release")
        for signature in ("0123456789abcdef", "../echoes/" + DOCUMENT["dive_signature"]):
            self.expect_refused(pack(DOCUMENT | {"dive_signature": signature}, INPUTS),
                                "another version of dive 7")


if __name__ == "__main__":
    unittest.main()
