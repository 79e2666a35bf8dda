"""The eight pieces of salvage."""

from colour import GOLD, NIGHT, WHITE, WOOD, across, downwards, rgb, rounded
from pen import Pen
from shapes import arc, box, circle, ellipse, line, mirrored, placed, polar, polygon, star

RUBY = (rgb("#ffc0c8"), rgb("#ff3a55"), rgb("#a00c30"))
EMERALD = (rgb("#d0ffe8"), rgb("#2fe0a0"), rgb("#0a7858"))
JADE = (rgb("#b8f5cf"), rgb("#56c996"), rgb("#2a8c70"), rgb("#175548"))
PARCHMENT = rgb("#fbefd0")
ROUND_GOLD = (GOLD[2], GOLD[0], GOLD[1], GOLD[2], GOLD[3])


def _bottle(pen: Pen) -> None:
    with pen.placed(0, 0, 38):
        pen.solid(box(-6, -58, 6, -44), WOOD[1])
        glass = ("M -8,-46 L 8,-46 L 8,-28 C 8,-20 21,-19 21,-4 L 21,44 C 21,53 -21,53 -21,44 "
                 "L -21,-4 C -21,-19 -8,-20 -8,-28 Z")
        pen.solid(glass, across(-21, 21, rgb("#7be8b8"), rgb("#2aa878"), rgb("#17705a")))
        pen.rod("M -8,-45 L 8,-45", rgb("#9af0cc"), 4)
        pen.solid(placed(box(-8, -22, 8, 22), (2, 18), 7), PARCHMENT, WOOD[2], 1)
        pen.stroke("M -6,17 L 10,19", RUBY[1], 4.5)
        pen.stroke("M -14,-4 L -14,36", WHITE.faded(0.7), 3.5)


def _coin(pen: Pen) -> None:
    pen.solid(circle(0, 0, 42), downwards(-42, 42, *GOLD))
    pen.solid(circle(0, 0, 32), downwards(-34, 34, GOLD[2], GOLD[1]), GOLD[3], 1.5)
    for notch in range(20):
        pen.fill(circle(*polar(37.5, 18 * notch), 1.4), GOLD[3])
    anchor = circle(0, -19, 4.5) + "M 0,-14 L 0,22 M -10,-7 L 10,-7 " + arc(19, 12, 168, (0, 3))
    pen.stroke(placed(anchor, (0, 1.6)), GOLD[0], 5)
    pen.stroke(anchor, GOLD[3], 5)


def _compass(pen: Pen) -> None:
    pen.rod(circle(0, -44, 8), GOLD[1], 4)
    pen.solid(circle(0, 6, 43), downwards(-37, 49, *GOLD))
    pen.solid(circle(0, 6, 33), rounded(0, 6, 40, WHITE, PARCHMENT, rgb("#d8c498")), WOOD[3], 2)
    pen.fill(placed(star(4, 31, 6), (0, 6)), WOOD[2].faded(0.6))
    for turn, colour in ((35, RUBY[1]), (215, rgb("#27507c"))):
        pen.fill(placed("M -9,0 L 0,-31 L 9,0 Z", (0, 6), turn), colour)
    pen.solid(circle(0, 6, 3.5), GOLD[1], width=1.2)


def _spyglass(pen: Pen) -> None:
    with pen.placed(0, 0, -32):
        for left, right, half, metal in ((-56, -26, 8, GOLD), (-28, 4, 12, GOLD), (2, 46, 16, WOOD),
                                         (-59, -54, 11, GOLD), (0, 6, 17, GOLD),
                                         (42, 54, 20, GOLD)):
            pen.solid(box(left, -half, right, half), downwards(-half, half, metal[1], *metal),
                      width=2.6)
        pen.solid(ellipse(55, 0, 5, 17), downwards(-17, 17, WHITE, rgb("#4cc4e8")), width=2)


def _goblet(pen: Pen) -> None:
    pen.solid("M -34,-42 L 34,-42 C 35,-12 22,4 6,10 L 6,30 C 10,38 24,38 27,48 L -27,48 "
              "C -24,38 -10,38 -6,30 L -6,10 C -22,4 -35,-12 -34,-42 Z",
              across(-34, 34, *ROUND_GOLD))
    pen.solid(ellipse(0, -42, 33, 7), GOLD[3], GOLD[0], 2)
    pen.solid(ellipse(0, 19, 11, 4.5), GOLD[1], GOLD[3], 1.5)
    for x, size, gem in ((-20, 4.5, EMERALD), (0, 8.5, RUBY), (20, 4.5, EMERALD)):
        pen.solid(circle(x, -18, size), rounded(x, -18, size, *gem), GOLD[3], 1.5)


def _wheel(pen: Pen) -> None:
    for spoke in range(8):
        pen.rod(line([(0, 0), polar(46, 45 * spoke)]), WOOD[1], 5)
        pen.rod(line([polar(45, 45 * spoke), polar(52, 45 * spoke)]), WOOD[0], 8)
    pen.rod(circle(0, 0, 33), downwards(-40, 40, *WOOD[:3]), 10)
    for spoke in range(8):
        pen.fill(circle(*polar(33, 45 * spoke), 2.2), GOLD[0])
    pen.solid(circle(0, 0, 10), rounded(0, 0, 10, *GOLD), width=2)


def _idol(pen: Pen) -> None:
    """A squat jade figure with a golden headdress."""
    stone = across(-30, 30, JADE[1], JADE[0], *JADE[1:])
    for angle in (-52, 52, -26, 26, 0):
        pen.solid(placed("M -8,-20 L -7,-38 L 0,-46 L 7,-38 L 8,-20 Z", (0, -10), angle), GOLD[1],
                  width=2.2)
    pen.solid("M -18,8 L 18,8 C 28,18 30,34 27,46 L -27,46 C -30,34 -28,18 -18,8 Z", stone)
    pen.solid(box(-31, 45, 31, 53), across(-31, 31, *ROUND_GOLD))
    pen.solid("M -24,-32 L 24,-32 L 26,0 C 24,18 -24,18 -26,0 Z", stone)
    pen.solid(box(-25, -34, 25, -27), GOLD[1], width=1.6)
    arm = "M -20,20 C -21,32 -14,34 -7,33"
    pen.stroke(arm + " " + mirrored(arm) + "M -19,-21 L -4,-19 L -5,-4 L 5,-4 L 4,-19 L 19,-21",
               JADE[3], 2.8)
    pen.stroke("M -10,4 L 10,4", NIGHT, 4.5)
    for x, y in ((-13, -13), (13, -13), (0, 32)):
        pen.solid(circle(x, y, 4.4), rounded(x, y, 4.4, *RUBY), width=1.4)


def _crown(pen: Pen) -> None:
    tips = [(-48, -20), (-25, -30), (0, -40), (25, -30), (48, -20)]
    pen.solid("M -36,14 C -42,-34 42,-34 36,14 Z", downwards(-26, 14, *RUBY[1:]))
    pen.solid(polygon([(-38, 32), tips[0], (-29, 3), tips[1], (-12, 0), tips[2], (12, 0), tips[3],
                       (29, 3), tips[4], (38, 32)]), across(-48, 48, *ROUND_GOLD))
    pen.solid("M -40,22 C -20,27 20,27 40,22 L 38,37 C 20,43 -20,43 -38,37 Z",
              across(-40, 40, *ROUND_GOLD), GOLD[3], 2)
    for x, y in tips:
        pen.solid(circle(x, y, 5.5), WHITE, width=2)
    for x, y, size, gem in ((0, 11, 7.5, RUBY), (-23, 32, 4, EMERALD), (0, 34, 4, EMERALD),
                            (23, 32, 4, EMERALD)):
        pen.solid(circle(x, y, size), rounded(x, y, size, *gem), GOLD[3], 1.2)


# In the order of the game's `Bonus`.
PIECES = (_bottle, _coin, _compass, _spyglass, _goblet, _wheel, _idol, _crown)


def draw_salvage(pen: Pen, phase: float) -> None:
    pen.halo(0, 0, 80, GOLD[1].faded(0.4))
    PIECES[round(phase * len(PIECES))](pen)
