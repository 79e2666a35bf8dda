"""Turns kerning.txt into an OpenType feature."""

import unicodedata
from pathlib import Path


def glyph_name(character: str) -> str:
    return f"uni{ord(character):04X}"


def kerning_feature(path: Path, characters: list[str]) -> str:
    def with_accents(group: str) -> str:
        members = (c for c in characters if {c, unicodedata.normalize("NFD", c)[0]} & set(group))
        return "[" + " ".join(map(glyph_name, members)) + "]"

    rules = []
    for line in path.read_text(encoding="utf-8").splitlines():
        words = line.partition("//")[0].split()
        for second, amount in zip(words[1::2], words[2::2], strict=True):
            rules.append(f"pos {with_accents(words[0])} {with_accents(second)} {int(amount)};")
    systems = "languagesystem DFLT dflt; languagesystem latn dflt;"
    return "\n".join([systems, "feature kern {", *rules, "} kern;"])
