"""The marks of a game for two. Those that are grey take a seat's colour."""

from colour import GOLD, NIGHT, TINT, WHITE, downwards, grey, rgb
from effects import bubble
from pen import Pen
from shapes import arc, circle, placed, polar, star

BUOY_PARTS = 10
HELM_SPOKES = 8


def draw_lifebuoy(pen: Pen, phase: float) -> None:
    """It has one more part in each frame, clockwise from the top."""
    pen.stroke(circle(0, 0, 84), grey(0, 0.6), 24)
    pen.stroke(circle(0, 0, 84), grey(0.5, 0.45), 3)
    sweep = 360 / BUOY_PARTS
    for part in range(round(phase * BUOY_PARTS) + 1):
        start, end = sweep * part - 88, sweep * (part + 1) - 92
        band = arc(92, start, end) + "L" + arc(76, end, start)[1:] + "Z"
        pen.solid(band, WHITE if part % 2 else TINT, grey(0), 1.5)


def draw_cheer(pen: Pen, phase: float) -> None:
    """Stars and bubbles fly from a submarine that is saved."""
    flown, left = 1 - (1 - phase) ** 2, 1 - phase
    pen.halo(0, 0, 148, rgb("#fff2c0").faded(0.8 * left ** 2))
    pen.stroke(circle(0, 0, 100 + 40 * flown), rgb("#b8ffb0").faded(left ** 2), 3 + 9 * left)
    with pen.layer(min(3 * left, 1)):
        for index in range(7):
            angle = 360 * index / 7 - 90
            at = polar(84 + 44 * flown, angle + 18 * flown)
            pen.solid(placed(star(5, 19, 9), at, 200 * phase, 0.6 + 0.4 * left), GOLD[1], NIGHT, 2)
            bubble(pen, polar(76 + 30 * flown, angle + 26, (0, -22 * phase)), 9 + 3 * (index % 2))


def draw_helm(pen: Pen, phase: float) -> None:
    """The rim and handles of a ship's wheel, round the ghost that is steered."""
    pen.halo(0, 0, 135, TINT.faded(0.75))
    pen.fill(circle(0, 0, 90), grey(0.04, 0.72))
    for spoke in range(HELM_SPOKES):
        with pen.placed(0, 0, 360 * (spoke + phase) / HELM_SPOKES):
            pen.solid("M 92,-4 L 108,-7 C 121,-9 121,9 108,7 L 92,4 Z", grey(0.72), grey(0), 2.5)
    pen.stroke(circle(0, 0, 91), grey(0), 17)
    pen.stroke(circle(0, 0, 91), TINT, 12)
    pen.stroke(circle(0, 0, 92), grey(0.8), 3)


def draw_next_helm(pen: Pen, _phase: float) -> None:
    """The same rim in dashes."""
    for spoke in range(HELM_SPOKES):
        dash = arc(91, 360 * (spoke + 0.25) / HELM_SPOKES, 360 * (spoke + 0.75) / HELM_SPOKES)
        pen.stroke(dash, grey(0, 0.6), 14)
        pen.stroke(dash, TINT, 9)


def draw_swap(pen: Pen, phase: float) -> None:
    """Rings that close in on a ghost as the helm is passed to it."""
    for lag, width in ((0, 13), (0.3, 6)):
        radius = 92 + 96 * min(1 - phase + lag, 1) ** 2
        with pen.layer(min(0.45 + 2 * phase, 1)):
            pen.stroke(circle(0, 0, radius), TINT, width)
            pen.stroke(circle(0, 0, radius), grey(0.9), width / 3)


def draw_turn(pen: Pen, _phase: float) -> None:
    pen.solid("M -26,-12 L 4,-12 L 4,-30 L 40,0 L 4,30 L 4,12 L -26,12 Z", TINT, grey(0), 5)
    pen.stroke("M -18,0 L 20,0", grey(0.85), 6)


def draw_pin(pen: Pen, _phase: float) -> None:
    """A tag that points right. The game writes on its middle."""
    outline = arc(46, 48, 312) + "L 76,0 Z"
    pen.solid(outline, downwards(-46, 46, grey(0.62), TINT, grey(0.62)), grey(0), 6)
