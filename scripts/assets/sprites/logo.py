"""The title and the window icon."""

import pacman
from palette import INK, PACMAN, STANDARD, WHITE, rgb
from pen import Pen, circle, polygon, vertical_blend

WIDTH, HEIGHT = 1440, 360
ICON_SIZE = 128

STROKE = 50
LETTER_HEIGHT = 180
LETTER_GAP = 17
NEON_BLUE = rgb(0x3D63FF)

# The centre line of each letter, from its top left corner, and how far it is to the next.
LETTERS = {
    "P": ("M 0,180 L 0,0 L 56,0 C 130,0 130,110 56,110 L 0,110", 108),
    "A": ("M 0,180 L 0,58 C 0,-21 114,-21 114,58 L 114,180 M 0,116 L 114,116", 114),
    "C": ("M 112,12 C 62,-19 -2,14 -2,90 C -2,166 62,199 112,168", 110),
    "M": ("M 0,180 L 0,0 L 78,112 L 156,0 L 156,180", 156),
    "N": ("M 0,180 L 0,0 L 118,180 L 118,0", 118),
}


def draw_letters(pen: Pen, text: str) -> None:
    placements = []
    x = 0
    for letter in text:
        path, advance = LETTERS[letter]
        placements.append((x, path))
        x += advance + STROKE + LETTER_GAP

    # Every glow goes first, so that none of them veils a neighbouring letter.
    for x, path in placements:
        with pen.placed(x, 0):
            pen.glow(path, rgb(0xFFA200).faded(0.55), 42, STROKE)
    face = vertical_blend(-20, LETTER_HEIGHT + 20, PACMAN.lighter(0.2), PACMAN, rgb(0xFFAE12))
    for x, path in placements:
        with pen.placed(x, 0):
            pen.stroke(path, PACMAN.lighter(0.7), STROKE)
            pen.stroke(path, face, STROKE - 8)
            pen.glow(path, WHITE.faded(0.4), 12, 4)
            pen.stroke(path, WHITE.faded(0.8), 5)


def draw_six(pen: Pen) -> None:
    """A numeral with one stripe for each ghost, drawn around its own centre."""
    six = circle(0, 43, 66) + "M -66,43 C -66,-50 -34,-108 38,-110"
    top, stripe_height = -135, 45
    # Repeating each colour turns the blend into crisp bands.
    stripes = [colour for colour in STANDARD.ghosts() for _ in range(stripe_height)]
    pen.glow(six, NEON_BLUE.faded(0.8), 32, STROKE + 12)
    pen.stroke(six, WHITE, STROKE + 14)
    pen.stroke(six, INK, STROKE + 5)
    pen.stroke(six, vertical_blend(top, -top, *stripes), STROKE)


def draw_title(pen: Pen) -> None:
    with pen.placed(80, (HEIGHT - LETTER_HEIGHT) / 2):
        draw_letters(pen, "PACMAN")
    with pen.placed(1301, HEIGHT / 2, 7):
        draw_six(pen)


def draw_icon(pen: Pen) -> None:
    plate = polygon([(28, 28), (100, 28), (100, 100), (28, 100)])
    pen.fill(plate, NEON_BLUE, 26)
    pen.fill(plate, rgb(0x080A20), 21)
    with pen.placed(57, 64, scale=0.88):
        pacman.draw_chomp(pen, heading=90, frame=5)
    with pen.placed(97, 64, scale=0.17):
        draw_six(pen)
