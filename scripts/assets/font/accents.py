"""Puts accented letters together from a letter and marks, as Unicode takes them apart."""

import unicodedata
from dataclasses import dataclass

from drawings import Drawing
from metrics import ASCENT, X_HEIGHT
from strokes import Stroke

ABOVE = 230  # Unicode's combining class.
HORN = "\u031b"
COMMA_BELOW = "\u0326"
CEDILLA = "\u0327"
OGONEK = "\u0328"
DOTLESS = {"i": "ı", "j": "ȷ"}
# Latvian writes a comma under these, though Unicode calls it a cedilla.
TAKES_COMMA = "GKLNRklnr"

GAP_OVER_SMALL_LETTER = 66
GAP_OVER_TALL_LETTER = 44
GAP_UNDER_TALL_STACK = 26
TALL_STACK_PEN = 0.8


@dataclass(frozen=True)
class Mark:
    """The strokes of one or two marks at their final height, and where they go along the letter."""

    strokes: tuple[Stroke, ...]
    x: int
    touches_letter: bool = False


def raised(mark: Drawing, bottom: float, pen: float = 1) -> tuple[Stroke, ...]:
    """Stand a mark on `bottom`, flattened as far as it takes to stay under the ascent."""
    flatness = 1.0
    while True:
        strokes = [stroke.transformed(complex(1, flatness), pen=pen) for stroke in mark.strokes]
        flat = Drawing(None, strokes=strokes)
        if bottom + flat.ink.top - flat.ink.bottom < ASCENT - 1:
            lift = round(bottom - flat.ink.bottom)
            return tuple(stroke.transformed(move=1j * lift) for stroke in strokes)
        flatness -= 0.01


def over_small_letter(mark: Drawing) -> tuple[Stroke, ...]:
    return raised(mark, X_HEIGHT + GAP_OVER_SMALL_LETTER)


def mark_above(letter: Drawing, accents: str, marks: dict[str, Drawing]) -> Mark:
    mark, x = marks[accents], letter.anchor("above")
    # Overshoots are rounded away, so that letters of one height share their marks.
    top = letter.ink.top // 20 * 20
    if top < 600:
        return Mark(over_small_letter(mark), x)
    if len(accents) == 1:
        return Mark(raised(mark, top + GAP_OVER_TALL_LETTER), x)
    return Mark(raised(mark, top + GAP_UNDER_TALL_STACK, TALL_STACK_PEN), x)


def mark_below(letter: Drawing, accent: str, marks: dict[str, Drawing]) -> Mark:
    x = letter.anchor("ogonek" if accent == OGONEK else "below")
    return Mark(tuple(marks[accent].strokes), x, touches_letter=accent in (CEDILLA, OGONEK))


def compose(
    character: str, letters: dict[str, Drawing], marks: dict[str, Drawing]
) -> tuple[str, list[Mark]]:
    """Return the letter that a character is built on, and the marks to add."""
    base, *accents = list(unicodedata.normalize("NFD", character))
    if HORN in accents:
        accents.remove(HORN)
        base = unicodedata.normalize("NFC", base + HORN)
    if base in TAKES_COMMA:
        accents = [COMMA_BELOW if accent == CEDILLA else accent for accent in accents]
    above = "".join(accent for accent in accents if unicodedata.combining(accent) == ABOVE)
    if above:
        base = DOTLESS.get(base, base)
    added = [mark_below(letters[base], accent, marks) for accent in accents if accent not in above]
    if above:
        added.append(mark_above(letters[base], above, marks))
    return base, added
