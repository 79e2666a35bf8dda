"""The pieces of a Nightmare puzzle."""

import math

from colour import GOLD, IRON, NIGHT, WHITE, WOOD, across, downwards, outwards, rgb, rounded
from effects import FOAM, bubble
from pen import Pen
from shapes import arc, box, circle, ellipse, line, placed, polar, wave

ALARM = rgb("#ff4538")
SAFE = rgb("#7dffb4")


def draw_mine(pen: Pen, phase: float) -> None:
    """Its light is on in the first frame, and dim in the second."""
    for horn in range(8):
        pen.rod(line([(0, 0), polar(47, 45 * horn + 22.5)]), IRON[0], 7)
        pen.solid(circle(*polar(48, 45 * horn + 22.5), 5), rgb("#ff8a5c"), width=2)
    pen.solid(circle(0, 0, 36), rounded(0, 0, 36, WHITE, *IRON[:3]))
    pen.stroke(arc(34, 25, 155), IRON[1].faded(0.7), 2.5)
    pen.stroke("M -35,3 C -16,12 16,12 35,3", NIGHT.faded(0.8), 3)
    for x, y in ((-26, 14), (-10, 18), (10, 18), (26, 14)):
        pen.fill(circle(x, y, 1.8), IRON[0])
    if phase == 0:
        pen.solid(circle(0, -7, 10), outwards(0, -8, 10, WHITE, ALARM, ALARM), width=2.5)
        pen.halo(0, -7, 24, ALARM.faded(0.7))
    else:
        pen.solid(circle(0, -7, 10), ALARM.towards(NIGHT, 0.4), width=2.5)


def draw_link(pen: Pen, _phase: float) -> None:
    """Of the chain that tows the mine."""
    pen.stroke(circle(0, 0, 5), NIGHT, 6)
    pen.stroke(circle(0, 0, 5), IRON[0], 3.4)


def draw_winding_post(pen: Pen, phase: float) -> None:
    """A clockwork key turns on top of it."""
    pen.halo(0, -8, 62, GOLD[1].faded(0.35))
    pen.rod("M 0,-22 L 0,4", GOLD[2], 7)
    with pen.placed(0, -25, squeeze=max(abs(math.cos(math.pi * phase)), 0.2)):
        for x in (-17, 17):
            pen.rod(circle(x, 0, 11.5), downwards(-16, 16, *GOLD[:3]), 9)
        pen.solid(ellipse(0, 0, 6, 9), GOLD[1], GOLD[3], 1)
    pen.solid(box(-17, 0, 17, 38), across(-17, 17, WOOD[1], *WOOD))
    pen.solid(box(-25, 37, 25, 44), IRON[1])
    pen.solid(circle(0, 17, 11), rgb("#fbefd0"), GOLD[3], 2.5)
    pen.stroke(line([(0, 9), (0, 17), polar(7, 360 * phase, (0, 17))]), NIGHT, 2.4)


def draw_exit(pen: Pen, phase: float) -> None:
    """An open hatch full of daylight, with arrows that rise through it."""
    pen.halo(0, 0, 78, SAFE.faded(0.6))
    pen.solid(circle(0, 0, 45), downwards(-45, 45, *GOLD))
    pen.solid(circle(0, 0, 34), downwards(-34, 34, SAFE, rgb("#16b088"), rgb("#0a5858")), width=2)
    for bolt in range(10):
        pen.fill(circle(*polar(40.5, 36 * bolt), 1.8), GOLD[3])
    with pen.inside(circle(0, 0, 34)):
        for row in range(4):
            arrow = placed("M -17,8 L 0,-8 L 17,8", (0, 28 * (row - phase) - 40))
            pen.stroke(placed(arrow, (0, 3)), NIGHT.faded(0.35), 9)
            pen.stroke(arrow, WHITE, 8)


def draw_blast(pen: Pen, phase: float) -> None:
    """It is soft enough to be drawn at half its size, which keeps its file small."""
    with pen.placed(0, 0, scale=0.5):
        _draw_quenched_fire(pen, phase)


def _draw_quenched_fire(pen: Pen, phase: float) -> None:
    grown, left = 1 - (1 - phase) ** 2.4, 1 - phase
    pen.halo(0, 0, 110 + 85 * grown, rgb("#ffc070").towards(FOAM, phase).faded(left ** 2))
    with pen.blurred(3):
        pen.stroke(circle(0, 0, 60 + 125 * grown), FOAM.faded(0.7 * left ** 1.5), 3 + 9 * left)
    heat = max(1 - 2 * phase, 0)
    shades = (WHITE, FOAM.towards(rgb("#ffd860"), heat ** 0.5),
              rgb("#3f93ac").towards(rgb("#f05820"), heat ** 0.5))
    with pen.blurred(1 + 7 * phase, min(1.7 * left ** 1.3, 1)):
        for index in range(40):
            reach = (26 + 84 * grown) * (1 - index / 44) ** 0.5
            x, y = polar(reach, index * 137.5, (0, -26 * phase))
            size = (17 + 17 * grown - 16 * phase ** 2) * (1 + 0.25 * wave(index * 0.29))
            pen.fill(circle(x, y, size), rounded(x, y, size, *shades))
        pen.halo(0, 0, 50 + 70 * grown, WHITE.faded(min(1.6 * heat + 0.2 * left, 1)))
    with pen.layer(min(4 * phase, 2.5 * left, 1)):
        for index in range(16):
            reach = (50 + 100 * grown) * (0.7 + 0.3 * wave(index * 0.37))
            bubble(pen, polar(reach, 137.5 * index, (0, -34 * phase)), 6 + index % 4 * 3)


def draw_sea_star(pen: Pen, phase: float) -> None:
    """Earned in the first frame, and still to earn in the second."""
    arm = "L -16,-21 C -12,-34 -8,-54 0,-54 C 8,-54 12,-34 16,-21"
    outline = "M" + "".join(placed(arm, (0, 3), 72 * i + 6) for i in range(5))[1:] + "Z"
    if phase > 0:
        pen.solid(outline, rgb("#10303a"), rgb("#5b8b94"), 3.5)
        return
    pen.halo(0, 0, 76, GOLD[1].faded(0.4))
    pen.solid(outline, outwards(0, 0, 56, GOLD[0], GOLD[1], rgb("#ff9838")), rgb("#7a3410"))
    for index in range(5):
        for reach, size in ((13, 3.4), (25, 3), (36, 2.4), (45, 1.7)):
            pen.solid(circle(*polar(reach, 72 * index - 84, (0, 3)), size), WHITE, GOLD[2], 1)
