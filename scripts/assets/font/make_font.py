#!/usr/bin/env python3
"""Build assets/font.ttf from the drawings in glyphs/. Needs fontTools."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampFromString
from fontTools.pens.ttGlyphPen import TTGlyphPen

from accents import compose, place_on_previous_letter
from drawings import Drawing, Pixel, read_drawings
from metrics import ASCENT, CAP_HEIGHT, DESCENT, EM, LETTER_SPACING, UNITS_PER_PIXEL, X_HEIGHT
from outlines import trace

HERE = Path(__file__).resolve().parent
GLYPHS = HERE / "glyphs"
DEFAULT_OUTPUT = HERE.parents[2] / "assets" / "font.ttf"

NAMES = {
    "familyName": "Pacman6 Pixel",
    "styleName": "Regular",
    "fullName": "Pacman6 Pixel",
    "psName": "Pacman6Pixel-Regular",
    "uniqueFontIdentifier": "Pacman6 Pixel Regular 1.000",
    "version": "Version 1.000",
    "licenseDescription": "MIT License",
}
# Fixed, so that the same drawings always give the same bytes.
TIMESTAMP = timestampFromString("Thu Jan  1 00:00:00 2026")
REGULAR_STYLE = 1 << 6
USE_TYPO_METRICS = 1 << 7
MISSING_GLYPH = ".notdef"

# Whatever in these ranges has no drawing of its own is composed from a letter and marks.
COMPOSED_RANGES = [
    (0x00C0, 0x017F),  # Latin-1 letters and Latin Extended-A
    (0x0218, 0x021B),  # Romanian
    (0x1EA0, 0x1EF9),  # Vietnamese
]


@dataclass(frozen=True)
class Glyph:
    ink: frozenset[Pixel]
    advance: int

    @property
    def left_bearing(self) -> int:
        return min((x for x, _ in self.ink), default=0)


def spaced(drawing: Drawing) -> Glyph:
    return Glyph(drawing.ink, drawing.width + LETTER_SPACING)


def collect_glyphs() -> dict[str, Glyph]:
    """Return the glyph of each character, and the one for missing characters."""
    letters = read_drawings(GLYPHS / "ascii.txt", GLYPHS / "latin.txt", GLYPHS / "symbols.txt")
    marks = read_drawings(GLYPHS / "marks.txt")

    glyphs = {character: spaced(drawing) for character, drawing in letters.items()}
    for first, last in COMPOSED_RANGES:
        for character in map(chr, range(first, last + 1)):
            if character not in glyphs:
                glyphs[character] = spaced(compose(character, letters, marks))
    for accents, mark in marks.items():
        if len(accents) == 1:
            glyphs[accents] = Glyph(place_on_previous_letter(accents, mark).ink, advance=0)
    return glyphs


def units(pixels: int) -> int:
    return pixels * UNITS_PER_PIXEL


def truetype_outline(glyph: Glyph) -> Any:
    pen = TTGlyphPen(None)
    for contour in trace(glyph.ink):
        start, *rest = [(units(x), units(y)) for x, y in contour]
        pen.moveTo(start)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def write_font(glyphs: dict[str, Glyph], path: Path) -> None:
    code_points = sorted(ord(character) for character in glyphs if character != MISSING_GLYPH)
    character_map = {code: f"uni{code:04X}" for code in code_points}
    named = {MISSING_GLYPH: glyphs[MISSING_GLYPH]}
    named.update({name: glyphs[chr(code)] for code, name in character_map.items()})

    builder = FontBuilder(units(EM), isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap(character_map)
    builder.setupGlyf({name: truetype_outline(glyph) for name, glyph in named.items()})
    builder.setupHorizontalMetrics(
        {name: (units(glyph.advance), units(glyph.left_bearing)) for name, glyph in named.items()}
    )
    builder.setupHorizontalHeader(ascent=units(ASCENT), descent=-units(DESCENT), lineGap=0)
    builder.setupNameTable(NAMES)
    builder.setupOS2(
        version=4,
        fsType=0,  # No limits on embedding.
        fsSelection=REGULAR_STYLE | USE_TYPO_METRICS,
        sTypoAscender=units(ASCENT),
        sTypoDescender=-units(DESCENT),
        sTypoLineGap=0,
        usWinAscent=units(ASCENT),
        usWinDescent=units(DESCENT),
        sCapHeight=units(CAP_HEIGHT),
        sxHeight=units(X_HEIGHT),
    )
    builder.setupPost(keepGlyphNames=False)
    builder.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=DEFAULT_OUTPUT)
    write_font(collect_glyphs(), parser.parse_args().output)


if __name__ == "__main__":
    main()
