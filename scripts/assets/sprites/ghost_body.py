"""The sheet that every ghost wears: a head above a rippling skirt."""

import math
from collections.abc import Callable

from palette import WHITE, Colour
from pen import Pen, lines_through, lit

FRAMES = 4
HALF_WIDTH = 46
HEM_Y = 43

# Heads run from the left side to the right.
ROUND_HEAD = "M -46,0 C -46,-27 -26,-47 0,-47 C 26,-47 46,-27 46,0 "
APPLE_HEAD = "M -46,0 C -50,-38 -24,-54 0,-39 C 24,-54 50,-38 46,0 "

# How far a skirt hangs below HEM_Y at a position in ripples; repeats every whole ripple.
Hem = Callable[[float], float]


def wavy(position: float) -> float:
    return 5.5 * math.cos(math.tau * position) + 1


def jagged(position: float) -> float:
    return 5.5 * math.asin(0.98 * math.cos(math.tau * position))


def scalloped(position: float) -> float:
    return 11 * math.sqrt(math.cos(math.pi * position) ** 2 + 0.01) - 4.5


def silhouette(frame: int, head: str = ROUND_HEAD, hem: Hem = wavy, ripples: int = 3) -> str:
    """The skirt travels by one ripple in FRAMES frames, so the loop has no seam."""
    corner_radius = 5
    points = []
    for half_pixels in range(2 * HALF_WIDTH, -2 * HALF_WIDTH - 1, -1):
        x = half_pixels / 2
        into_corner = max(0, abs(x) - HALF_WIDTH + corner_radius)
        corner_lift = corner_radius - math.sqrt(corner_radius**2 - into_corner**2)
        position = ripples * x / (2 * HALF_WIDTH) - frame / FRAMES
        points.append((x, HEM_Y + hem(position) - corner_lift))
    return f"{head} {lines_through(points)} Z"


def draw_sheet(pen: Pen, outline: str, colour: Colour) -> None:
    pen.fill(outline, lit(colour, 0, 0, 56))
    with pen.inside(outline):
        pen.stroke(outline, WHITE.faded(0.22), 4)
