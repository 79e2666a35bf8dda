"""The echo of a recorded dive, and the medal for beating one."""

from colour import GOLD, NIGHT, WHITE, downwards, rgb, rounded
from pen import Pen
from shapes import arc, circle, ellipse, flipped, polygon, wave

MIST = rgb("#d8f6ff")


def _draw_outline(pen: Pen, phase: float, width: float) -> None:
    """The Minnow in lines alone."""
    fin = "M -33,-29 L -47,-35 C -52,-36 -54,-34 -53,-29 L -50,-14"
    reach = 6 + 16 * abs(wave(phase / 2 + 0.2))
    for path in (ellipse(0, 0, 47, 40), fin, flipped(fin), circle(8, -2, 17),
                 "M -22,-36 L -19,-48 C -18,-55 12,-55 13,-48 L 16,-38",
                 "M -3,-54 L -3,-61 C -3,-66 0,-67 9,-67",
                 f"M -47,0 L -66,0 M -66,{-reach} L -66,{reach}",
                 "M 46,-10 L 56,-13 L 56,13 L 46,10"):
        pen.stroke(path, MIST, width)


def draw_echo(pen: Pen, phase: float) -> None:
    """Hollow and without a lamp, so that it is taken for no ghost and no mate."""
    with pen.placed(7, 3, scale=1.05):
        pen.fill(ellipse(0, 0, 47, 40), MIST.faded(0.2))
        _draw_outline(pen, phase, 6)


def draw_medal(pen: Pen, _phase: float) -> None:
    with pen.outlined(width=4):
        for side in (-1, 1):
            pen.solid(polygon([(side * 6, 20), (side * 32, 12), (side * 44, 62), (side * 27, 54),
                               (side * 17, 68)]), rgb("#2cc8c0"), rgb("#0d6a70"), 2)
        pen.solid(circle(0, -10, 44), downwards(-54, 34, *GOLD[:3]), GOLD[3], 2)
        pen.solid(circle(0, -10, 34), rounded(0, -10, 34, rgb("#1c7c8c"), NIGHT), GOLD[3], 2)
        pen.fill(circle(-14, -10, 6.5), WHITE)
        for radius in (18, 32):
            pen.stroke(arc(radius, -40, 40, (-14, -10)), MIST, 5.5)
