"""The font kerns alike with HarfBuzz, which reads GPOS, and without, by the kern table."""

import unittest
from pathlib import Path

from fontTools.ttLib import TTFont

FONT = Path(__file__).resolve().parents[2] / "assets" / "font.ttf"


def pairs_in_gpos(font: TTFont) -> dict[tuple[str, str], int]:
    pairs = {}
    for table in font["GPOS"].table.LookupList.Lookup[0].SubTable:
        for first in table.Coverage.glyphs:
            row = table.Class1Record[table.ClassDef1.classDefs.get(first, 0)].Class2Record
            for second, column in table.ClassDef2.classDefs.items():
                if amount := getattr(row[column].Value1, "XAdvance", 0):
                    pairs[first, second] = amount
    return pairs


class Kerning(unittest.TestCase):
    def test_both_tables_hold_the_same_pairs(self) -> None:
        font = TTFont(FONT)
        kern = {pair: amount for table in font["kern"].kernTables
                for pair, amount in table.kernTable.items()}
        names = font.getBestCmap()
        self.assertLess(kern[names[ord("A")], names[ord("V")]], 0)
        self.assertEqual(set(kern.items()) ^ set(pairs_in_gpos(font).items()), set())


if __name__ == "__main__":
    unittest.main()
