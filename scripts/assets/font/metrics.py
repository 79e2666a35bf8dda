"""The measures of the typeface, in font units. The game's layout relies on the first six."""

EM = 1000
ASCENT = 950
DESCENT = 250
CAP_HEIGHT = 700
X_HEIGHT = 520
DIGIT_ADVANCE = 580

# The pen is an ellipse, because a level stroke looks heavier than an upright one of equal width.
PEN_WIDTH = 114
PEN_HEIGHT = 100
