"""Turns kerning.txt into an OpenType feature, and into the older table that FreeType reads."""

import unicodedata
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from fontTools.ttLib import newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0, table__k_e_r_n

MOST_PAIRS_IN_SUBTABLE = 10_920  # Its length in bytes has 16 bits.


@dataclass
class Rule:
    firsts: list[str]
    seconds: list[str]
    amount: int


def glyph_name(character: str) -> str:
    return f"uni{ord(character):04X}"


def read_rules(path: Path, characters: list[str]) -> list[Rule]:
    def with_accents(group: str) -> list[str]:
        members = (c for c in characters if {c, unicodedata.normalize("NFD", c)[0]} & set(group))
        return list(map(glyph_name, members))

    rules = []
    for line in path.read_text(encoding="utf-8").splitlines():
        words = line.partition("//")[0].split()
        for second, amount in zip(words[1::2], words[2::2], strict=True):
            rules.append(Rule(with_accents(words[0]), with_accents(second), int(amount)))
    return rules


def kerning_feature(rules: list[Rule]) -> str:
    lines = (f"pos [{' '.join(r.firsts)}] [{' '.join(r.seconds)}] {r.amount};" for r in rules)
    systems = "languagesystem DFLT dflt; languagesystem latn dflt;"
    return "\n".join([systems, "feature kern {", *lines, "} kern;"])


def kerning_table(rules: list[Rule]) -> table__k_e_r_n:
    """Without HarfBuzz, as on Windows, SDL_ttf kerns by this table alone."""
    pairs = sorted((pair, r.amount) for r in rules for pair in product(r.firsts, r.seconds))
    table = newTable("kern")
    table.version = 0
    table.kernTables = []
    for start in range(0, len(pairs), MOST_PAIRS_IN_SUBTABLE):
        subtable = KernTable_format_0()
        subtable.coverage = 1  # Horizontal.
        subtable.kernTable = dict(pairs[start:start + MOST_PAIRS_IN_SUBTABLE])
        table.kernTables.append(subtable)
    return table
