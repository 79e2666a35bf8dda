"""What the fittings leave in the maze: a decoy, a wall of ink, a shield, streaks and rubble."""

from collections.abc import Sequence

from colour import COPPER, GOLD, NIGHT, WHITE, Colour, across, downwards, outwards, rgb
from effects import FOAM, spiral_arm
from pen import Paint, Pen
from shapes import (Point, arc, box, circle, ellipse, line, placed, polar, polygon, ribbon, star,
                    wave)
from submarine import AMBER, LAMPLIGHT

INK = (rgb("#6a44b0"), rgb("#34186c"), rgb("#140830"))
INK_CURL = rgb("#9468e8")
INK_RIM = rgb("#cdb4ff")


def draw_lantern(pen: Pen, brightness: float) -> None:
    """On its ring of a float."""
    ring = "M -30,14 L 30,14 C 54,14 54,48 30,48 L -30,48 C -54,48 -54,14 -30,14 Z"
    pen.solid(ring, downwards(14, 48, rgb("#78c8ff"), rgb("#2a84f8"), rgb("#1848b8")), width=4)
    with pen.inside(ring):
        pen.stroke("M -17,12 C -26,24 -26,38 -20,50 M 17,12 C 26,24 26,38 20,50", WHITE, 13)
    pen.rod(circle(0, -49, 7), GOLD[1], 4)
    glass = "M -18,-28 L 18,-28 C 28,-14 26,2 17,12 L -17,12 C -26,2 -28,-14 -18,-28 Z"
    shades = (rgb("#d87810").towards(colour, brightness)
              for colour in (WHITE, WHITE, LAMPLIGHT, GOLD[1]))
    pen.solid(glass, outwards(0, -8, 28, *shades), width=4)
    pen.stroke("M -9,-28 C -14,-14 -13,2 -8,12 M 9,-28 C 14,-14 13,2 8,12", COPPER[2], 2)
    for metal in ("M -24,-27 C -18,-46 18,-46 24,-27 Z", box(-21, 10, 21, 17)):
        pen.solid(metal, across(-24, 24, COPPER[2], COPPER[0], *COPPER[1:3]), width=2.5)


def draw_decoy(pen: Pen, phase: float) -> None:
    """It is brightest in the first frame, which is all that still water shows."""
    brightness = min(0.7 + 0.7 * wave(phase + 0.25), 1)
    pen.halo(0, -8, 88, AMBER.faded(0.15 + 0.65 * brightness))
    with pen.placed(0, 2 * wave(phase), 6 * wave(phase)):
        for angle in (-54, -22, 10, 170, 202, 234):
            ray = line([polar(reach, angle, (0, -12)) for reach in (40, 46 + 14 * brightness)])
            pen.stroke(ray, LAMPLIGHT.faded(brightness ** 2), 6)
        draw_lantern(pen, brightness)


def draw_cloud(pen: Pen, billows: Sequence[tuple[float, float, float]], paint: Paint) -> None:
    """Each billow is a middle and a radius. Shaded one by one, they would be a blackberry."""
    cloud = "".join(circle(*billow) for billow in billows)
    with pen.outlined(INK_RIM, 5):
        pen.fill(cloud, paint)


def draw_curl(pen: Pen, at: Point, radius: float, degrees: float, colour: Colour) -> None:
    curl = ribbon(spiral_arm(0.15 * radius, radius, -430, 430), 3, 5, 6, 5, 0)
    pen.fill(placed(curl, at, degrees), colour)


def draw_ink_wall(pen: Pen, phase: float) -> None:
    """Billows swell one after another and roll, round a middle that stays dense."""
    billows = [(*polar(40 + 2 * wave(phase + index * 0.4), 360 * index / 7 + 12),
                (22, 18, 24, 19, 23, 17, 21)[index] + 2.5 * wave(phase + index * 3 / 7))
               for index in range(7)]
    with pen.blurred(7, 0.75):
        for x, y, radius in billows:
            pen.fill(circle(x, y, radius + 13), INK[0])
    draw_cloud(pen, [(0, 0, 44), *billows], outwards(0, 4, 66, INK[2], INK[2], INK[1], INK[0]))
    with pen.blurred(1, 0.75):
        for index in (0, 2, 4):
            x, y, radius = billows[index]
            draw_curl(pen, (0.8 * x, 0.8 * y), radius, 360 * (phase + index / 5), INK_CURL)
    for index in range(3):
        drifted = (phase + index / 3) % 1
        drop = circle(*polar(68 + 14 * drifted, 90 + 103 * index), 6 * (1 - drifted))
        pen.fill(drop, INK_RIM.faded(0.8))


def draw_drill_mark(pen: Pen, phase: float) -> None:
    """It is open in the middle, so that a pearl shows through."""
    reach = 37 + 3 * wave(phase + 0.25)
    with pen.layer(0.8):
        for quarter in range(4):
            with pen.placed(0, 0, 90 * quarter):
                pen.rod(arc(reach, 24, 66), GOLD[0], 6)
                pen.solid(placed("M -12,0 L 6,-8 L 6,8 Z", (reach, 0)), AMBER, NIGHT, 2.5)


def draw_shield(pen: Pen, phase: float) -> None:
    """It is wider than a frightened ghost's bubble, and blue and clear where that is dark."""
    blue, radius = rgb("#58dcff"), 98
    skin = ellipse(0, 0, radius + 1.5 * wave(phase), radius - 1.5 * wave(phase))
    pen.fill(skin, outwards(0, 0, radius, *(blue.faded(alpha) for alpha in (0, 0, 0, 0.06, 0.4))))
    with pen.blurred(3, 0.8):
        pen.stroke(skin, blue, 10)
    pen.stroke(skin, FOAM, 4.5)
    pen.stroke(arc(radius - 12, 205, 240), WHITE.faded(0.9), 5)
    for quarter in range(4):
        size = 0.6 + 0.4 * wave((quarter + phase) / 2)
        pen.fill(placed(star(4, 18, 4), polar(radius, 90 * (quarter + phase)), scale=size), WHITE)


def draw_streak(pen: Pen, phase: float) -> None:
    """Left in the water by a dash. Those of a lane join up, and grow thin with age."""
    for y, width in ((-30, 9), (0, 15), (30, 9)):
        lane = y * (1 - 0.4 * phase)
        pen.fill(ribbon([(x, lane) for x in range(-36, 37, 12)], 1, width * (1 - phase), 1),
                 rgb("#b4f0ff").faded(0.9 - 0.6 * phase))


def draw_drag(pen: Pen, phase: float) -> None:
    """Waves that break on the nose of a ghost in a heavy wake."""
    for index in range(2):
        age = (index + phase) / 2
        crest = [polar(96 - 34 * age, degrees, (-8, 0)) for degrees in range(-42, 43, 6)]
        pen.solid(ribbon(crest, 2, 8 + 7 * age, 2), rgb("#8cd8ff"), width=2.5)


def draw_rubble(pen: Pen, phase: float) -> None:
    """Three chips of rock."""
    corners = [polar(19 + 6 * wave(phase + index * 0.37), 72 * index + 300 * phase)
               for index in range(5)]
    pen.solid(polygon(corners), downwards(-20, 20, rgb("#f4dcb8"), rgb("#a87850")))
