"""The figures on the emblems of passives. With no backing, each is known by its own outline."""

from colour import COPPER, GOLD, IRON, NIGHT, WHITE, WOOD, across, downwards, rgb, rounded
from effects import FOAM
from finds import NACRE
from gear import INK, draw_cloud
from pen import Pen
from salvage import ROUND_GOLD
from shapes import (Point, arc, box, circle, curve, ellipse, line, placed, polar, polygon, ribbon,
                    star, wave)
from submarine import LIT_GLASS, POLISHED
from surface_line import draw_rope

WATER = (FOAM, rgb("#58d0ff"), rgb("#2484e8"))
RED = (rgb("#ff9078"), rgb("#ff4034"), rgb("#c82030"))
SPARK = rgb("#fff07a")


def draw_large_pearl(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.solid(circle(x, y, radius), rounded(x, y, radius, *NACRE))
    pen.fill(ellipse(x - 0.3 * radius, y - 0.45 * radius, 0.28 * radius, 0.2 * radius), WHITE)


def ripple(left: float, right: float, y: float) -> list[Point]:
    return [(x, y + 6 * wave(x / 54))
            for x in (left + (right - left) * step / 48 for step in range(49))]


def _magnet(pen: Pen) -> None:
    with pen.placed(-10, -10, -45):
        bend = line([(-42, 20), *(polar(42, 180 + 10 * i, (0, -20)) for i in range(19)), (42, 20)])
        pen.stroke(bend, downwards(-80, 40, *RED), 38)
        pen.stroke(arc(48, 200, 270, (0, -20)), WHITE.faded(0.6), 6)
        for x in (-42, 42):
            pen.solid(box(x - 19, 20, x + 19, 48), across(x - 19, x + 19, WHITE, WHITE, IRON[0]),
                      width=2)
    draw_large_pearl(pen, 58, 58, 25)


def _keel(pen: Pen) -> None:
    for y in (8, 40):
        pen.stroke(line(ripple(-82, 82, y)), WATER[1], 12)
    pen.solid("M -24,-24 L 30,-24 C 16,4 10,34 10,66 L -24,66 C -18,34 -18,4 -24,-24 Z",
              across(-24, 24, WHITE, WHITE, IRON[0]), width=5)
    pen.solid("M -56,70 C -30,52 36,48 40,70 C 36,90 -30,86 -56,70 Z", downwards(52, 88, *GOLD),
              width=4)
    hull = ("M -84,-64 C -30,-58 40,-62 88,-80 C 78,-36 50,-16 10,-16 L -40,-16 "
            "C -68,-18 -82,-38 -84,-64 Z")
    pen.solid(hull, downwards(-70, -14, *COPPER[:3]), width=4)
    with pen.inside(hull):
        pen.stroke("M -84,-60 C -30,-54 40,-58 88,-76", WHITE, 18)


def _wake(pen: Pen) -> None:
    """Foam that spreads behind a boat, seen from above."""
    pen.fill("M 30,0 L -72,-62 C -90,-24 -90,24 -72,62 Z",
             across(-86, 20, rgb("#1858b8"), WATER[2]))
    for radius, angle in ((72, 20), (100, 24)):
        pen.stroke(arc(radius, 180 - angle, 180 + angle, (34, 0)), WATER[1], 10)
    for side in (1, -1):
        for step in range(6):
            pen.fill(circle(28 - 19 * step, side * (18 + 9.4 * step), 10 + 1.5 * step), FOAM)
    pen.solid("M 90,0 C 70,24 40,28 6,21 L 6,-21 C 40,-28 70,-24 90,0 Z",
              downwards(-26, 26, *POLISHED[1:]), width=4)
    pen.solid(box(24, -10, 50, 10), LIT_GLASS[2], COPPER[2], 3)


def _periscope(pen: Pen) -> None:
    pen.stroke("M -28,60 L -28,-18 C -28,-42 -20,-48 6,-48", GOLD[2], 44)
    pen.stroke("M -33,60 L -33,-20 C -33,-46 -22,-53 6,-53", GOLD[1], 26)
    pen.stroke("M -38,50 L -38,-22 C -38,-48 -26,-58 0,-58", GOLD[0], 7)
    pen.solid(box(-54, 4, -2, 17), across(-54, -2, *ROUND_GOLD))
    pen.solid("M 6,-72 L 40,-84 L 40,-10 L 6,-24 Z", downwards(-84, -10, *GOLD))
    pen.solid(ellipse(44, -47, 30, 38), GOLD[1])
    pen.solid(ellipse(46, -47, 21, 29), rounded(46, -47, 34, *LIT_GLASS))
    pen.fill(ellipse(51, -46, 9, 14), NIGHT)
    pen.solid(line(ripple(-82, 50, 56)) + "C 40,96 -72,96 -82,56 Z", downwards(48, 86, *WATER),
              width=4)


def _cloak(pen: Pen) -> None:
    """Eyes that peer out of kelp."""
    for foot, x, top, turn in ((-26, -70, -56, 0.1), (26, 70, -60, 0.6), (-12, -28, -88, 0.3),
                               (12, 28, -84, 0.8)):
        frond = [(foot + (x - foot) * (i / 24) ** 0.7 + 8 * wave(i / 19 + turn),
                  84 + (top - 84) * i / 24) for i in range(25)]
        pen.solid(ribbon(frond, 18, 40, 42, 32, 2),
                  downwards(-80, 84, rgb("#a8f870"), rgb("#38c868"), rgb("#12845c")))
        pen.stroke(line(frond[2:21]), rgb("#0c6c48"), 3)
    pen.fill(ellipse(0, 12, 52, 29), NIGHT)
    for x in (-22, 22):
        pen.fill(ellipse(x, 12, 17, 20), WHITE)
        pen.fill(circle(x + 6, 13, 8.5), NIGHT)


def _fins(pen: Pen) -> None:
    blade = ("M -17,-56 C -17,-88 17,-88 17,-56 C 17,-20 34,20 38,72 C 28,62 20,62 13,74 "
             "C 6,64 -6,64 -13,74 C -20,62 -28,62 -38,72 C -34,20 -17,-20 -17,-56 Z")
    for x, tilt in ((-36, 12), (36, -12)):
        with pen.placed(x, 2, tilt):
            pen.solid(blade, downwards(-80, 74, rgb("#12a0a0"), rgb("#30e8c8"), rgb("#b0ffe8")),
                      width=4)
            pen.stroke("M -7,-4 L -12,56 M 7,-4 L 12,56", rgb("#0c8088"), 5)
            pen.fill(ellipse(0, -50, 10, 19), NIGHT)


def _jet(pen: Pen) -> None:
    with pen.placed(4, -4, -42):
        flame = ("M 4,-28 C -24,-46 -52,-44 -78,-36 L -58,-20 L -116,0 L -58,20 L -78,36 "
                 "C -52,44 -24,46 4,28 Z")
        pen.fill(flame, across(-100, 0, *WATER[::-1]))
        pen.fill("M 4,-17 C -20,-24 -44,-12 -72,0 C -44,12 -20,24 4,17 Z", WHITE)
        pen.solid("M 74,-20 C 102,-12 102,12 74,20 Z", downwards(-20, 20, *RED))
        body = "M 2,-27 C 24,-42 54,-40 76,-32 L 76,32 C 54,40 24,42 2,27 Z"
        pen.solid(body, downwards(-40, 40, IRON[0], WHITE, *IRON[:3]), width=4)
        with pen.inside(body):
            pen.fill(box(46, -42, 62, 42), downwards(-40, 40, *RED))
            pen.fill(box(0, -42, 12, 42), IRON[2])


def _siren(pen: Pen) -> None:
    with pen.placed(-6, 0, -14):
        pen.stroke("M -42,14 L -48,56", IRON[0], 20)
        pen.solid("M -56,-22 C -90,-22 -90,22 -56,22 Z", downwards(-22, 22, WHITE, *IRON[:2]))
        pen.solid("M -56,-22 C -22,-22 0,-38 20,-62 L 20,62 C 0,38 -22,22 -56,22 Z",
                  downwards(-56, 56, rgb("#ffd0f0"), rgb("#f85cc8"), rgb("#a02c98")))
        pen.solid(ellipse(22, 0, 17, 63), WHITE)
        pen.fill(ellipse(25, 0, 9, 50), rgb("#701c70"))
        for radius, angle in ((44, 36), (70, 38)):
            pen.stroke(arc(radius, -angle, angle, (20, 0)), SPARK, 12)


def _chain(pen: Pen) -> None:
    """It burns at one end, like a flare."""
    link = "M -12,-23 L 12,-23 C 44,-23 44,23 12,23 L -12,23 C -44,23 -44,-23 -12,-23 Z"
    with pen.placed(-6, 6, -45):
        for x in (-52, 38):
            pen.rod(placed(link, (x, 0)), downwards(-32, 32, *GOLD[:3]), 17)
        pen.stroke("M -34,0 L 20,0", NIGHT, 28)
        pen.stroke("M -34,0 L 20,0", downwards(-10, 10, WHITE, GOLD[1]), 18)
    pen.solid(placed(star(8, 38, 19), (50, -50), 22), RED[1])
    pen.fill(placed(star(4, 40, 11), (50, -50)), SPARK)
    pen.fill(circle(50, -50, 12), WHITE)


def _dynamo(pen: Pen) -> None:
    cog = polygon([polar(radius, 45 * tooth + angle) for tooth in range(8)
                   for radius, angle in ((60, -15), (82, -9), (82, 9), (60, 15))])
    pen.fill(cog, downwards(-82, 82, rgb("#c8e0ff"), rgb("#7898e0"), rgb("#4860b8")))
    pen.fill(circle(0, 0, 44), rgb("#182858"))
    pen.solid("M 34,-88 L -44,14 L -6,14 L -30,88 L 46,-18 L 8,-18 Z",
              downwards(-80, 80, WHITE, SPARK, GOLD[1]), width=6)


def _backwash(pen: Pen) -> None:
    """A wave that turns back on itself, and the spark of a stunned ghost."""
    turn = [(x, 56) for x in range(-40, 20, 5)] + [
        polar(48, 90 - 7.5 * step, (20, 8)) for step in range(25)] + [(0, -40), (-24, -40)]
    water = downwards(-70, 80, *WATER)
    pen.fill(ribbon(turn, 8, 30, 36, 36), water)
    pen.fill("M -86,-40 L -20,-88 L -20,8 Z", water)
    pen.stroke(arc(54, -80, 20, (20, 8)), WHITE.faded(0.8), 6)
    pen.solid(placed(star(4, 38, 13), (-52, 48)), SPARK, width=4)


def _bell(pen: Pen) -> None:
    with pen.placed(0, 0, 12):
        pen.stroke(circle(0, -70, 13), GOLD[2], 11)
        pen.fill(circle(8, 68, 18), rounded(8, 68, 18, *COPPER))
        metal = across(-66, 66, *ROUND_GOLD)
        pen.solid("M 0,-62 C 34,-62 44,-38 46,-8 C 48,18 56,30 70,44 L -70,44 "
                  "C -56,30 -48,18 -46,-8 C -44,-38 -34,-62 0,-62 Z", metal)
        pen.stroke("M -49,16 C -20,22 20,22 49,16", GOLD[3], 5)
        pen.rod("M -68,47 C -30,55 30,55 68,47", metal, 15)


def _lifeline(pen: Pen) -> None:
    draw_rope(pen, curve((-30, 30), (-110, 40), (-100, 110), (0, 70), (40, 66), (78, 80)), 13)
    with pen.placed(8, -16):
        pen.stroke(circle(0, 0, 52), NIGHT, 48)
        pen.stroke(circle(0, 0, 52), downwards(-70, 70, WHITE, WHITE, IRON[0]), 38)
        for quarter in range(4):
            band = [polar(52, 90 * quarter + 22 + 2 * step) for step in range(24)]
            pen.fill(ribbon(band, 38, 38), downwards(-70, 70, *RED))


def _trapdoor(pen: Pen) -> None:
    """A grating that drops in a tunnel's mouth, over ink."""
    mouth = "M -52,80 L -52,-8 C -52,-76 52,-76 52,-8 L 52,80 Z"
    pen.fill("M -78,80 L -78,-8 C -78,-110 78,-110 78,-8 L 78,80 Z", downwards(-84, 110, *IRON[:3]))
    for angle in range(180, 361, 36):
        pen.stroke(line([polar(reach, angle, (0, -8)) for reach in (50, 78)]), IRON[3], 4)
    pen.solid(mouth, INK[2])
    with pen.inside(mouth):
        for x in (-30, 0, 30):
            pen.fill(placed("M -8,-70 L 8,-70 L 8,4 L 0,20 L -8,4 Z", (x, 0)), GOLD[1])
        pen.rod("M -54,-20 L 54,-20", GOLD[2], 11)
    billows = [(-58, 66, 18), (-28, 54, 24), (2, 62, 22), (30, 52, 25), (60, 66, 18), (-28, 68, 16),
               (32, 68, 16)]
    draw_cloud(pen, billows, downwards(28, 96, rgb("#b488ff"), *INK[:2]))


def _chime(pen: Pen) -> None:
    pen.stroke("M -56,-56 L 0,-86 L 56,-56", WOOD[0], 6)
    for x, bottom in ((-50, 44), (0, 20), (50, -4)):
        pen.stroke(line([(x, -56), (x, bottom + 24)]), FOAM, 5)
        pen.solid(box(x - 14, -36, x + 14, bottom),
                  across(x - 14, x + 14, WATER[1], WHITE, *WATER[1:]), width=2)
        draw_large_pearl(pen, x, bottom + 27, 18)
    pen.rod("M -72,-54 L 72,-54", downwards(-62, -46, *WOOD[:3]), 16)


FIGURES = (_magnet, _keel, _wake, _periscope, _cloak, _fins, _jet, _siren, _chain, _dynamo,
           _backwash, _bell, _lifeline, _trapdoor, _chime)
