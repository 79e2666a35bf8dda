"""Pac-Man chomping and dying."""

from palette import PACMAN, WHITE
from pen import Pen, circle, lit, polar, polygon

CHOMP_FRAMES = 6
FOLD_FRAMES = 9
BURST_FRAMES = 3
DEATH_FRAMES = FOLD_FRAMES + BURST_FRAMES

RADIUS = 48
LIP_ROUNDING = 2.5
WIDEST_GAPE = 52
# A jaw hinged behind the centre gives a deeper mouth, which shows better at small sizes.
HINGE_SETBACK = 14


def draw_body(pen: Pen, heading: float, gape: float, setback: float) -> None:
    """Both angles are in degrees; `gape` runs from the heading to either lip."""
    rim_segments = 120
    rim = [
        polar(RADIUS - LIP_ROUNDING, heading + gape + (360 - 2 * gape) * step / rim_segments)
        for step in range(rim_segments + 1)
    ]
    outline = polygon([polar(-setback, heading), *rim])
    pen.fill(outline, lit(PACMAN, 0, 0, RADIUS, shade=0.16), LIP_ROUNDING)


def draw_chomp(pen: Pen, heading: float, frame: int) -> None:
    draw_body(pen, heading, WIDEST_GAPE * frame / (CHOMP_FRAMES - 1), HINGE_SETBACK)


def draw_burst(pen: Pen, frame: int) -> None:
    inner, outer, width = ((9, 22, 7), (22, 39, 6), (42, 48, 4.5))[frame]
    for degrees in range(0, 360, 45):
        with pen.placed(0, 0, degrees):
            pen.stroke(f"M 0,{inner} L 0,{outer}", PACMAN.darker(0.1 * frame), width)
        if frame > 0:
            pen.fill(circle(*polar(0.75 * outer, degrees + 22.5), width / 2.2), WHITE)
    if frame == 0:
        pen.fill(circle(0, 0, 9), WHITE)


def draw_death(pen: Pen, frame: int) -> None:
    if frame >= FOLD_FRAMES:
        draw_burst(pen, frame - FOLD_FRAMES)
        return
    progress = frame / (FOLD_FRAMES - 1)
    # The last sliver rises to the centre, where the sparks start.
    with pen.placed(0, -14 * progress**4, scale=1 - 0.2 * progress**4):
        draw_body(pen, 0, 30 + 143 * progress, HINGE_SETBACK * (1 - progress))
