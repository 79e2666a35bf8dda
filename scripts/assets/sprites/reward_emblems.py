"""The figures on the emblems of rewards."""

import submarine
from colour import GOLD, IRON, WHITE, downwards, rgb, rounded
from passive_emblems import RED, WATER, draw_large_pearl, ripple
from pen import Pen
from shapes import box, circle, curve, ellipse, line, placed, star
from surface_line import draw_rope


def _hull(pen: Pen) -> None:
    with pen.placed(-2, 14, scale=1.02):
        submarine.draw_cruising(pen, 0)
    cross = box(-12, -34, 12, 34) + box(-34, -12, 34, 12)
    pen.solid(placed(cross, (52, -52)), downwards(-90, -22, rgb("#b8ffc8"), rgb("#20d878")),
              width=6)


def _rich(pen: Pen) -> None:
    """A heap of pearls, of which the top one is gold."""
    for x in (-43, 43):
        draw_large_pearl(pen, x, 44, 41)
    pen.solid(circle(0, -24, 46), rounded(0, -24, 46, WHITE, *GOLD[:3]), width=4)
    for at, size in (((54, -56), 32), ((-66, -42), 22)):
        pen.solid(placed(star(4, size, size / 3.4), at), WHITE, width=2)


def _surface(pen: Pen) -> None:
    pen.fill(placed(star(10, 44, 31), (44, -46)), GOLD[1])
    pen.fill(circle(44, -46, 26), rounded(44, -46, 30, WHITE, *GOLD[:2]))
    draw_rope(pen, curve((-22, 10), (-34, 34), (-18, 54)), 12)
    pen.rod(circle(-16, 70, 14), GOLD[1], 9)
    with pen.placed(-26, -8, -8):
        pen.stroke("M 0,-30 L 0,-76", IRON[0], 8)
        pen.fill("M -4,-80 L -46,-66 L -4,-50 Z", RED[1])
        buoy = circle(0, -4, 36)
        pen.solid(buoy, rounded(0, -4, 36, *RED), width=4)
        with pen.inside(buoy):
            pen.fill(ellipse(0, -4, 13, 40), WHITE)
    pen.rod(line(ripple(-80, 80, 10)), downwards(-4, 28, *WATER), 21)


FIGURES = (_hull, _rich, _surface)
