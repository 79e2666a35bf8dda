"""The font's measurements, in font pixels. The game's text layout relies on them."""

ASCENT = 12
DESCENT = 4
EM = ASCENT + DESCENT
CAP_HEIGHT = 7
X_HEIGHT = 5
USUAL_LETTER_WIDTH = 5
LETTER_SPACING = 1

UNITS_PER_PIXEL = 64
