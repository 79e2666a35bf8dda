"""The figures on the emblems of tools. Each fills a ring whose inside has a radius of 75."""

from colour import COPPER, GOLD, IRON, WHITE, WOOD, across, downwards, outwards, rgb
from effects import FOAM
from gear import INK, INK_RIM, draw_cloud, draw_curl, draw_lantern
from pen import Pen
from shapes import arc, box, circle, line, placed, polar, star


def _flash(pen: Pen) -> None:
    """A lamp, and the light that bursts from it."""
    with pen.placed(0, 0, -28):
        burst = ("M -24,-22 L 16,-72 L 18,-36 L 62,-48 L 42,-15 L 82,0 L 42,15 L 62,48 L 18,36 "
                 "L 16,72 L -24,22 Z")
        pen.fill(burst, outwards(-14, 0, 88, WHITE, WHITE, rgb("#fff07a"), GOLD[1]))
        pen.solid("M -26,-28 C -76,-24 -76,24 -26,28 Z", downwards(-28, 28, *COPPER), width=4)
        pen.rod("M -24,-28 L -24,28", GOLD[1], 10)


def _ink(pen: Pen) -> None:
    billows = [(-12, -28, 28), (24, -20, 24), (-42, 2, 21), (43, 6, 20), (-14, 8, 24), (16, 8, 24),
               (-22, 50, 7), (16, 54, 9)]
    draw_cloud(pen, billows, downwards(-56, 50, rgb("#b488ff"), INK[0], INK[1]))
    draw_curl(pen, (-4, -8), 26, -50, INK_RIM)


def _decoy(pen: Pen) -> None:
    for angle in (-36, -4, 184, 216):
        pen.stroke(line([polar(reach, angle, (0, -12)) for reach in (46, 62)]), GOLD[0], 9)
    with pen.placed(0, 0, scale=1.2):
        draw_lantern(pen, 1)


def _dash(pen: Pen) -> None:
    chevron = "M -26,-46 L 2,-46 L 42,0 L 2,46 L -26,46 L 12,0 Z"
    pen.stroke("M -64,-15 L -44,-15 M -64,15 L -44,15", FOAM, 9)
    pen.fill(placed(chevron, (-18, 0)), across(-44, 24, rgb("#2a94f8"), rgb("#58e8ff")))
    pen.solid(placed(chevron, (26, 0)), across(0, 60, FOAM, WHITE))


def _flare(pen: Pen) -> None:
    with pen.placed(0, 0, 32):
        pen.fill(box(-18, -30, 18, 50), across(-18, 18, rgb("#ff9078"), rgb("#ff4034"),
                                               rgb("#d02028")))
        pen.fill(box(-18, 2, 18, 16), WHITE)
        pen.solid("M -25,26 L 25,26 L 22,58 C 18,72 -18,72 -22,58 Z", across(-25, 25, *WOOD))
        pen.solid(box(-28, 28, 28, 39), WOOD[3], width=2)
        pen.solid(box(-7, 26, 7, 41), GOLD[1], width=2)
    pen.solid(placed(star(8, 40, 20), (22, -36), 22), rgb("#ffa63c"), width=2)
    pen.fill(placed(star(4, 42, 12), (22, -36)), rgb("#fff0a8"))
    pen.fill(circle(22, -36, 13), WHITE)


def _drill(pen: Pen) -> None:
    with pen.placed(0, 0, 35):
        cone = "M -26,-40 L 82,0 L -26,40 Z"
        pen.fill(cone, downwards(-40, 40, IRON[0], WHITE, WHITE, IRON[0], IRON[1]))
        with pen.inside(cone):
            for x in (-6, 20, 46):
                pen.stroke(arc(90, -30, 40, (x - 88, -20)), IRON[2], 8)
        pen.fill(box(-62, -20, -40, 20), downwards(-20, 20, *IRON[:3]))
        pen.solid(box(-44, -42, -27, 42), downwards(-42, 42, rgb("#ffc060"), rgb("#ff7020")))


FIGURES = (_flash, _ink, _decoy, _dash, _flare, _drill)
