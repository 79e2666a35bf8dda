"""Things that come and go: glints, bubbles, ink, tiny fish, swirls, rings and glows."""

from colour import NIGHT, TINT, WHITE, across, downwards, grey, outwards, rgb
from pen import Pen
from shapes import Point, arc, box, circle, placed, polar, ribbon, star, wave

RING_STEPS = 16
FOAM = rgb("#cdf6ff")
SONAR = rgb("#70f8d8")


def draw_glint(pen: Pen, phase: float) -> None:
    size = (1 - phase) ** 0.7 * min(0.7 + 2 * phase, 1)
    pen.halo(0, 0, 32 * size, FOAM.faded(0.8))
    pen.fill(placed(star(4, 42, 6), (0, 0), 40 * phase, size), WHITE)
    for spark in range(4):
        pen.fill(circle(*polar(16 + 26 * phase, 45 + 90 * spark), 3.6 * size), FOAM)


def bubble(pen: Pen, at: Point, radius: float) -> None:
    with pen.placed(*at, scale=radius / 15):
        pen.fill(circle(0, 0, 15), outwards(0, 0, 15, FOAM.faded(0.05), FOAM.faded(0.1),
                                            FOAM.faded(0.4)))
        pen.stroke(circle(0, 0, 14), FOAM.faded(0.8), 2.8)
        pen.stroke(arc(8.5, 200, 260), WHITE, 3.4)


def draw_bubble(pen: Pen, phase: float) -> None:
    """It dwindles from frame to frame."""
    with pen.layer(1 - 0.6 * phase):
        bubble(pen, (0, 0), 15 - 9 * phase)


def draw_ink(pen: Pen, phase: float) -> None:
    """A puff that spreads and thins. Its pale fringe is what shows on dark water."""
    blots = [circle(*polar(6 + (3 + 1.6 * phase) * i, 137.5 * i + 60 * phase),
                    20 - 1.6 * i + 5 * phase) for i in range(9)]
    with pen.blurred(6 + 3 * phase, 0.42 * (1 - phase)):
        for blot in blots:
            pen.solid(blot, grey(0.34), grey(0.34), 3)
    with pen.blurred(2.5 + 4 * phase, 0.85 * (1 - phase)):
        for blot in blots[:6]:
            pen.fill(placed(blot, (0, 2), scale=0.95), grey(0.1))


def _tiny_fish(pen: Pen, at: Point, degrees: float, beat: float, size: float = 1) -> None:
    flick = 3 * wave(beat)
    with pen.placed(*at, degrees, size):
        pen.fill(f"M 14,0 C 8,-8 -2,-7 -8,-1 L -16,{flick - 7} L -14,{flick} L -16,{flick + 7} "
                 "L -8,1 C -2,7 8,8 14,0 Z", grey(0.68))
        pen.fill(circle(7, -1, 1.6), grey(0))


def draw_school(pen: Pen, phase: float) -> None:
    pen.halo(0, 0, 70, TINT.faded(0.4))
    places = ((36, 0), (12, -20), (10, 19), (-10, -1), (-26, -27), (-28, 25), (-46, -2))
    for index, (x, y) in enumerate(places):
        beat = phase + index * 0.38
        _tiny_fish(pen, (x + 3 * wave(beat + 0.3), y + 3 * wave(beat)), 10 * wave(beat + 0.25),
                   2 * beat)


def draw_burst(pen: Pen, phase: float) -> None:
    """Fish fly out of a flash. Backwards, it shows them gathering."""
    flown = 1 - (1 - phase) ** 2
    pen.halo(0, 0, 70 + 40 * flown, grey(0.75, max(0.9 - 2.2 * phase, 0)))
    pen.stroke(circle(0, 0, 36 + 84 * flown), grey(0.7, 0.7 * (1 - phase) ** 2), 5)
    with pen.layer(min(3 * (1 - phase), 1)):
        for index in range(12):
            angle = 30 * index + 35 * flown
            reach = (36 + 92 * flown) * (1 if index % 2 else 0.72)
            _tiny_fish(pen, polar(reach, angle), angle + 55 * phase, 2 * phase + index / 3, 1.3)


def draw_ring(pen: Pen, phase: float) -> None:
    """One more of its steps is lit in each frame, clockwise from the top."""
    lit = round(phase * RING_STEPS) + 1
    left = arc(90, -90, 360 * lit / RING_STEPS - 90)
    # A whole circle would look like a frightened ghost's bubble, and would cut the halo.
    pen.stroke(left, grey(0, 0.75), 17)
    pen.stroke(left, TINT, 10)
    pen.stroke(left, grey(0.8), 4)


def spiral_arm(inner: float, outer: float, start: float, sweep: float) -> list[Point]:
    """From the inside out. Angles are in degrees."""
    return [polar(inner + (outer - inner) * i / 48, start + sweep * i / 48) for i in range(49)]


def draw_swirl(pen: Pen, phase: float) -> None:
    """Spray that a whirlpool flings out."""
    flown, left = 1 - (1 - phase) ** 2, 1 - phase
    pen.halo(0, 0, 95, FOAM.faded(0.8 * left ** 2))
    for index in range(5):
        arm = spiral_arm(14 + 52 * flown, 52 + 40 * flown, 72 * index + 150 * flown, -110)
        pen.fill(ribbon(arm, 0, 4 + 7 * left, 0), FOAM.faded(min(1.5 * left, 1)))
        pen.fill(circle(*polar(58 + 36 * flown, 72 * index + 110 * flown), 4.5 * left), WHITE)


def draw_wavefront(pen: Pen, _phase: float) -> None:
    """A short piece of a sonar's ring, going right. Laid a tile apart, the pieces join."""
    with pen.layer(downwards(-100, 100, WHITE.faded(0), WHITE, WHITE.faded(0))):
        pen.fill(box(-90, -100, 0, 100),
                 across(-90, 0, *(SONAR.faded(alpha) for alpha in (0, 0.12, 0.3, 0.7))))
        with pen.blurred(3):
            pen.fill(box(-6, -100, 6, 100), SONAR.towards(WHITE, 0.5))


def draw_stun(pen: Pen, phase: float) -> None:
    """Red barbs round a ghost that is held still, to say that it is no safer to touch."""
    danger = rgb("#ff4538")
    pen.halo(0, 0, 96, danger.faded(0.4))
    for index in range(10):
        with pen.placed(0, 0, 36 * (index + phase)):
            pen.solid("M 73,-10 L 95,0 L 73,10 Z", across(73, 95, danger, rgb("#ffb090")), NIGHT, 2)
    pen.stroke(circle(0, 0, 74), danger, 5)


def draw_aura(pen: Pen, _phase: float) -> None:
    """All that dark water shows of a ghost."""
    pen.halo(0, 0, 98, TINT.faded(0.5))
    pen.halo(0, 0, 46, grey(0.62, 0.4))
