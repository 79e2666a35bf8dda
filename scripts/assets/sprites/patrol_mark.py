"""The sign on the floor that a patrol goes by."""

from colour import NIGHT, rgb
from pen import Pen
from shapes import arc, polygon

CHALK = rgb("#ff9d8a")


def draw_patrol_mark(pen: Pen, _phase: float) -> None:
    """Two arrows that chase each other clockwise. It is hollow, and so no pearl."""
    with pen.outlined(NIGHT.faded(0.6), 3):
        for half in range(2):
            with pen.placed(0, 0, 180 * half + 20):
                pen.stroke(arc(31, -115, -10), CHALK, 9)
                pen.fill(polygon([(14, -8), (48, -8), (29, 18)]), CHALK)
