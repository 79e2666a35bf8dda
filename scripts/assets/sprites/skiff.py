"""The second seat's submarine: a flat hull of white and blue enamel on skids, under a glass dome.

Its lamp is where the first one's is, so that the two share a beam.
"""

from colour import GOLD, IRON, NIGHT, WHITE, downwards, rgb, rounded
from pen import Pen
from shapes import arc, box, circle, ellipse, polar, warped, wave
from submarine import CRAFT_SCALE, DARK_GLASS, LIT_GLASS, draw_lamp

ENAMEL = (rgb("#c8e8ff"), rgb("#4aa3ff"), rgb("#2a74f8"), rgb("#14308f"))
CREAM = (WHITE, rgb("#fdf3dc"), rgb("#b9bfd4"))
SEAM = (ENAMEL[2], 1.4)
HULL = ("M 50,2 C 50,-9 42,-15 30,-15 L -34,-15 C -44,-15 -50,-8 -50,2 "
        "C -50,20 -42,31 -28,31 L 22,31 C 38,31 50,20 50,2 Z")
DENTED_HULL = ("M 50,2 C 50,-9 42,-15 30,-15 L -18,-15 L -26,-6 L -35,-15 C -44,-15 -50,-8 -50,2 "
               "C -50,20 -42,31 -28,31 L -6,31 L 4,19 L 13,31 L 26,30 L 33,16 L 46,17 Z")


def draw_cruising(pen: Pen, phase: float) -> None:
    _draw_skiff(pen, phase)


def draw_turning(pen: Pen, phase: float) -> None:
    """Three steps from side on to head on. The game mirrors them for the rest of the turn."""
    _draw_skiff(pen, phase, yaw=30 + 90 * phase)


def draw_dented(pen: Pen, phase: float) -> None:
    """First with its lamp still lit, and then dark."""
    _draw_skiff(pen, 0.1, dented=True, lit=phase == 0)


def _draw_skiff(pen: Pen, phase: float, yaw: float = 0, dented: bool = False,
                lit: bool = True) -> None:
    side_on, head_on = polar(1, yaw)
    with pen.placed(7, 3, scale=CRAFT_SCALE), pen.outlined(width=6.5):
        for side in (1, -1):
            _draw_skid(pen, side * head_on, side_on, 13 if dented else 0)
        with pen.placed(0, 0, squeeze=max(side_on, 0.05)):
            _draw_thruster(pen, phase)
        _draw_dome(pen, 8 * side_on, lit, dented)
        hull = warped(DENTED_HULL if dented else HULL, lambda x, y: (x * (0.8 + 0.2 * side_on), y))
        pen.solid(hull, downwards(-17, 27, WHITE, WHITE, ENAMEL[0]), *SEAM)
        with pen.inside(hull):
            _draw_livery(pen, side_on, head_on)
        draw_lamp(pen, yaw, lit)
        if not lit:
            with pen.on_paint():
                pen.fill(circle(0, 0, 90), NIGHT.faded(0.3))


def _draw_skid(pen: Pen, aside: float, side_on: float, bent: float) -> None:
    """`aside` runs from -1 to 1 as the two skids come apart in a turn."""
    def turned(x: float, y: float) -> tuple[float, float]:
        return x * side_on + aside * (y - 8), y - bent * max(x, 0) / 40

    pen.stroke(warped("M -20,20 L -26,41 M 18,20 L 14,41", turned), IRON[0], 6)
    pen.stroke(warped("M -42,42 L 30,42 C 38,42 42,39 44,35", turned), CREAM[1], 8)


def _draw_thruster(pen: Pen, phase: float) -> None:
    """A screw in a duct, whose blades show at its mouth."""
    reach = 21 * abs(wave(phase / 2 + 0.2))
    for side, shade in ((-1, 0), (1, 1)):
        pen.solid(ellipse(-69, side * reach / 2, 5, reach / 2 + 1), GOLD[shade], *SEAM)
    duct = "M -65,-24 L -51,-31 C -44,-31 -44,29 -51,29 L -65,24 C -68,10 -68,-10 -65,-24 Z"
    pen.solid(duct, downwards(-30, 30, *CREAM), *SEAM)
    with pen.inside(duct):
        pen.fill(box(-60, -40, -54, 40), downwards(-30, 30, *ENAMEL[1:]))


def _draw_dome(pen: Pen, x: float, lit: bool, cracked: bool) -> None:
    with pen.placed(x, -17):
        dome = circle(0, 0, 33)
        pen.solid(dome, rounded(0, -6, 27, *(LIT_GLASS[:3] if lit else DARK_GLASS)), *SEAM)
        with pen.inside(dome):
            pen.stroke("M -9,0 C -9,-14 -7,-26 -2,-35", ENAMEL[3].faded(0.8), 3)
        pen.stroke(arc(24, 275, 325), WHITE.faded(0.95 if lit else 0.3), 4)
        if cracked:
            pen.stroke("M 17,-24 L 8,-15 L 13,-9 L 5,0 M 8,-15 L -4,-19",
                       NIGHT if lit else IRON[0], 1.8)
        pen.solid(box(-34, -3, 34, 3), downwards(-3, 4, *GOLD[:3]), *SEAM)


def _draw_livery(pen: Pen, side_on: float, head_on: float) -> None:
    pen.fill(box(-60, 10, 60, 40), downwards(10, 32, *ENAMEL[1:3]))
    for x in (-27, -7, 13):
        with pen.placed(x * side_on - 44 * head_on, 0, squeeze=max(side_on, 0.05)):
            pen.solid(circle(0, -2, 4), ENAMEL[1], ENAMEL[3], 1.5)
