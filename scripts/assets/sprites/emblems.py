"""The Descent's emblems, in the game's order, and the backings that tell their kinds apart.

A frame can be 22 pixels wide, so each is one large shape with little in it.
"""

from collections.abc import Callable
from functools import partial

import hazard_emblems
import passive_emblems
import reward_emblems
import tool_emblems
from colour import GOLD, downwards, outwards, rgb
from pen import Pen
from shapes import circle, polar, polygon

Figure = Callable[[Pen], None]


def _in_brass_ring(pen: Pen, figure: Figure) -> None:
    pen.solid(circle(0, 0, 93), downwards(-93, 110, *GOLD), width=5)
    for bolt in range(8):
        pen.fill(circle(*polar(86, 45 * bolt + 22.5), 3), GOLD[3])
    pen.solid(circle(0, 0, 75), outwards(0, 0, 75, rgb("#1c587c"), rgb("#0a2440")), width=3)
    _bare(pen, figure)


def _bare(pen: Pen, figure: Figure) -> None:
    with pen.placed(0, 0, scale=0.97), pen.outlined():
        figure(pen)


def _on_barbs(pen: Pen, figure: Figure) -> None:
    """Hooked like a saw's teeth, since even points would make a medal."""
    saw = polygon([polar(radius, 36 * tooth + angle) for tooth in range(10)
                   for radius, angle in ((72, 0), (86, 16), (95, 38))])
    pen.solid(saw, downwards(-95, 95, rgb("#ff8468"), rgb("#f03830")), width=4)
    pen.fill(circle(0, 0, 67), outwards(0, 0, 67, rgb("#4c0814"), rgb("#780c1c")))
    figure(pen)


EMBLEMS = [partial(backing, figure=figure) for backing, figures in (
    (_in_brass_ring, tool_emblems.FIGURES),
    (_bare, passive_emblems.FIGURES),
    (_bare, reward_emblems.FIGURES),
    (_on_barbs, hazard_emblems.FIGURES),
) for figure in figures]


def draw_emblem(pen: Pen, phase: float) -> None:
    EMBLEMS[round(phase * len(EMBLEMS))](pen)
