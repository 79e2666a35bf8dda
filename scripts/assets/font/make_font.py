#!/usr/bin/env python3
"""Build assets/font.ttf from the strokes in glyphs/. Needs fontTools and NumPy."""

import argparse
import unicodedata
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampFromString
from fontTools.pens.ttGlyphPen import TTGlyphPen

from accents import ABOVE, Mark, compose, over_small_letter
from drawings import Drawing, read_drawings
from kerning import glyph_name, kerning_feature, kerning_table, read_rules
from metrics import ASCENT, CAP_HEIGHT, DESCENT, EM, X_HEIGHT
from outlines import outline
from strokes import Stroke

HERE = Path(__file__).resolve().parent
GLYPHS = HERE / "glyphs"
DEFAULT_OUTPUT = HERE.parents[2] / "assets" / "font.ttf"
# A file may use the drawings of those before it.
GLYPH_FILES = ["marks", "small_letters", "capitals", "digits", "punctuation", "symbols", "latin"]

NAMES = {
    "familyName": "Ghost Reef",
    "styleName": "Regular",
    "fullName": "Ghost Reef",
    "psName": "GhostReef-Regular",
    "uniqueFontIdentifier": "Ghost Reef Regular 1.000",
    "version": "Version 1.000",
    "licenseDescription": "MIT License",
}
# Fixed, so that the same drawings always give the same bytes.
TIMESTAMP = timestampFromString("Thu Jan  1 00:00:00 2026")
REGULAR_STYLE = 1 << 6
USE_TYPO_METRICS = 1 << 7
MISSING_GLYPH = ".notdef"
# A combining mark has no width, and reaches back to the middle of an average letter.
COMBINING_SHIFT = -280

# Whatever in these ranges has no drawing of its own is composed from a letter and marks.
COMPOSED_RANGES = [
    (0x00C0, 0x017F),  # Latin-1 letters and Latin Extended-A
    (0x0218, 0x021B),  # Romanian
    (0x1EA0, 0x1EF9),  # Vietnamese
]


class Glyphs:
    """The outline and the advance of each glyph, by name."""

    def __init__(self) -> None:
        self.outlines: dict[str, Any] = {}
        self.advances: dict[str, int] = {}
        self.mark_names: dict[tuple[Stroke, ...], str] = {}

    def add(self, name: str, strokes: list[Stroke], shift: int, advance: int) -> None:
        self.outlines[name] = outline([stroke.transformed(move=shift) for stroke in strokes])
        self.advances[name] = advance

    def add_accented(self, name: str, base: str, letter: Drawing, marks: list[Mark]) -> None:
        """Refer to shared outlines, which keeps the file small, unless they would overlap."""
        if any(mark.touches_letter for mark in marks):
            added = [stroke.transformed(move=mark.x) for mark in marks for stroke in mark.strokes]
            self.add(name, letter.strokes + added, letter.shift, letter.advance)
            return
        pen = TTGlyphPen(self.outlines)
        pen.addComponent(glyph_name(base), (1, 0, 0, 1, 0, 0))
        for mark in marks:
            pen.addComponent(self.name_of(mark), (1, 0, 0, 1, letter.shift + mark.x, 0))
        self.outlines[name] = pen.glyph()
        self.advances[name] = letter.advance

    def name_of(self, mark: Mark) -> str:
        if mark.strokes not in self.mark_names:
            self.mark_names[mark.strokes] = f"mark{len(self.mark_names)}"
            self.add(self.mark_names[mark.strokes], list(mark.strokes), shift=0, advance=0)
        return self.mark_names[mark.strokes]


def collect_glyphs() -> tuple[Glyphs, list[str]]:
    """Return the glyphs, and the characters that they cover."""
    drawings = read_drawings(*(GLYPHS / f"{name}.txt" for name in GLYPH_FILES))
    missing = drawings.pop(MISSING_GLYPH)
    marks = {name: mark for name, mark in drawings.items() if unicodedata.combining(name[0])}
    letters = {name: letter for name, letter in drawings.items() if name not in marks}
    combining = {name: mark for name, mark in marks.items() if len(name) == 1}
    in_ranges = (chr(code) for first, last in COMPOSED_RANGES for code in range(first, last + 1))
    composed = [character for character in in_ranges if character not in letters]

    glyphs = Glyphs()
    glyphs.add(MISSING_GLYPH, missing.strokes, missing.shift, missing.advance)
    for character, letter in letters.items():
        glyphs.add(glyph_name(character), letter.strokes, letter.shift, letter.advance)
    for character, mark in combining.items():
        is_above = unicodedata.combining(character) == ABOVE
        strokes = list(over_small_letter(mark)) if is_above else mark.strokes
        glyphs.add(glyph_name(character), strokes, COMBINING_SHIFT, advance=0)
    for character in composed:
        base, added = compose(character, letters, marks)
        glyphs.add_accented(glyph_name(character), base, letters[base], added)
    return glyphs, sorted([*letters, *combining, *composed])


def write_font(glyphs: Glyphs, characters: list[str], path: Path) -> None:
    builder = FontBuilder(EM, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    # Glyphs in the order of their characters make for the smallest character map.
    builder.setupGlyphOrder(
        [MISSING_GLYPH, *map(glyph_name, characters), *glyphs.mark_names.values()]
    )
    builder.setupCharacterMap({ord(character): glyph_name(character) for character in characters})
    builder.setupGlyf(glyphs.outlines)
    builder.setupHorizontalMetrics(
        {name: (glyphs.advances[name], glyph.xMin) for name, glyph in glyphs.outlines.items()}
    )
    for name, glyph in glyphs.outlines.items():
        if glyph.yMax > ASCENT or glyph.yMin < -DESCENT:
            raise SystemExit(f"{name} leaves the line: it spans {glyph.yMin} to {glyph.yMax}")
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT, lineGap=0)
    builder.setupNameTable(NAMES, mac=False)
    builder.setupOS2(
        version=4,
        usWeightClass=600,
        fsType=0,  # No limits on embedding.
        fsSelection=REGULAR_STYLE | USE_TYPO_METRICS,
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        sTypoLineGap=0,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        sCapHeight=CAP_HEIGHT,
        sxHeight=X_HEIGHT,
    )
    builder.setupPost(keepGlyphNames=False)
    rules = read_rules(HERE / "kerning.txt", characters)
    builder.addOpenTypeFeatures(kerning_feature(rules))
    builder.font["kern"] = kerning_table(rules)
    builder.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=DEFAULT_OUTPUT)
    write_font(*collect_glyphs(), parser.parse_args().output)


if __name__ == "__main__":
    main()
