"""The eye layers, which the game draws over any ghost body or on their own."""

from palette import INK, WHITE, Colour, rgb
from pen import Pen, circle, ellipse, polar, vertical_blend

EYE_X = 18
EYE_Y = -5

EYEBALL = ellipse(EYE_X, EYE_Y, 13.5, 15.5)
BELOW_BROW = "M 0,-9 L 40,-24 L 40,20 L 0,20 Z"


def draw_eye(pen: Pen, look_x: float, look_y: float, iris: Colour) -> None:
    # The dark rim keeps the white apart from pale bodies.
    pen.outlined(EYEBALL, vertical_blend(-5, 12, WHITE, rgb(0xDDE5FA)), INK.faded(0.55), 1.5)
    x, y = EYE_X + look_x, EYE_Y + look_y
    with pen.inside(EYEBALL):
        pen.fill(circle(x, y, 7.5), iris)
        pen.fill(circle(x, y, 4.2), INK)


def draw_calm(pen: Pen, heading: float) -> None:
    look_x, look_y = polar(1, heading)
    for side in pen.both_sides():
        draw_eye(pen, 5.5 * look_x * side, 7 * look_y, rgb(0x2452F0))


def draw_fierce(pen: Pen, heading: float) -> None:
    look_x, look_y = polar(1, heading)
    for side in pen.both_sides():
        with pen.inside(BELOW_BROW):
            draw_eye(pen, 5.5 * look_x * side, 2 + 6 * look_y, rgb(0xC20F28))
        pen.fill("M 4,-10 L 5,-15 L 31,-27 L 34,-22 Z", INK, 1.2)
