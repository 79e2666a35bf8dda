"""The submarine, its lamp, and its rescue float."""

import math

from colour import COPPER, GOLD, IRON, NIGHT, WHITE, across, downwards, outwards, rgb, rounded
from pen import Pen
from shapes import arc, box, circle, ellipse, line, polar, polygon, warped, wave

LAMPLIGHT = rgb("#ffeeb0")
LIT_GLASS = (rgb("#f0ffff"), rgb("#7fe9f0"), rgb("#1f9bbd"), rgb("#0f4f78"))
DARK_GLASS = (rgb("#41616e"), rgb("#1c3542"), rgb("#0c1c26"))
DENTED_HULL = ("M 47,0 C 47,-12 42,-20 36,-27 L 25,-24 L 19,-37 C 2,-44 -20,-41 -33,-29 "
               "C -43,-20 -47,-10 -47,0 C -47,12 -42,22 -34,28 L -20,24 L -13,39 "
               "C 6,43 22,39 31,31 L 33,20 L 44,15 C 46,10 47,5 47,0 Z")


def draw_cruising(pen: Pen, phase: float) -> None:
    _draw_submarine(pen, phase)


def draw_turning(pen: Pen, phase: float) -> None:
    """Three steps from side on to head on. The game mirrors them for the rest of the turn."""
    _draw_submarine(pen, phase, yaw=30 + 90 * phase)


def draw_dented(pen: Pen, phase: float) -> None:
    """First with its lamp still lit, and then dark."""
    _draw_submarine(pen, 0.1, dented=True, lit=phase == 0)


def _draw_submarine(pen: Pen, phase: float, yaw: float = 0, dented: bool = False,
                    lit: bool = True) -> None:
    side_on = math.cos(math.radians(yaw))
    with pen.placed(3, 5), pen.layer():
        with pen.placed(0, 0, squeeze=max(side_on, 0.05)):
            _draw_stern(pen, phase)
        _draw_tower(pen, side_on, 38 if dented else 0)
        hull = DENTED_HULL if dented else ellipse(0, 0, 41 + 6 * side_on, 41)
        pen.solid(hull, rounded(0, 0, 44, *COPPER))
        with pen.inside(hull):
            _draw_plates(pen, yaw)
            x, facing = polar(1, 82 + yaw)
            with pen.placed(40 * x, -2, squeeze=facing):
                _draw_porthole(pen, lit, dented)
            if dented:
                pen.stroke("M 25,-24 L 22,-18 M -20,24 L -22,13 L -29,9 M 33,20 L 25,22",
                           COPPER[3], 3)
        draw_lamp(pen, yaw, lit)
        if not lit:
            with pen.on_paint():
                pen.fill(circle(0, 0, 90), NIGHT.faded(0.3))


def _draw_stern(pen: Pen, phase: float) -> None:
    for side in (1, -1):
        fin = warped("M -28,-26 L -47,-35 C -52,-36 -54,-34 -53,-29 L -49,-6 Z",
                     lambda x, y: (x, y * side))
        pen.solid(fin, COPPER[1 if side == 1 else 2])
    pen.rod("M -50,0 L -66,0", IRON[1], 5)
    pen.solid("M -38,-20 L -57,-7 L -57,7 L -38,20 Z", downwards(-18, 18, *COPPER))
    reach = 25 * abs(wave(phase / 2 + 0.2))
    pen.fill(ellipse(-67, 0, 6, 27), WHITE.faded(0.18))
    for side, shade in ((-1, 1), (1, 2)):
        pen.solid(ellipse(-67, side * reach / 2, 5.5, reach / 2 + 1), GOLD[shade], width=2)
    pen.solid(ellipse(-68, 0, 5, 4.5), GOLD[0], width=2)


def _draw_tower(pen: Pen, side_on: float, bent: float) -> None:
    with pen.placed(-3 * side_on, -50, -bent):
        pen.rod(f"M 0,0 L 0,-11 C 0,-16 {2 * side_on},-17 {11 * side_on},-17", GOLD[1], 6)
        pen.fill(ellipse(12 * side_on, -17, 2.4, 2.8), LIT_GLASS[1])
    with pen.placed(-3 * side_on, 0):
        pen.solid("M -20,-34 L -17,-48 C -16,-55 16,-55 17,-48 L 20,-34 Z",
                  across(-20, 20, *COPPER[2::-1], *COPPER[1:3]))


def _draw_plates(pen: Pen, yaw: float) -> None:
    pen.fill("M -50,20 C -20,33 20,33 50,20 L 50,50 L -50,50 Z", COPPER[3].faded(0.5))
    pen.stroke("M -50,20 C -20,33 20,33 50,20", GOLD[1].faded(0.8), 2.5)
    for longitude in (-45, 122):
        if not 0 < longitude + yaw < 180:
            continue
        reach = polar(46, longitude + yaw)[0]
        seam = [(reach * math.cos(i / 8), 42 * math.sin(i / 8)) for i in range(-12, 13)]
        pen.stroke(line(seam), COPPER[3].faded(0.7), 2)
        for x, y in seam[4:18:3]:
            pen.solid(circle(x - 5.5, y, 1.7), COPPER[0], COPPER[3].faded(0.6), 0.8)
    with pen.blurred(1.5, 0.75):
        pen.stroke("M -22,-28 C -12,-35 8,-36 20,-31", WHITE, 3.5)


def _draw_porthole(pen: Pen, lit: bool, cracked: bool) -> None:
    pen.solid(circle(0, 0, 22), downwards(-22, 22, *GOLD[:3]), COPPER[3], 2.2)
    glass = rounded(0, 2, 17, *(LIT_GLASS if lit else DARK_GLASS))
    pen.solid(circle(0, 0, 14.5), glass, NIGHT, 2)
    for bolt in range(8):
        pen.fill(circle(*polar(19.3, 45 * bolt + 22), 1.3), GOLD[3])
    pen.stroke(arc(10, 195, 255), WHITE.faded(0.9 if lit else 0.3), 2.8)
    if cracked:
        pen.stroke("M 9,-11 L 2,-2 L 5,4 L -3,13 M 2,-2 L -11,-3", NIGHT if lit else IRON[0], 1.6)


def draw_lamp(pen: Pen, yaw: float, lit: bool) -> None:
    side_on, head_on = polar(1, yaw)
    back, front = 41 * side_on, 54 * side_on
    pen.solid(polygon([(back, -9), (front, -13), (front, 13), (back, 9)]),
              downwards(-13, 13, *GOLD), width=2.5)
    pen.solid(ellipse(front, 0, 5 + 9 * head_on, 13), GOLD[2], width=2)
    pen.fill(ellipse(front + side_on, 0, 3.8 + 7 * head_on, 10.5), WHITE if lit else IRON[3])
    if lit:
        pen.halo(front + 3 * side_on, 0, 24, LAMPLIGHT.faded(0.8))


def _draw_cone(pen: Pen, reach: float, spread: float, strength: float) -> None:
    fading = (LAMPLIGHT.faded(strength * share) for share in (1, 0.55, 0.22, 0))
    with pen.blurred(3):
        pen.fill(polygon([(56, -5), (56 + reach, 5 - spread), (56 + reach, 5 + spread), (56, 15)]),
                 outwards(50, 5, reach, *fading))


def draw_beam(pen: Pen, _phase: float) -> None:
    pen.halo(3, 2, 100, LAMPLIGHT.faded(0.8))
    _draw_cone(pen, 105, 42, 0.85)


def draw_blaze(pen: Pen, _phase: float) -> None:
    pen.halo(0, 0, 125, rgb("#ffd98a").faded(0.9))
    _draw_cone(pen, 140, 78, 0.8)
    _draw_cone(pen, 140, 34, 1)


def draw_float(pen: Pen, _phase: float) -> None:
    """A striped lifting balloon, whose lines meet at the bottom of its cell."""
    pen.stroke("M -24,4 L 0,62 L 24,4 M 0,14 L 0,62", rgb("#e8e0c8"), 2.6)
    balloon = ("M 0,-66 C 26,-66 42,-48 42,-28 C 42,-6 22,8 11,20 L -11,20 "
               "C -22,8 -42,-6 -42,-28 C -42,-48 -26,-66 0,-66 Z")
    pen.solid(balloon, rgb("#ff6a2b"))
    with pen.inside(balloon):
        pen.fill(ellipse(0, -23, 27, 46), rgb("#fff4e0"))
        pen.fill(ellipse(0, -23, 10, 46), rgb("#ff6a2b"))
        pen.fill(balloon, rounded(0, -26, 46, WHITE.faded(0.5), WHITE.faded(0), NIGHT.faded(0.4)))
    pen.solid(box(-11, 18, 11, 23), GOLD[1], width=2)
