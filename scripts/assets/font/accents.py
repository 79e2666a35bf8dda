"""Build accented letters from plain letters and marks, following Unicode's decompositions."""

import unicodedata

from drawings import Drawing
from metrics import ASCENT, CAP_HEIGHT, LETTER_SPACING, USUAL_LETTER_WIDTH

HORN = "\u031b"
COMMA_BELOW = "\u0326"
CEDILLA = "\u0327"
OGONEK = "\u0328"
COMBINING_CLASS_ABOVE = 230

DOTLESS = {"i": "ı", "j": "ȷ"}
# Unicode gives these Latvian letters a cedilla, but they are written with a comma.
CEDILLA_AS_COMMA = "GKkLlNnRr"
GAP_UNDER_MARK = 1


def compose(character: str, letters: dict[str, Drawing], marks: dict[str, Drawing]) -> Drawing:
    base, *accents = list(unicodedata.normalize("NFD", character))
    above = "".join(accent for accent in accents if sits_above(accent))
    below = "".join(accent for accent in accents if accent not in above + HORN)
    if above:
        base = DOTLESS.get(base, base)
    if below == CEDILLA and base in CEDILLA_AS_COMMA:
        below = COMMA_BELOW

    # Marks line up with the plain letter, so that a horn does not push them aside.
    plain = letters[base]
    letter = letters[unicodedata.normalize("NFC", base + HORN)] if HORN in accents else plain
    ink = letter.ink
    if above:
        mark = place_above(marks[above], middle_of_top_row(plain), plain.top)
        if mark.top > ASCENT:
            ink, mark = crouched(letter).ink, mark.moved(0, -1)
        ink |= mark.ink
    if below == OGONEK:
        ink |= place_below(marks[below], right_end_of_bottom_row(plain), plain.bottom).ink
    elif below:
        ink |= place_below(marks[below], plain.width // 2, plain.bottom).ink
    return widened_for_marks(Drawing(ink, letter.width))


def place_on_previous_letter(accent: str, mark: Drawing) -> Drawing:
    """Position a combining mark behind the pen, clear of capitals and small letters alike."""
    column = USUAL_LETTER_WIDTH // 2 - USUAL_LETTER_WIDTH - LETTER_SPACING
    if accent == HORN:
        return mark.moved(-LETTER_SPACING - 1, 0)
    if sits_above(accent):
        return place_above(mark, column, CAP_HEIGHT)
    return place_below(mark, column, 0)


def sits_above(accent: str) -> bool:
    return unicodedata.combining(accent) == COMBINING_CLASS_ABOVE


def middle_of_top_row(letter: Drawing) -> int:
    columns = [x for x, y in letter.ink if y == letter.top - 1]
    return (min(columns) + max(columns) + 1) // 2


def right_end_of_bottom_row(letter: Drawing) -> int:
    return max(x for x, y in letter.ink if y == letter.bottom)


def place_above(mark: Drawing, column: int, letter_top: int) -> Drawing:
    return mark.moved(column - mark.width // 2, letter_top + GAP_UNDER_MARK - mark.bottom)


def place_below(mark: Drawing, column: int, letter_bottom: int) -> Drawing:
    # Like every drawing, a mark was read with its first row at the top of a capital.
    return mark.moved(column - mark.width // 2, letter_bottom - CAP_HEIGHT)


def crouched(capital: Drawing) -> Drawing:
    """Make a capital one pixel shorter by merging its second and third rows."""
    second_row = CAP_HEIGHT - 2
    ink = frozenset((x, y - 1 if y >= second_row else y) for x, y in capital.ink)
    return Drawing(ink, capital.width)


def widened_for_marks(letter: Drawing) -> Drawing:
    """Pad a letter so that marks wider than it clear its neighbours."""
    columns = [x for x, _ in letter.ink]
    # On a letter of full width a mark may reach into the spacing, which avoids a gap in the word.
    overhang = LETTER_SPACING if letter.width >= USUAL_LETTER_WIDTH else 0
    left, right = min(columns), max(letter.width, max(columns) + 1 - overhang)
    return Drawing(letter.moved(-left, 0).ink, right - left)
