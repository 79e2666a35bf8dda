"""The ghosts' bodies. Each has a silhouette of its own, so colour is never the only cue."""

import math

from eyes import EYE_X, EYE_Y
from ghost_body import APPLE_HEAD, FRAMES, draw_sheet, jagged, scalloped, silhouette
from palette import INK, IVORY, STEM, TONGUE, WHITE, Colour, Palette, rgb
from pen import Pen, circle, ellipse, lit, vertical_blend


def sway(frame: int) -> float:
    """Swings between -1 and 1 once per loop of the skirt."""
    return math.sin(math.tau * frame / FRAMES)


def draw_blinky(pen: Pen, frame: int, palette: Palette) -> None:
    for _ in pen.both_sides():
        horn = "M 17,-38 C 29,-42 37,-48 39,-59 C 50,-48 49,-32 37,-20 Z"
        pen.fill(horn, vertical_blend(-52, -22, IVORY, rgb(0xF2B980)), 1)
    draw_sheet(pen, silhouette(frame, hem=jagged), palette.blinky)
    pen.fill("M 2,24 L 13,21 L 9,32 Z", WHITE, 0.6)
    pen.stroke("M -12,22 C -4,26 9,24 17,18", INK, 4)


def draw_pinky(pen: Pen, frame: int, palette: Palette) -> None:
    draw_sheet(pen, silhouette(frame, hem=scalloped, ripples=4), palette.pinky)
    ribbon = rgb(0xD40F68)
    for _ in pen.both_sides():
        pen.stroke("M 29,-13 L 37,-17 M 31,-7 L 39,-8", INK, 3)
        pen.fill(ellipse(30, 17, 8, 5), ribbon.faded(0.35))
    pen.fill("M -9,22 C -5,16 -2,18 0,19 C 2,18 5,16 9,22 C 5,30 -5,30 -9,22 Z", ribbon.darker(0.2))
    with pen.placed(13, -38, 12 + 2 * sway(frame)):
        for _ in pen.both_sides():
            loop = "M 0,-3 C 10,-12 22,-18 28,-14 C 34,-8 34,7 28,12 C 22,16 10,10 0,3 Z"
            pen.outlined(loop, vertical_blend(-16, 14, ribbon, ribbon.darker(0.2)), IVORY)
            pen.stroke("M 8,-1 L 18,-4 M 8,2 L 17,4", ribbon.darker(0.4), 2)
        pen.outlined(circle(0, 0, 7), lit(ribbon, 0, 0, 7), IVORY)


def draw_inky(pen: Pen, frame: int, palette: Palette) -> None:
    tip_x = 9 + 3 * sway(frame)
    pen.stroke(f"M -3,-42 C -3,-52 2,-54 {tip_x},-53", palette.inky, 5)
    draw_sheet(pen, silhouette(frame, ripples=4), palette.inky)
    pen.fill(circle(tip_x + 4, -53.5, 7), lit(IVORY, tip_x + 4, -53.5, 7))
    rims = rgb(0x10205E)
    for _ in pen.both_sides():
        lens = ellipse(EYE_X + 1, EYE_Y, 17.5, 18.5)
        pen.fill(lens, palette.inky.lighter(0.55))
        pen.stroke(lens + "M 37,-8 L 43,-10", rims, 5.5)
    pen.stroke("M -7,26 C -3,28 4,28 8,25", rims, 3.5)


def draw_clyde(pen: Pen, frame: int, palette: Palette) -> None:
    draw_sheet(pen, silhouette(frame, hem=scalloped), palette.clyde)
    pen.outlined("M -7,23 L 7,23 L 6,32 L -6,32 Z", WHITE, palette.clyde.darker(0.6), 1.5)
    pen.stroke("M 0,23 L 0,32", palette.clyde.darker(0.6), 1.5)
    pen.stroke("M -15,19 C -7,24 7,24 15,19", INK, 3.5)
    trim = rgb(0x3F8CFF)
    with pen.placed(0, -29, 5):
        crown = "M -37,3 C -38,-18 -20,-26 0,-26 C 20,-26 38,-18 38,2 C 15,-2 -15,-2 -37,3 Z"
        pen.fill(circle(0, -26, 4.5), trim)
        pen.fill(crown, lit(WHITE, 0, -8, 38))
        with pen.inside(crown):
            pen.fill("M 0,-27 C 12,-20 16,-10 16,4 L 42,4 L 42,-27 Z", lit(trim, 18, -8, 26))
        visor = "M 8,-1 C -14,-10 -44,-10 -58,5 C -52,12 -30,3 8,1 Z"
        pen.fill(visor, vertical_blend(-8, 8, trim.lighter(0.3), trim), 1.5)


def draw_stem_and_leaf(pen: Pen, frame: int, palette: Palette) -> None:
    pen.stroke("M 0,-38 C 0,-46 -2,-52 -7,-56", STEM, 7)
    with pen.placed(2, -46, 2 * sway(frame)):
        leaf = "M 0,0 C 5,-15 25,-15 39,-8 C 29,5 11,8 0,0 Z"
        pen.outlined(leaf, rgb(0xC4F77A), palette.greendy.darker(0.55), 1.2)
        pen.stroke("M 2,-1 C 10,-5 18,-6 27,-6", palette.greendy.darker(0.3), 2)


def draw_greendy(pen: Pen, frame: int, palette: Palette) -> None:
    draw_sheet(pen, silhouette(frame, APPLE_HEAD), palette.greendy)
    draw_stem_and_leaf(pen, frame, palette)
    pen.outlined("M 1,24 L 13,22 C 17,35 2,37 1,24 Z", TONGUE, INK, 1.5)
    pen.stroke("M -14,20 C -6,26 8,25 16,20", INK, 4)


def draw_greendy_rushing(pen: Pen, frame: int, palette: Palette) -> None:
    blaze = palette.rushing
    outline = silhouette(frame, APPLE_HEAD, jagged, ripples=4)
    pen.glow(outline, blaze.faded(0.8), 10)
    for side in pen.both_sides():
        for index, (x, y) in enumerate(((43, 30), (45, 6), (42, -17), (31, -35))):
            length = 20 + 4 * side * sway(frame + index)
            flame = f"M -6,9 C 10,9 14,-4 12,{-length} C 8,-11 0,-10 -6,-10 Z"
            with pen.placed(x, y):
                pen.fill(flame, vertical_blend(-length, 9, WHITE, blaze, palette.greendy))
    draw_sheet(pen, outline, blaze)
    draw_stem_and_leaf(pen, frame, palette)
    chin = 42 + 2 * sway(frame)
    mouth = f"M -26,14 C -10,17 10,17 26,14 C 24,{chin} -24,{chin} -26,14 Z"
    pen.fill(mouth, INK, 1.5)
    with pen.inside(mouth):
        pen.fill(ellipse(0, 36, 13, 8), TONGUE)
        for _ in pen.both_sides():
            pen.fill("M 0,14 L 5,23 L 10,16 L 16,26 L 22,14 Z", WHITE)


def draw_hat(pen: Pen) -> None:
    """Drawn around the middle of its brim."""
    felt = rgb(0x96582E)
    crown = "M -23,0 L -26,-22 C -12,-26 12,-26 26,-22 L 23,0 Z"
    pen.outlined(crown, lit(felt, 0, -12, 28), felt.lighter(0.45), 1.5)
    with pen.inside(crown):
        pen.fill("M -30,-11 L 30,-11 L 30,0 L -30,0 Z", IVORY)
    brim = "M -47,-7 C -28,-1 28,-1 47,-7 C 50,3 30,6 0,6 C -30,6 -50,3 -47,-7 Z"
    pen.outlined(brim, vertical_blend(-5, 6, felt, felt.darker(0.4)), felt.lighter(0.45), 1.5)


def draw_friendy(pen: Pen, frame: int, palette: Palette) -> None:
    draw_sheet(pen, silhouette(frame, hem=scalloped, ripples=5), palette.friendy)
    with pen.placed(0, -33, 1.5 * sway(frame)):
        draw_hat(pen)
    for _ in pen.both_sides():
        pen.fill(ellipse(32, 16, 7, 5), TONGUE.faded(0.55))
    smile = "M -21,16 C -8,20 8,20 21,16 C 16,38 -16,38 -21,16 Z"
    pen.fill(smile, INK, 1.5)
    with pen.inside(smile):
        pen.fill(ellipse(0, 33, 10, 7), TONGUE)


def draw_steam(pen: Pen, frame: int) -> None:
    billows = circle(0, -5, 6.5) + circle(-5, 1, 5.5) + circle(5, 0, 5.5) + circle(1, 5, 5)
    jet = "M -4,4 L 5,4 C 4,13 0,18 -7,21 C -3,15 -3,10 -4,4 Z"
    for side in pen.both_sides():
        pressure = side * sway(frame)
        with pen.placed(49, -15 - 3 * pressure, scale=1 + 0.1 * pressure):
            for shape in (jet, billows):
                pen.fill(shape, vertical_blend(-4, 20, WHITE, rgb(0xC4CCDD)))


def draw_friendy_angry(pen: Pen, frame: int, palette: Palette) -> None:
    flush = palette.angry
    outline = silhouette(frame, hem=jagged, ripples=5)
    pen.glow(outline, flush.faded(0.7), 9)
    draw_sheet(pen, outline, palette.friendy)
    pen.fill(outline, vertical_blend(-14, 34, flush.faded(0.9), flush.faded(0)))
    with pen.placed(0, -33.5, 3 * sway(frame)):
        draw_hat(pen)
    draw_steam(pen, frame)
    teeth = "M -21,17 C -8,15 8,15 21,17 C 27,19 27,32 21,32 C 8,29 -8,29 -21,32 "
    teeth += "C -27,32 -27,19 -21,17 Z"
    pen.outlined(teeth, WHITE, INK, 3)
    with pen.inside(teeth):
        pen.stroke("".join(f"M {x},14 L {x},34 " for x in (-15, -5, 5, 15)), INK, 2)


def draw_worried_face(pen: Pen, frame: int, colour: Colour) -> None:
    for _ in pen.both_sides():
        pen.fill(ellipse(16, -3, 7.5, 9.5), colour)
        pen.stroke("M 10,-25 C 14,-20 20,-17 27,-17", colour, 4.5)
    high, low = 18 + sway(frame), 27 + sway(frame)
    wobble = "".join(
        f"C {x + 5},{low} {x + 4},{high} {x + 9},{high} "
        f"C {x + 14},{high} {x + 13},{low} {x + 18},{low} "
        for x in (-27, -9, 9)
    )
    pen.stroke(f"M -27,{low} {wobble}", colour, 5)


def draw_frightened(pen: Pen, frame: int, palette: Palette) -> None:
    outline = silhouette(frame, ripples=4)
    draw_sheet(pen, outline, palette.frightened)
    # Deep blue alone would sink into the black maze.
    with pen.inside(outline):
        pen.stroke(outline, rgb(0x7C98FF), 6)
    draw_worried_face(pen, frame, IVORY)


def draw_flashing(pen: Pen, frame: int) -> None:
    draw_sheet(pen, silhouette(frame, ripples=4), rgb(0xF4F6FF))
    draw_worried_face(pen, frame, rgb(0xE81E32))
