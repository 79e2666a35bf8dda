"""The line that leads up out of the Descent. It hangs in a notch of the top wall."""

from contextlib import AbstractContextManager

from colour import GOLD, IRON, NIGHT, WHITE, WOOD, Colour, downwards, rgb
from effects import bubble
from pen import Pen
from shapes import Point, arc, box, circle, curve, heading_at, line, placed, polygon, wave

DAYLIGHT = (rgb("#fffbe0"), rgb("#a8ecff"), rgb("#48b8f0"))
HEMP = (rgb("#ffe8b8"), WOOD[2])
WET_HEMP = (rgb("#a89878"), rgb("#544834"))


def draw_rope(pen: Pen, spine: list[Point], width: float,
              hemp: tuple[Colour, Colour] = HEMP) -> None:
    pen.rod(line(spine), hemp[0], width)
    for index in range(1, len(spine) - 1, 3):
        twist = placed("M -0.3,-0.4 L 0.3,0.4", spine[index], heading_at(spine, index), width)
        pen.stroke(twist, hemp[1], width / 4)


def draw_shut(pen: Pen, _phase: float) -> None:
    """Hauled up, and wound on a reel."""
    with _from_above(pen):
        draw_rope(pen, curve((0, -100), (0, -36)), 10, WET_HEMP)
    pen.rod("M 0,0 L 0,22", WET_HEMP[0], 9)
    pen.rod(circle(0, 38, 16), downwards(20, 56, *IRON[:3]), 8)
    for x in range(-26, 27, 13):
        draw_rope(pen, curve((x + 2, -38), (x + 3, -16), (x - 2, 4))[::2], 10, WET_HEMP)
    for x in (-39, 39):
        pen.rod(f"M {x},-48 L {x},14", downwards(-52, 18, *IRON[:3]), 9)


def draw_open(pen: Pen, phase: float) -> None:
    """Let down in a shaft of daylight, where bubbles rise."""
    pen.halo(0, 0, 98, DAYLIGHT[1].faded(0.6))
    with pen.layer(downwards(-100, 96, *(WHITE.faded(a) for a in (0, 1, 1, 0.9, 0.7, 0.4, 0)))):
        with pen.blurred(3):
            pen.fill(polygon([(-34, -100), (34, -100), (62, 96), (-62, 96)]),
                     downwards(-80, 90, *DAYLIGHT))
            for index, x in enumerate((-24, -9, 10, 25)):
                ray = polygon([(x - 3, -100), (x + 3, -100), (2 * x + 6, 96), (2 * x - 6, 96)])
                pen.fill(ray, WHITE.faded(0.45 + 0.35 * wave(phase + index * 0.3)))
    for index, x in enumerate((-36, 37)):
        risen = (phase + index / 2) % 1
        with pen.layer(min(4 * risen + 0.3, 3 * (1 - risen), 1)):
            bubble(pen, (x * (1.2 - 0.5 * risen), 44 - 100 * risen), 9)
    with _from_above(pen), pen.placed(0, -100, 3 * wave(phase)):
        draw_rope(pen, curve((0, 0), (0, 88)), 12)
        pen.stroke(circle(0, 120, 27), NIGHT, 23)
        pen.stroke(circle(0, 120, 27), downwards(88, 152, *GOLD[:3]), 13)
        pen.stroke(arc(28, 190, 245, (0, 120)), WHITE, 3.5)
        pen.solid(box(-8, 84, 8, 102), IRON[0])


def _from_above(pen: Pen) -> AbstractContextManager[None]:
    """The rope fades in below the top of its frame, which would otherwise cut it off."""
    return pen.layer(downwards(-100, -76, WHITE.faded(0), WHITE))
