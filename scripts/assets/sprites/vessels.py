"""The Descent's other submarines: the dart, the auger and the angler.

They are as warm and as pale as the first one, and as long, so that all share its beam.
"""

from collections.abc import Callable
from typing import NamedTuple

from colour import COPPER, GOLD, IRON, NIGHT, WHITE, across, downwards, rgb, rounded
from pen import Pen
from shapes import Point, arc, box, circle, curve, ellipse, flipped, line, polar, polygon, wave
from submarine import (CRAFT_SCALE, DARK_GLASS, LAMPLIGHT, LIT_GLASS, POLISHED, SEAM, draw_lamp,
                       draw_porthole)

LEMON = (WHITE, rgb("#fffad0"), rgb("#ffe45c"), rgb("#ffb828"))
BRASS = (WHITE, rgb("#fff0c0"), rgb("#f8cc68"), rgb("#e09c30"))
ORANGE = rgb("#ff8a30")


class Moment(NamedTuple):
    phase: float
    yaw: float = 0  # From side on, in degrees.
    dented: bool = False
    lit: bool = True

    @property
    def side_on(self) -> float:
        return max(polar(1, self.yaw)[0], 0.02)

    @property
    def head_on(self) -> float:
        return polar(1, self.yaw)[1]


Vessel = Callable[[Pen, Moment], None]


def draw_cruising(pen: Pen, phase: float, vessel: Vessel) -> None:
    _draw_vessel(pen, vessel, Moment(phase))


def draw_turning(pen: Pen, phase: float, vessel: Vessel) -> None:
    """Three steps from side on to head on. The game mirrors them for the rest of the turn."""
    _draw_vessel(pen, vessel, Moment(phase, yaw=30 + 90 * phase))


def draw_dented(pen: Pen, phase: float, vessel: Vessel) -> None:
    """First with its lamp still lit, and then dark."""
    _draw_vessel(pen, vessel, Moment(0.1, dented=True, lit=phase == 0))


def dart(pen: Pen, now: Moment) -> None:
    """Slim, with swept fins."""
    wing = "M 4,-14 C -10,-28 -26,-42 -52,-48 C -44,-36 -40,-24 -40,-8 Z"
    for side in (1, -1):
        with pen.placed(0, 0, squeeze=side * max(now.head_on, 0.02)):
            pen.solid("M 16,-5 L 50,14 L 16,13 Z", LEMON[2], *SEAM)
    with pen.placed(0, 0, squeeze=max(now.side_on ** 0.5, 0.2)):
        _draw_screw(pen, now, -68, 17)
        for fin, bent in ((wing, -16 if now.dented else 0), (flipped(wing), 0)):
            with pen.placed(0, 0, bent):
                pen.solid(fin, across(-46, -4, ORANGE, LEMON[2], LEMON[1]), *SEAM)
    with pen.placed(12 * now.side_on, -19, squeeze=0.6 + 0.4 * now.side_on):
        _draw_canopy(pen, now)
    back = curve((-62, -5), (-30, -26), (26, -34), (52, -8))
    hull = _hull(back, now, 0.45)
    pen.solid(hull, downwards(-25, 25, *LEMON), *SEAM)
    with pen.inside(hull), pen.placed(-22 * now.head_on ** 2, 0, squeeze=now.side_on):
        pen.fill("M -64,-1 L 14,-3 L 6,4 L 40,4 L -8,14 L -1,7 L -64,5 Z", ORANGE)
        if now.dented:
            pen.stroke("M -26,-14 L -22,-6 L -28,-3 M 22,16 L 25,8 L 19,2", COPPER[3], 2.5)
    with pen.placed(12 * now.side_on, 0, scale=0.85):
        draw_lamp(pen, now.yaw, now.lit)


def auger(pen: Pen, now: Moment) -> None:
    """Stout and plated, with a drill for a nose and its lamp on its roof."""
    with pen.placed(0, 0, squeeze=now.side_on):
        _draw_screw(pen, now, -69, 21)
        pen.solid("M -50,-24 L -61,-17 L -61,17 L -50,24 Z", downwards(-24, 24, *BRASS[1:]), *SEAM)
    with pen.placed(-16 * now.side_on, -44, -14 if now.dented else 0):
        pen.solid("M -20,10 L -15,-9 L 15,-9 L 20,10 Z", across(-20, 20, *BRASS[2::-1], BRASS[2]),
                  *SEAM)
        with pen.placed(-12 * now.side_on, -1, scale=0.62):
            draw_lamp(pen, now.yaw, now.lit)
    corners = [(-54, -22), (-40, -38), (8, -38), (22, -26)]
    back = [point for pair in zip(corners, corners[1:]) for point in curve(*pair)[::3]]
    with pen.placed(16 * (1 - now.side_on), 0):
        hull = _hull(back, now, 1, middle=-16)
        pen.solid(hull, downwards(-38, 38, *BRASS), *SEAM)
        with pen.inside(hull):
            _draw_armour(pen)
            with pen.placed(-16 - 36 * now.head_on, -4, scale=0.78, squeeze=now.side_on):
                draw_porthole(pen, now.lit, now.dented)
    with pen.placed(21 * now.side_on, 0, 17 if now.dented else 0):
        _draw_drill(pen, now)


def angler(pen: Pen, now: Moment) -> None:
    """Round, with its lamp on a stalk. A face would make it a frightened ghost."""
    with pen.placed(-4 * now.side_on, 8):
        with pen.placed(0, 0, squeeze=now.side_on):
            _draw_screw(pen, now, -63, 20)
            rudder = "M -30,-12 L -46,-32 C -52,-34 -55,-32 -54,-26 L -52,0 L -30,0 Z"
            for half in (rudder, flipped(rudder)):
                pen.solid(half, POLISHED[3], *SEAM)
            pen.solid("M -34,-24 L -33,-42 L -24,-38 L -19,-51 L -10,-44 L -2,-38 Z", ORANGE, *SEAM)
        _draw_lure(pen, now)
        hull = _hull([polar(43, 180 + 7.5 * step) for step in range(25)], now, 1)
        pen.solid(hull, rounded(0, 0, 46, *POLISHED), *SEAM)
        with pen.inside(hull):
            with pen.placed(17 * now.side_on, -5, scale=1.3, squeeze=1 - 0.1 * now.side_on):
                draw_porthole(pen, now.lit, now.dented)
            _draw_jaw_plate(pen, 14 * now.side_on)
            for y in (-22, -10, 2):
                pen.solid(circle(-25 - 12 * now.head_on + y * y / 90, y, 2), WHITE, COPPER[1], 1)


def _draw_vessel(pen: Pen, vessel: Vessel, now: Moment) -> None:
    with pen.placed(7, 3, scale=CRAFT_SCALE), pen.outlined(width=6.5):
        vessel(pen, now)
        if not now.lit:
            with pen.on_paint():
                pen.fill(circle(0, 0, 90), NIGHT.faded(0.3))


def _hull(back: list[Point], now: Moment, beam: float, middle: float = 0) -> str:
    """From the line of its back, stern first. Head on it is `beam` times as wide as it is long."""
    def edge(side: int, dents: tuple[int, ...]) -> list[Point]:
        points = []
        for index, (x, y) in enumerate(back):
            depth = max(max(1 - abs(index - dent) / 2, 0) for dent in dents) if now.dented else 0
            points.append((middle + (x - middle) * (beam + (1 - beam) * now.side_on),
                           side * y * (1 - 0.34 * depth)))
        return points

    return polygon(edge(1, (8, 19)) + edge(-1, (11, 17))[::-1])


def _draw_screw(pen: Pen, now: Moment, x: float, radius: float) -> None:
    pen.stroke(line([(x, 0), (x + 14, 0)]), IRON[0], 6)
    reach = radius * abs(wave(now.phase / 2 + 0.2))
    for side, shade in ((-1, 0), (1, 1)):
        pen.solid(ellipse(x, side * reach / 2, 5, reach / 2 + 1), GOLD[shade], *SEAM)


def _draw_canopy(pen: Pen, now: Moment) -> None:
    glass = rounded(0, -4, 20, *(LIT_GLASS if now.lit else DARK_GLASS))
    pen.solid(ellipse(0, 0, 23, 17), glass, rgb("#1878a4"), 2)
    pen.stroke("M 2,-12 C 8,-12 13,-10 16,-6", WHITE.faded(0.9 if now.lit else 0.3), 3)
    if now.dented:
        pen.stroke("M -2,-17 L -6,-10 L 1,-7 L -3,0", NIGHT if now.lit else IRON[0], 1.8)


def _draw_armour(pen: Pen) -> None:
    pen.fill(box(-60, 19, 30, 40), ORANGE)
    for x in range(-60, 30, 18):
        pen.fill(polygon([(x, 40), (x + 12, 19), (x + 21, 19), (x + 9, 40)]), LEMON[1])
    pen.stroke(box(-60, -26, 30, 19) + box(-41, -26, 9, 19), COPPER[2], 2)
    for x, y in [(x, -32) for x in range(-36, 6, 10)] + [(-47, y) for y in (-16, -3, 10)]:
        pen.solid(circle(x, y, 1.8), WHITE, COPPER[2], 1)


def _draw_drill(pen: Pen, now: Moment) -> None:
    """A cone of rings, which are a thread from the side and nest from the front."""
    steel = downwards(-26, 26, IRON[0], WHITE, WHITE, IRON[0], IRON[1])
    length = 44 * now.side_on
    pen.solid(ellipse(0, 0, 5 + 24 * now.head_on, 29), downwards(-29, 29, GOLD[1], ORANGE), *SEAM)
    base = [(3 * now.side_on + x * now.head_on, y)
            for x, y in (polar(25, degrees) for degrees in range(90, 451, 10))]
    cone = polygon([base[18], (length + 3 * now.side_on, 0), base[0]])
    pen.solid(polygon(base), steel, IRON[2], 1)
    pen.fill(cone, steel)
    for turn in range(4):
        along = (turn + now.phase) / 4
        radius = 25 * (1 - along)
        thread = (polar(radius, degrees) for degrees in range(90, 271 + round(1.7 * now.yaw), 10))
        pen.stroke(line([((3 + 44 * along + 0.16 * y) * now.side_on + x * now.head_on, y)
                         for x, y in thread]), IRON[2], 3)


def _draw_lure(pen: Pen, now: Moment) -> None:
    x, y = (53, -22) if now.dented else (50 * now.side_on, -50 + 1.5 * wave(now.phase))
    pen.stroke(line(curve((2 * now.side_on, -40), (4 * now.side_on, -76), (0.9 * x, -82), (x, y))),
               GOLD[1], 5.5)
    glass = (WHITE, WHITE, LAMPLIGHT) if now.lit else DARK_GLASS
    pen.solid(circle(x, y, 13), rounded(x, y, 13, *glass), GOLD[2], 2)
    pen.fill(arc(14, 215, 325, (x, y)) + "Z", ORANGE)


def _draw_jaw_plate(pen: Pen, x: float) -> None:
    """A guard under the window, toothed like the fish's jaw."""
    edge = [(x + 8 * step, 9 if step % 2 and abs(step) < 4 else 21) for step in range(-8, 9)]
    pen.solid(polygon([*edge, (70, 50), (-70, 50)]), downwards(8, 44, POLISHED[2], ORANGE, ORANGE),
              COPPER[2], 1.6)
    for step in range(-4, 4):
        pen.fill(circle(x + 12 * step + 6, 29, 1.8), WHITE)
