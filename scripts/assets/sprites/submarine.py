"""The submarine, its lamp, and its rescue float."""

import math

from colour import COPPER, GOLD, IRON, NIGHT, WHITE, across, downwards, outwards, rgb, rounded
from pen import Pen
from shapes import arc, box, circle, ellipse, line, polar, polygon, warped, wave

LAMPLIGHT = rgb("#ffeeb0")
AMBER = rgb("#ff9a3c")
POLISHED = (WHITE, rgb("#fff4d0"), rgb("#ffcc6c"), rgb("#ff9a2c"))
LIT_GLASS = (WHITE, rgb("#e8feff"), rgb("#8ce8f8"), rgb("#1f9bbd"))
DARK_GLASS = (rgb("#41616e"), rgb("#1c3542"), rgb("#0c1c26"))
SEAM = (COPPER[2], 1.2)  # Between parts. A dark line there would dim it at a small size.

# Both craft are drawn this much larger than their paths, to be a tile and a half long.
CRAFT_SCALE = 1.18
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
    with pen.placed(7, 3, scale=CRAFT_SCALE), pen.outlined(width=6.5):
        with pen.placed(0, 0, squeeze=max(side_on, 0.05)):
            _draw_stern(pen, phase)
        _draw_tower(pen, side_on, 38 if dented else 0)
        hull = DENTED_HULL if dented else ellipse(0, 0, 41 + 6 * side_on, 41)
        pen.solid(hull, rounded(0, 0, 46, *POLISHED), *SEAM)
        with pen.inside(hull):
            _draw_plates(pen, yaw)
            x, facing = polar(1, 82 + yaw)
            with pen.placed(40 * x, -2, squeeze=facing):
                draw_porthole(pen, lit, dented)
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
        pen.solid(fin, POLISHED[2 if side == 1 else 3], *SEAM)
    pen.stroke("M -50,0 L -66,0", IRON[0], 7)
    pen.solid("M -38,-20 L -57,-7 L -57,7 L -38,20 Z", downwards(-18, 18, *POLISHED[1:]), *SEAM)
    reach = 25 * abs(wave(phase / 2 + 0.2))
    for side, shade in ((-1, 0), (1, 1)):
        pen.solid(ellipse(-67, side * reach / 2, 5.5, reach / 2 + 1), GOLD[shade], *SEAM)
    pen.solid(ellipse(-68, 0, 5, 4.5), GOLD[0], *SEAM)


def _draw_tower(pen: Pen, side_on: float, bent: float) -> None:
    with pen.placed(-3 * side_on, -50, -bent):
        pen.stroke(f"M 0,0 L 0,-11 C 0,-16 {2 * side_on},-17 {11 * side_on},-17", GOLD[1], 8)
        pen.fill(ellipse(12 * side_on, -17, 2.4, 2.8), LIT_GLASS[1])
    with pen.placed(-3 * side_on, 0):
        pen.solid("M -20,-34 L -17,-48 C -16,-55 16,-55 17,-48 L 20,-34 Z",
                  across(-20, 20, POLISHED[2], POLISHED[0], *POLISHED[1:3]), *SEAM)


def _draw_plates(pen: Pen, yaw: float) -> None:
    pen.fill("M -50,20 C -20,33 20,33 50,20 L 50,50 L -50,50 Z", rgb("#ff8a30"))
    pen.stroke("M -50,20 C -20,33 20,33 50,20", WHITE, 3)
    for longitude in (-45, 122):
        if not 0 < longitude + yaw < 180:
            continue
        reach = polar(46, longitude + yaw)[0]
        seam = [(reach * math.cos(i / 8), 42 * math.sin(i / 8)) for i in range(-12, 13)]
        pen.stroke(line(seam), COPPER[1], 2)
        for x, y in seam[4:18:3]:
            pen.solid(circle(x - 5.5, y, 1.7), WHITE, COPPER[1], 0.8)
    with pen.blurred(1.5, 0.75):
        pen.stroke("M -22,-28 C -12,-35 8,-36 20,-31", WHITE, 3.5)


def draw_porthole(pen: Pen, lit: bool, cracked: bool) -> None:
    pen.solid(circle(0, 0, 23), downwards(-23, 23, *GOLD[:2]), COPPER[2], 1.4)
    glass = rounded(0, 4, 19, *(LIT_GLASS if lit else DARK_GLASS))
    pen.solid(circle(0, 0, 15), glass, rgb("#1878a4"), 2.3)
    for bolt in range(8):
        pen.fill(circle(*polar(20.5, 45 * bolt + 22), 1.2), GOLD[3])
    pen.stroke(arc(10, 195, 255), WHITE.faded(0.9 if lit else 0.3), 2.8)
    if cracked:
        pen.stroke("M 9,-11 L 2,-2 L 5,4 L -3,13 M 2,-2 L -11,-3", NIGHT if lit else IRON[0], 1.6)


def draw_lamp(pen: Pen, yaw: float, lit: bool) -> None:
    side_on, head_on = polar(1, yaw)
    back, front = 41 * side_on, 54 * side_on
    pen.solid(polygon([(back, -9), (front, -13), (front, 13), (back, 9)]),
              downwards(-13, 13, *GOLD[:3]), *SEAM)
    pen.solid(ellipse(front, 0, 5 + 9 * head_on, 13), GOLD[1], *SEAM)
    pen.fill(ellipse(front + side_on, 0, 3.8 + 7 * head_on, 10.5), WHITE if lit else IRON[3])


def _draw_cone(pen: Pen, reach: float, spread: float, strength: float) -> None:
    fading = (LAMPLIGHT.faded(strength * share) for share in (1, 0.7, 0.32, 0))
    with pen.blurred(3):
        pen.fill(polygon([(62, -9), (62 + reach, 3 - spread), (62 + reach, 3 + spread), (62, 15)]),
                 outwards(60, 3, reach, *fading))


def _draw_halo(pen: Pen) -> None:
    """It turns amber as it fades, since thin white on dark water would be grey. A tile from the
    middle it is sheer, so that the next pearl and the next opening show."""
    pen.fill(circle(0, 0, 140), outwards(
        0, 0, 140, WHITE, WHITE, rgb("#fffbe8"), rgb("#ffe6a8").faded(0.87),
        rgb("#ffb868").faded(0.46), AMBER.faded(0.14), AMBER.faded(0)))


def draw_beam(pen: Pen, phase: float) -> None:
    """First with its cone of light, and then only the halo, for a turn."""
    _draw_halo(pen)
    if phase == 0:
        _draw_cone(pen, 86, 44, 0.95)


def draw_blaze(pen: Pen, phase: float) -> None:
    """The same while a flare burns."""
    pen.halo(0, 0, 175, rgb("#ffc070"))
    _draw_halo(pen)
    if phase == 0:
        _draw_cone(pen, 134, 76, 0.8)
        _draw_cone(pen, 134, 34, 1)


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
