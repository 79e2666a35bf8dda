"""What a map may build into its lanes: currents, whirlpools, keys, gates, buoys and shafts."""

from colour import (BLACK, GOLD, IRON, NIGHT, WHITE, Colour, across, downwards, outwards, rgb,
                    rounded)
from effects import FOAM, SONAR, spiral_arm
from pen import Pen
from shapes import arc, box, circle, curve, ellipse, placed, polar, ribbon, star, wave

STREAM = rgb("#3cb8f0")
GATE_FRAMES = 8
DAZE_SPARK = "M 0,-24 L 7,-7 L 24,0 L 7,7 L 0,24 L -7,7 L -24,0 L -7,-7 Z"
DEEP_LIGHT = rgb("#70e8da")


def draw_current(pen: Pen, phase: float) -> None:
    """It moves on by a tile in a cycle. Its ends fade into those of its neighbours."""
    clear = WHITE.faded(0)
    with pen.layer(across(-68, 68, clear, WHITE, WHITE, WHITE, WHITE, WHITE, clear)):
        with pen.layer(across(-75, 75, clear, WHITE, WHITE, clear)):
            band = (STREAM.faded(alpha) for alpha in (0, 0.26, 0.32, 0.26, 0))
            pen.fill(box(-75, -50, 75, 50), downwards(-50, 50, *band))
        for tile in (-1, 0, 1):
            with pen.placed(100 * (tile + phase), 0):
                for x, y in ((-28, -34), (-28, 34), (-8, 0)):
                    streak = curve((x - 44, y), (x - 28, y - 5), (x - 16, y + 5), (x, y))
                    pen.fill(ribbon(streak, 1, 5, 6 if y else 9),
                             across(x - 44, x, STREAM.faded(0.1), FOAM.faded(0.4)))
                crest = ("M 30,0 C 14,-9 0,-20 -16,-33 C -13,-20 -8,-9 -1,0 "
                         "C -8,9 -13,20 -16,33 C 0,20 14,9 30,0 Z")
                # It is dimmer than any ghost that swims over it.
                pen.solid(crest, across(-16, 26, rgb("#2484bc"), STREAM, rgb("#7cd4f8")),
                          rgb("#0c4468").faded(0.6), 2.5)


def _funnel(pen: Pen, radius: float, water: Colour) -> None:
    pen.fill(circle(0, 0, radius), outwards(0, 0, radius, BLACK, NIGHT.towards(water, 0.35),
                                            NIGHT.towards(water, 0.7), water, water.faded(0)))


def draw_round_whirlpool(pen: Pen, phase: float) -> None:
    """Thin streaks, wound into a closed rim of foam."""
    blue = rgb("#4aa8ff")
    streak = outwards(0, 0, 56, NIGHT, rgb("#2c78e0"), rgb("#9adcff"), WHITE)
    pen.halo(0, 0, 88, blue.faded(0.3))
    _funnel(pen, 66, rgb("#2470d8"))
    for half in range(2):
        with pen.placed(0, 0, 180 * (half + phase)):
            pen.fill(ribbon(spiral_arm(7, 54, 0, -420), 1, 5, 8, 9, 7, 0), streak)
            pen.fill(ribbon(spiral_arm(24, 49, -40, -200), 0, 3, 3, 0), FOAM.faded(0.5))
            pen.fill(ribbon(spiral_arm(52, 58, -30, -140), 0, 5, 3, 0), FOAM.faded(0.85))
            for index in range(3):
                pen.fill(circle(*polar(60 + index, -178 - 11 * index), 3.4 - 0.8 * index), FOAM)


def draw_hooked_whirlpool(pen: Pen, phase: float) -> None:
    """Three breakers with open water between them. It turns the other way."""
    pink = rgb("#f85cc8")
    pen.halo(0, 0, 80, pink.faded(0.2))
    _funnel(pen, 44, rgb("#a02c98"))
    for third in range(3):
        with pen.placed(0, 0, 120 * (third - phase)):
            with pen.blurred(1.5):
                pen.fill(ribbon(spiral_arm(8, 64, 0, 175), 2, 11, 19, 17, 2),
                         outwards(0, 0, 62, NIGHT, rgb("#b838a8"), pink, pink.faded(0.8)))
            pen.fill(ribbon(spiral_arm(14, 69, 4, 172), 0, 3, 6, 7, 0),
                     outwards(0, 0, 56, NIGHT, pink, rgb("#ffd0f0"), WHITE))
            pen.fill(ribbon(spiral_arm(26, 52, 85, 95), 0, 3, 0), rgb("#ffd0f0").faded(0.7))
            for index in range(3):
                pen.fill(circle(*polar(67 - 4 * index, 186 + 10 * index), 3.8 - 0.9 * index),
                         rgb("#ffd0f0"))


def draw_key(pen: Pen, phase: float) -> None:
    """It rocks, and a glint comes and goes on its bow."""
    pen.halo(0, 0, 74, GOLD[1].faded(0.45))
    with pen.placed(0, 3 * wave(phase), -32 + 5 * wave(phase + 0.25)):
        parts = ((circle(-31, 0, 19), 14), ("M -10,0 L 50,0", 14), ("M -2,-10 L -2,10", 7),
                 ("M 48,2 L 48,24 M 26,2 L 26,20", 12))
        for path, width in parts:
            pen.stroke(path, NIGHT, width + 10)
        for path, width in parts:
            pen.stroke(path, downwards(-24, 34, *GOLD), width)
        pen.stroke(arc(20, 190, 290, (-31, 0)) + "M 4,-2.5 L 48,-2.5", WHITE.faded(0.85), 2.6)
        pen.fill(placed(star(4, 24, 4), (-36, -18), 32, max(wave(phase), 0.01)), WHITE)


def _gate_leaf(pen: Pen) -> None:
    """The upper of two, shut."""
    for x in (-30, 0, 30):
        pen.solid(box(x - 6, -60, x + 6, -2), across(x - 6, x + 6, WHITE, IRON[0], IRON[1]))
    pen.solid(box(-42, -12, 42, -2), IRON[0].towards(IRON[1], 0.4), width=2.5)


def _lock(pen: Pen) -> None:
    pen.solid(circle(0, 0, 23), rounded(0, 0, 23, *GOLD), width=3.5)
    pen.stroke(circle(0, 0, 18.5), GOLD[3].faded(0.5), 1.5)
    pen.fill(circle(0, -5, 7) + "M -3,-2 L 3,-2 L 6,13 L -6,13 Z", NIGHT)


def draw_gate(pen: Pen, phase: float, degrees: float) -> None:
    """Shut in the first frame. Its lock falls, and its leaves draw back into the two sills."""
    opened = phase * GATE_FRAMES / (GATE_FRAMES - 1)
    drawn_back = max(opened - 0.15, 0) / 0.85
    for side in (0, 180):
        with pen.placed(0, 0, degrees + side):
            with pen.inside(box(-50, -50, 50, 2)), pen.placed(0, -52 * drawn_back):
                pen.fill(box(-38, -50, 38, 0), NIGHT.faded(0.5))
                _gate_leaf(pen)
            pen.solid(box(-45, -59, 45, -46), downwards(-60, -44, GOLD[2], GOLD[2], GOLD[3]))
            for x in (-30, 0, 30):
                pen.fill(circle(x, -52.5, 2.8), GOLD[0])
    with pen.layer(max(1 - 1.7 * opened, 0)), pen.placed(0, 70 * opened ** 2, 90 * opened):
        _lock(pen)
        if opened > 0:
            pen.halo(0, 0, 50, GOLD[0])


def draw_sonar_buoy(pen: Pen, phase: float) -> None:
    """A float with a mast, whose light sends out waves."""
    light = (0, -27)
    pen.halo(0, -8, 72, SONAR.faded(0.4))
    for ring in range(2):
        spread = (ring + phase) / 2
        for middle in (0, 180):
            pen.stroke(arc(17 + 34 * spread, middle - 36, middle + 36, light),
                       SONAR.faded(min(2.6 * (1 - spread), 1)), 7)
    with pen.placed(0, 14, 5 * wave(phase)):
        pen.rod("M -13,-6 L 0,-40 L 13,-6", IRON[0], 5)
        pen.rod(circle(0, 32, 5), IRON[0], 3)
        hull = "M -31,4 C -31,-15 31,-15 31,4 C 31,19 14,29 0,29 C -14,29 -31,19 -31,4 Z"
        pen.solid(hull, rounded(0, 6, 32, WHITE, WHITE, rgb("#c8dce0"), IRON[1]))
        with pen.inside(hull):
            pen.stroke("M -34,3 C -16,11 16,11 34,3", rgb("#0f9c88"), 12)
        pen.fill(ellipse(-12, -4, 7, 2.5), WHITE)
        pen.solid(circle(0, -41, 9), rounded(0, -41, 9, WHITE, WHITE, SONAR), width=2.5)
        pen.halo(0, -41, 22, SONAR.faded(0.7))


def _draw_shaft_rim(pen: Pen, metal: tuple[Colour, ...]) -> None:
    pen.solid(circle(0, 0, 62), downwards(-62, 62, *metal), width=5)
    for bolt in range(8):
        pen.fill(circle(*polar(54.5, 45 * bolt + 22), 3), metal[3])


def draw_shut_shaft(pen: Pen, _phase: float) -> None:
    """A dark hole under a grating."""
    _draw_shaft_rim(pen, IRON)
    pen.solid(circle(0, 0, 47), outwards(0, 0, 47, rgb("#0c4048"), BLACK), width=3)
    with pen.inside(circle(0, 0, 46)):
        for x in (-24, 0, 24):
            pen.rod(f"M {x},-50 L {x},50", IRON[1], 8)


def draw_open_shaft(pen: Pen, phase: float) -> None:
    """Light wells up from it, and arrows sink into it."""
    pen.halo(0, 0, 98, DEEP_LIGHT.faded(0.9))
    _draw_shaft_rim(pen, GOLD)
    pen.solid(circle(0, 0, 47), outwards(0, 0, 47, rgb("#30c8c8"), rgb("#0a5868")), width=3)
    with pen.inside(circle(0, 0, 45)):
        for row in range(4):
            arrow = placed("M -24,-11 L 0,11 L 24,-11", (0, 38 * (row + phase) - 76))
            pen.stroke(placed(arrow, (0, 4)), NIGHT.faded(0.4), 13)
            pen.stroke(arrow, WHITE, 11)


def draw_daze(pen: Pen, phase: float) -> None:
    """Sparks that circle over a ghost that a flash has stunned."""
    for spark in range(3):
        x, y = polar(52, 120 * (spark + phase))
        pen.solid(placed(DAZE_SPARK, (x, y * 0.35 - 58)), rgb("#fff07a"), width=4)
