"""What makes a sea creature a ghost: a skull's eye, bare ribs, a glow and a tail of mist.

A deadly one is grey, for the game to tint, but for the ember in a roused eye. The frightened all
look alike, and are not tinted. Tiles can be 14 pixels wide, so details are few and large.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from colour import TINT, WHITE, Colour, across, downwards, grey, outwards, rgb
from pen import OUTLINE, Pen
from shapes import Point, arc, circle, ellipse, placed, polygon, ribbon, wave

EMBER = Colour(1, 0.2, 0.04)
BUBBLE_RADIUS = 74


class Mood(Enum):
    HUNTING = auto()
    ROUSED = auto()
    AFRAID = auto()


@dataclass
class Anatomy:
    """A creature at one moment of its stroke."""

    body: list[str]
    eyes: list[Point]
    eye_size: float
    gasp: Point  # Where its mouth is when it is afraid.
    fins: list[str] = field(default_factory=list)  # Darker flesh, behind the body.
    belly: list[str] = field(default_factory=list)  # Paler flesh, trimmed to the body.
    bones: list[str] = field(default_factory=list)
    creases: list[str] = field(default_factory=list)
    mouth: str = ""
    teeth: list[str] = field(default_factory=list)  # They are trimmed to the mouth.
    sparks: list[str] = field(default_factory=list)
    wisps: list[Point] = field(default_factory=list)  # Where its trail starts.
    gone_at: float = -100  # Where along x its tail has faded away.
    middle: Point = (0, 0)  # What goes in the middle of a bubble.
    shrunk: float = 0.8  # The scale at which it fits there.


# It takes how far through its stroke it is, from 0 to 1.
Creature = Callable[[float, Mood], Anatomy]


class Skin(NamedTuple):
    light: Colour
    flesh: Colour
    shade: Colour
    line: Colour


GHOSTLY = Skin(grey(0.76), grey(0.53), TINT, grey(0))
GILDED = Skin(rgb("#fff07a"), rgb("#ffd820"), rgb("#ffc010"), rgb("#241400"))
BLANCHED = Skin(WHITE, rgb("#f4e8e4"), rgb("#ecdcd8"), rgb("#240608"))
WARNING = rgb("#ff6a50")


def teeth(start: Point, end: Point, count: int, length: float) -> list[str]:
    """A row along a jaw, pointing down, or up if `length` is negative."""

    def at(share: float, drop: float = 0) -> Point:
        return (start[0] + (end[0] - start[0]) * share / count,
                start[1] + (end[1] - start[1]) * share / count + drop)

    return [polygon([at(i), at(i + 0.5, length), at(i + 1)]) for i in range(count)]


def draw_ghost(pen: Pen, phase: float, creature: Creature, mood: Mood) -> None:
    anatomy = creature(phase, mood)
    _draw_trail(pen, anatomy, phase)
    fading = (WHITE.faded(alpha) for alpha in (1, 0.92, 0.75, 0.45, 0))
    with pen.layer(across(anatomy.gone_at + 44, anatomy.gone_at, *fading)):
        with pen.blurred(2.6, 0.7):
            for part in anatomy.fins + anatomy.body:
                pen.solid(part, TINT, TINT, OUTLINE + 4)
        with pen.outlined(GHOSTLY.line):
            _draw_flesh(pen, anatomy, GHOSTLY)
            for spark in anatomy.sparks:
                pen.stroke(spark, WHITE, 6)
        _draw_bones(pen, anatomy)
    _draw_jaws(pen, anatomy)
    for eye in anatomy.eyes:
        # A pair scowls towards its middle.
        with pen.placed(*eye, scale=anatomy.eye_size / 10,
                        squeeze=-1 if eye in anatomy.eyes[1:] else 1):
            draw_socket(pen, mood is Mood.ROUSED)


def draw_frightened(pen: Pen, phase: float, creature: Creature) -> None:
    """Gilded by the flare, and shut in a bubble. The round shape tells it apart without colour."""
    anatomy = creature(0.1 + phase / 6, Mood.AFRAID)
    draw_whole_bubble(pen)
    _draw_captive(pen, anatomy, phase, GILDED)
    pen.stroke(arc(BUBBLE_RADIUS - 11, 208, 238), WHITE.faded(0.9), 6)


def draw_recovering(pen: Pen, phase: float, creature: Creature) -> None:
    """White and scowling, in a bubble that has turned red and is breaking up."""
    anatomy = creature(0.1 + phase / 6, Mood.AFRAID)
    draw_breaking_bubble(pen)
    _draw_captive(pen, anatomy, phase, BLANCHED)


def draw_whole_bubble(pen: Pen) -> None:
    # It is dark and its rim is white: gold in blue would be the eel's green, and in gold a coin.
    _draw_glass(pen, rgb("#140c04"), rgb("#3c3428"))
    pen.stroke(circle(0, 0, BUBBLE_RADIUS), downwards(-74, 74, WHITE, WHITE.faded(0.5)), 4.5)


def draw_breaking_bubble(pen: Pen) -> None:
    _draw_glass(pen, rgb("#400408"), rgb("#a01414"))
    for piece in range(6):
        pen.rod(arc(BUBBLE_RADIUS + 2, 60 * piece + 10, 60 * piece + 50), WARNING, 10)


def _draw_glass(pen: Pen, middle: Colour, edge: Colour) -> None:
    shades = (colour.faded(0.9) for colour in (middle, middle, middle, edge))
    pen.fill(circle(0, 0, BUBBLE_RADIUS), outwards(0, 0, BUBBLE_RADIUS, *shades))
    pen.stroke(circle(0, 0, BUBBLE_RADIUS + 3), GHOSTLY.line.faded(0.85), 7)


def _draw_captive(pen: Pen, anatomy: Anatomy, phase: float, skin: Skin) -> None:
    """It presses against its bubble, so that its own shape stays plain."""
    with pen.placed(0, 0, 5 * wave(phase + 0.25), anatomy.shrunk * 1.14):
        with pen.placed(-anatomy.middle[0], -anatomy.middle[1]):
            with pen.outlined(skin.line, 5):
                _draw_flesh(pen, anatomy, skin)
            _draw_scared_face(pen, anatomy, skin.line, scowls=skin is BLANCHED)


def _draw_flesh(pen: Pen, anatomy: Anatomy, skin: Skin) -> None:
    for fin in anatomy.fins:
        pen.solid(fin, skin.shade, skin.shade, 1.5)
    for part in anatomy.body:
        pen.stroke(part, skin.line.faded(0.25), 5)
    with pen.layer():
        for part in anatomy.body:
            pen.fill(part, skin.light)
        with pen.on_paint():
            # The body again, lower down, leaves a rim of light along the top.
            with pen.blurred(2):
                for part in anatomy.body:
                    pen.fill(placed(part, (0, 9)),
                             downwards(-40, 55, skin.flesh, skin.flesh, skin.shade))
            for part in anatomy.belly:
                pen.fill(part, skin.flesh.towards(skin.light, 0.7))
            for crease in anatomy.creases:
                pen.stroke(crease, skin.line.faded(0.4), 3.5)


def _draw_bones(pen: Pen, anatomy: Anatomy) -> None:
    # The shadow is what shows them on a pale ghost.
    for paint, width in ((grey(0.42), 10), (WHITE, 6)):
        for bone in anatomy.bones:
            pen.stroke(bone, paint, width)


def _draw_jaws(pen: Pen, anatomy: Anatomy) -> None:
    pen.solid(anatomy.mouth, GHOSTLY.line, GHOSTLY.line, 2)
    with pen.inside(anatomy.mouth):
        for tooth in anatomy.teeth:
            pen.fill(tooth, WHITE)


def _draw_trail(pen: Pen, anatomy: Anatomy, phase: float) -> None:
    for index, (x, y) in enumerate(anatomy.wisps):
        length = 97 + x
        spine = [(x - length * i / 16, y + 0.45 * i * wave(i / 17 - phase + index * 0.37))
                 for i in range(17)]
        with pen.blurred(1.2):
            pen.fill(ribbon(spine, 16, 20, 12, 1),
                     across(x, x - length, grey(0.55, 0.7), grey(0.55, 0.55), grey(0.5, 0.2)))


def draw_socket(pen: Pen, burning: bool) -> None:
    """The scowling socket of a skull, with a light deep in it."""
    socket = "M -10,-10 L 12,-2.5 C 12,6 6,10.5 -1,10.5 C -10,10.5 -14,0 -10,-10 Z"
    pen.solid(socket, GHOSTLY.line, GHOSTLY.line, 2 if burning else 1)
    with pen.inside(socket):
        if burning:
            pen.fill(socket, EMBER)
            pen.fill(circle(1.5, 1.5, 4), Colour(1, 0.9, 0.4))
        else:
            pen.halo(1.5, 1, 9, TINT)
            pen.fill(circle(1, 1, 5.2), WHITE)
    pen.stroke("M -12,-11 L 13,-2.8", GHOSTLY.line, 3.2)


def _draw_scared_face(pen: Pen, anatomy: Anatomy, line: Colour, scowls: bool = False) -> None:
    size = 1.15 * anatomy.eye_size
    for index, (x, y) in enumerate(anatomy.eyes):
        with pen.placed(x, y, scale=size / 10):
            draw_scared_eye(pen, line)
            if scowls:
                draw_scowl(pen, line, -1 if index else 1)
    pen.fill(ellipse(*anatomy.gasp, 7, 8.5), line)


def draw_scared_eye(pen: Pen, line: Colour) -> None:
    """The reverse of a deadly eye: round and white, with a dark pupil that looks behind."""
    pen.solid(circle(0, 0, 10), WHITE, line, 2.4)
    pen.fill(circle(-2, 0.5, 4.2), line)


def draw_scowl(pen: Pen, line: Colour, facing: int = 1) -> None:
    """A lid for that eye."""
    with pen.inside(circle(0, 0, 11)), pen.placed(0, 0, squeeze=facing):
        pen.fill(polygon([(-12, -12), (12, -12), (12, 1), (-12, -8)]), line)
