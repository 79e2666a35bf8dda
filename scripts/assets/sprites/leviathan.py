"""The Leviathan: a head, a segment and a tail, which the game strings into one serpent.

It lays them tail first and half a tile apart, so that each hides the front of the one before. A
bubble means that a ghost can be burst, so only the tail gets one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from colour import GOLD, TINT, WHITE, Colour, across, downwards, grey, outwards, rgb
from ghost import (BLANCHED, EMBER, GHOSTLY, GILDED, WARNING, Skin, draw_breaking_bubble,
                   draw_scared_eye, draw_scowl, draw_socket, draw_whole_bubble)
from pen import OUTLINE, Paint, Pen
from shapes import (Point, circle, curve, ellipse, flipped, line, placed, polar, polygon, ribbon,
                    star, warped, wave)


class Coat(NamedTuple):
    skin: Skin
    dark: Colour  # Flanks, and the webs of fins.
    glow: Colour


DEADLY = Coat(GHOSTLY, grey(0.33), TINT)
FRIGHTENED = Coat(GILDED, rgb("#d88c08"), GILDED.flesh.faded(0))
RECOVERING = Coat(BLANCHED, rgb("#e0a098"), WARNING)

HALF_GIRTH = 44
# Its front is a half circle about the origin, so that the outside of a bend is round.
SEGMENT_FRONT = "M -38,-44 L 0,-44 C 24,-44 44,-24 44,0 C 44,24 24,44 0,44 L -38,44 "
SCALES = ("M -38,44 C -50,40 -54,26 -40,16 C -50,14 -58,8 -62,0 C -58,-8 -50,-14 -40,-16 "
          "C -54,-26 -50,-40 -38,-44 ")
SCALE_CORNER = ribbon(curve((-38, 44), (-50, 40), (-54, 26), (-40, 16)), 12, 10, 0)
SEGMENT = SEGMENT_FRONT + "L" + SCALES[1:] + "Z "

SKULL = ("M -50,-8 C -52,-38 -28,-56 0,-55 C 16,-55 30,-50 38,-39 C 46,-32 56,-30 63,-33 "
         "C 72,-44 88,-37 91,-23 C 94,-12 92,-3 88,5 C 72,-3 52,2 38,5 C 20,9 4,2 -10,13 "
         "C -14,30 -30,38 -42,28 C -48,20 -50,6 -50,-8 Z")
JAW = ("M -36,4 L -8,14 C 14,20 42,19 62,13 L 78,8 C 83,22 76,34 60,36 C 44,38 30,40 16,47 "
       "C -8,56 -34,48 -42,30 Z")
HEAD_SCALE = 1.1
HINGE = (-16, 16)
FANG = "M -7,-6 C -8,8 -4,18 -1,25 C 5,16 8,6 7,-6 Z"


def draw_segment(pen: Pen, phase: float, coat: Coat) -> None:
    """First plain, and then with fins. It has no glow, which would stain its neighbours."""
    if phase > 0:
        for side in (1, -1):
            tips: list[Point] = [(-24, 88 * side), (-56, 80 * side), (-68, 57 * side)]
            with pen.outlined(coat.skin.line, 5):
                _draw_fin(pen, coat, (12, 32 * side), tips, (-30, 34 * side))
    _draw_scales(pen, coat)


def draw_tail(pen: Pen, phase: float, coat: Coat) -> None:
    """Its middle is its place in the row of segments. The fluke trails behind that."""
    with pen.placed(-42, 0):
        if coat is FRIGHTENED:
            _draw_shining_bubble(pen, phase)
        elif coat is RECOVERING:
            draw_breaking_bubble(pen)
    stem = ("M 40,-42 C 6,-42 -8,-20 -42,-12 C -56,-9 -56,9 -42,12 C -8,20 6,42 40,42 "
            "C 76,42 76,-42 40,-42 Z")
    with _glowing(pen, coat):
        # In its bubble the fluke is drawn in.
        with pen.placed(-28, 0, 13 * wave(phase), 0.98 if coat is DEADLY else 0.74):
            _draw_fluke(pen, phase, coat)
        pen.solid(stem, _flanks(coat), coat.skin.line.faded(0.5), 2)
        for x, size in ((-16, 0.55), (-34, 0.34)):
            _draw_rib(pen, coat, x, size)
    if coat is FRIGHTENED:
        for index, at in enumerate(((-88, -62), (-116, 26), (-34, 76))):
            size = 0.65 + 0.35 * wave(phase + index / 3)
            pen.fill(placed(star(4, 30, 7), at, scale=size), WHITE)


def draw_head(pen: Pen, phase: float, coat: Coat, roused: bool = False) -> None:
    """Its neck is a segment, where the first one of the body would be."""
    deadly = coat is DEADLY
    gape = (25 + 6 * wave(phase) if roused else 14 + 4 * wave(phase)) if deadly else 5 + 6 * phase
    # Its frill stands up when it is roused, and trembles when it is afraid.
    spread = (1.16 if roused else 1 if deadly else 0.84) + 0.04 * wave(phase + 0.25)
    with pen.placed(-50, 0):
        _draw_scales(pen, coat)
    with pen.placed(0, 0, scale=HEAD_SCALE), _glowing(pen, coat):
        for side in (1, -1):
            tips = [polar(reach * spread, angle * side, (-26, 0))
                    for reach, angle in ((88, 98), (98, 121), (92, 144))]
            _draw_fin(pen, coat, (-8, 14 * side), tips, (-54, 14 * side))
        _draw_horns(pen, coat)
        _draw_maw(pen, gape, roused)
        if deadly:
            _draw_fangs(pen, gape)
        _draw_jaw(pen, coat, gape)
        _draw_skull(pen, coat)
        with pen.placed(14, -25, scale=1.75):
            if deadly:
                draw_socket(pen, roused)
            else:
                draw_scared_eye(pen, coat.skin.line)
            if coat is RECOVERING:
                draw_scowl(pen, coat.skin.line)


def _draw_shining_bubble(pen: Pen, phase: float) -> None:
    light = (GOLD[0], GOLD[0], GOLD[0], GOLD[0], GOLD[1].faded(0.85), GOLD[1].faded(0))
    reach = 104 + 3 * wave(phase)
    pen.fill(circle(0, 0, reach), outwards(0, 0, reach, *light))
    draw_whole_bubble(pen)
    pen.fill(circle(0, 0, 69), outwards(0, 0, 69, GOLD[1], rgb("#ff9820"), rgb("#b85008")))


@contextmanager
def _glowing(pen: Pen, coat: Coat) -> Iterator[None]:
    with pen.outlined(coat.glow.faded(0.06 * coat.glow.alpha), 5), pen.outlined(coat.skin.line):
        yield


def _flanks(coat: Coat) -> Paint:
    """Lit along the spine, since a segment may lie any way up."""
    skin = coat.skin
    return downwards(-HALF_GIRTH, HALF_GIRTH, coat.dark.towards(skin.shade, 0.4), skin.shade,
                     skin.flesh.towards(skin.light, 0.3), skin.shade,
                     coat.dark.towards(skin.shade, 0.4))


def _draw_scales(pen: Pen, coat: Coat) -> None:
    # The full line dies away in the scales, or it would cut the serpent into beads.
    pen.stroke(SCALES, coat.dark.towards(coat.skin.line, 0.5), 7)
    for corner in (SCALE_CORNER, flipped(SCALE_CORNER)):
        pen.fill(corner, coat.skin.line)
    pen.stroke(SEGMENT_FRONT, coat.skin.line, 2 * OUTLINE)
    pen.fill(SEGMENT, _flanks(coat))
    with pen.inside(SEGMENT):
        pen.fill(SEGMENT, across(-34, 14, coat.dark.faded(0), coat.dark.faded(0.6)))
        pen.stroke(SCALES, coat.skin.light.faded(0.55), 6)
    _draw_rib(pen, coat, -24, 1)


def _draw_rib(pen: Pen, coat: Coat, x: float, size: float) -> None:
    """A vertebra with its pair of ribs. Only a deadly ghost shows its bones."""
    if coat is not DEADLY:
        return
    rib = ribbon(curve((2, 0), (4, 18), (-10, 33)), 8, 7, 2)
    with pen.placed(x, 0, scale=size):
        for bone in (rib, flipped(rib), "M 14,0 L 0,-8 L -24,0 L 0,8 Z"):
            pen.fill(bone, WHITE)


def _draw_fin(pen: Pen, coat: Coat, root: Point, tips: list[Point], end: Point) -> None:
    """Spines that fan out from `root`, with a web that sags between them."""
    edge = [root]
    for (ax, ay), (bx, by) in zip(tips, [*tips[1:], end]):
        sag = (0.36 * (ax + bx) + 0.28 * root[0], 0.36 * (ay + by) + 0.28 * root[1])
        edge += curve((ax, ay), sag, (bx, by))
    pen.solid(polygon(edge), outwards(*root, 80, coat.dark, coat.dark, coat.skin.shade),
              coat.skin.shade, 1)
    for tip in tips:
        pen.fill(ribbon([root, tip], 10, 3), coat.skin.light)


def _draw_fluke(pen: Pen, phase: float, coat: Coat) -> None:
    def trailing(x: float, y: float) -> Point:
        return x + y * 0.14 * wave(phase - 0.2), y

    lobe = ("M 6,0 C 4,-40 -34,-74 -88,-78 C -74,-66 -70,-58 -70,-50 L -92,-40 "
            "C -76,-32 -68,-24 -66,-16 L -104,0 Z ")
    rays = [ribbon(curve((0, 0), (-14, -56), (-86, -77)), 12, 10, 2),
            ribbon(curve((0, 0), (-36, -32), (-90, -40)), 8, 7, 2),
            ribbon([(0, 0), (-102, 0)], 9, 2)]
    web = outwards(0, 0, 90, coat.dark, coat.dark, coat.skin.flesh)
    if coat is FRIGHTENED:
        web = outwards(0, 0, 90, coat.skin.shade, coat.skin.flesh, coat.skin.light)
    for half in (lobe, flipped(lobe)):
        pen.solid(warped(half, trailing), web, web, 1)
    for ray in rays + [flipped(ray) for ray in rays]:
        pen.fill(warped(ray, trailing), WHITE if coat is FRIGHTENED else coat.skin.light)


def _draw_horns(pen: Pen, coat: Coat) -> None:
    bone = across(-60, 10, WHITE, WHITE, coat.skin.light)
    for spine, width in ((curve((22, -42), (18, -74), (-12, -90)), 18),
                         (curve((0, -40), (-14, -80), (-52, -66), (-78, -100)), 27),
                         (curve((76, -30), (78, -48), (68, -60)), 15)):
        pen.solid(ribbon(spine, width, 0.68 * width, 1), bone, coat.skin.line, 3.5)


def _opened(path: str, gape: float) -> str:
    return placed(placed(path, (-HINGE[0], -HINGE[1])), HINGE, gape)


def _draw_maw(pen: Pen, gape: float, roused: bool) -> None:
    chin = polar(84, gape, HINGE)
    maw = polygon([(-20, 0), (84, -6), *curve((82, 2), (58, 20), chin), (-20, 26)])
    pen.fill(maw, GHOSTLY.line)
    if roused:
        with pen.inside(maw):
            pen.fill(maw, outwards(10, 22, 58, Colour(1, 0.9, 0.4), EMBER, EMBER.faded(0)))


def _draw_fangs(pen: Pen, gape: float) -> None:
    for x, y, size in ((26, 20, 0.6), (46, 18, 0.65), (67, 13, 0.85)):
        pen.solid(_opened(placed(FANG, (x, y), 184, size), gape), WHITE, GHOSTLY.line, 1.5)
    for x, y, size in ((14, 8, 0.65), (35, 7, 0.8), (57, 3, 0.8), (79, 4, 1.15)):
        pen.solid(placed(FANG, (x, y), 0, size), WHITE, GHOSTLY.line, 1.5)


def _draw_jaw(pen: Pen, coat: Coat, gape: float) -> None:
    skin = coat.skin
    for x, y in ((56, 32), (32, 38)):
        pen.fill(_opened(placed("M 10,0 C 6,10 -4,18 -18,22 L -10,0 Z", (x, y)), gape), skin.light)
    jaw = _opened(JAW, gape)
    pen.solid(jaw, skin.shade, skin.line, 2.5)
    with pen.inside(jaw):
        pen.stroke(_opened("M 80,26 C 60,42 40,34 14,48 C 0,54 -20,52 -34,44", gape),
                   skin.flesh.towards(skin.light, 0.7), 16)


def _draw_skull(pen: Pen, coat: Coat) -> None:
    skin = coat.skin
    pen.solid(SKULL, skin.light, skin.line, 3)
    with pen.inside(SKULL):
        with pen.blurred(2):
            pen.fill(placed(SKULL, (0, 9)), downwards(-40, 30, skin.flesh, skin.flesh, skin.shade))
        for at in ((44, -24), (55, -26)):
            pen.stroke(placed("M 0,0 C 6,4 8,8 8,13", at), coat.dark, 3.5)
    pen.fill(placed(ellipse(0, 0, 7, 3.8), (78, -23), 35), skin.line)
    for x, reach in ((-20, 22), (-35, 16)):
        gill = line(curve((x + 4, -8 - reach), (x - 8, -8), (x + 2, reach - 8)))
        pen.stroke(gill, WHITE if coat is DEADLY else coat.dark, 6)
