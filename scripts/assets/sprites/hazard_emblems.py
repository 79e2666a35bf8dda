"""The signs on the emblems of hazards: plain and pale, on a dark disc with a radius of 67."""

from colour import rgb
from pen import Pen
from shapes import box, circle, line, placed, wave

PALE = rgb("#fff4ec")
DARK = rgb("#4c0814")
CORAL = rgb("#ff6a50")


def _dark(pen: Pen) -> None:
    """An eye, struck out."""
    pen.fill("M -60,0 C -30,-48 30,-48 60,0 C 30,48 -30,48 -60,0 Z", PALE)
    pen.fill(circle(0, 0, 23), DARK)
    pen.stroke("M -38,40 L 38,-40", DARK, 26)
    pen.stroke("M -40,42 L 40,-42", PALE, 12)


def _thin_air(pen: Pen) -> None:
    """A bottle that is nearly empty, and its last bubbles."""
    with pen.placed(-14, 2):
        bottle = "M -22,-8 C -22,-38 22,-38 22,-8 L 22,40 C 22,52 -22,52 -22,40 Z"
        pen.stroke(bottle + " M 0,-32 L 0,-48 M -13,-50 L 15,-50", PALE, 11)
        pen.fill(box(-12, 26, 12, 39), CORAL)
    for x, y, radius in ((37, 20, 13), (42, -10, 10), (32, -34, 7)):
        pen.fill(circle(x, y, radius), PALE)


def _twins(pen: Pen) -> None:
    fish = ("M 50,0 C 38,-16 26,-19 12,-20 L -10,-34 L -8,-17 L -26,-7 L -48,-22 L -41,0 L -48,20 "
            "L -26,7 C -6,24 26,24 42,11 L 24,5 Z")
    for at in ((0, -23), (2, 29)):
        pen.solid(placed(fish, at), PALE, DARK, 4)
        pen.fill(placed("M 13,-13 L 31,-6 C 26,2 12,0 13,-13 Z", at), DARK)


def _currents(pen: Pen) -> None:
    for y, left, tip in ((-34, -42, 46), (0, -54, 64), (34, -42, 46)):
        neck = tip - 26
        pen.stroke(line([(x, y + 6 * wave((neck - x) / 56) * min((neck - x) / 16, 1))
                         for x in range(left, neck + 1, 2)]), PALE, 13)
        pen.fill(placed("M 0,-17 L 26,0 L 0,17 Z", (neck, y)), PALE)


FIGURES = (_dark, _thin_air, _twins, _currents)
