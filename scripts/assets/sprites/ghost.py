"""What makes a sea creature a ghost: clear flesh, a bright rim, bones, a glow and a trail.

All is grey, for the game to tint, but for the ember in a roused eye.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from colour import TINT, WHITE, Colour, across, downwards, grey
from pen import Paint, Pen
from shapes import Point, circle, placed, ribbon, wave

EMBER = Colour(1, 0.2, 0.04)
RIM = 2.6


@dataclass
class Anatomy:
    """A creature at one moment of its stroke."""

    body: list[str]
    eyes: list[Point]
    eye_size: float
    fins: list[str] = field(default_factory=list)  # Thinner flesh, behind the body.
    feelers: list[str] = field(default_factory=list)  # Lines that belong to the outline.
    bones: list[str] = field(default_factory=list)
    creases: list[str] = field(default_factory=list)
    hollows: list[str] = field(default_factory=list)
    teeth: list[str] = field(default_factory=list)
    wisps: list[Point] = field(default_factory=list)  # Where its trail starts.
    fades: tuple[float, float] = (-50, -120)  # From solid to gone, along x.
    scale: float = 1


# It takes how far through its stroke it is, from 0 to 1, and whether it is roused.
Creature = Callable[[float, bool], Anatomy]


def draw_ghost(pen: Pen, phase: float, creature: Creature, roused: bool) -> None:
    anatomy = creature(phase, roused)
    with pen.placed(0, 0, scale=anatomy.scale):
        _draw_trail(pen, anatomy, phase)
        with pen.layer(across(*anatomy.fades, WHITE, WHITE.faded(0))):
            with pen.layer():
                with pen.blurred(8, 0.58 if roused else 0.5):
                    _draw_grown(pen, anatomy, TINT, RIM + 1)
                _hollow_out(pen, anatomy)
            _draw_flesh(pen, anatomy)
            _draw_outline(pen, anatomy, downwards(-45, 50, grey(0.96), grey(0.8), grey(0.6)), RIM)
            _draw_markings(pen, anatomy)
        for eye in anatomy.eyes:
            (_draw_burning_eye if roused else _draw_hollow_eye)(pen, eye, anatomy.eye_size)


def draw_frightened(pen: Pen, phase: float, creature: Creature, recovering: bool) -> None:
    """An empty outline. About to recover, it is nearly its old size and white hot."""
    anatomy = creature(0.1 + phase / 6, False)
    shiver = wave(phase + 0.25)
    with pen.placed(0, 2 * shiver, 3 * shiver, anatomy.scale * (0.92 if recovering else 0.76)):
        with pen.layer(across(anatomy.fades[0] - 20, anatomy.fades[1] - 10, WHITE, grey(1, 0))):
            if recovering:
                with pen.blurred(7, 0.6):
                    _draw_outline(pen, anatomy, grey(0.6), 8)
            with pen.layer(0.45):
                _draw_grown(pen, anatomy, grey(0.06), 0)
            _draw_outline(pen, anatomy, WHITE if recovering else grey(0.52), 6)
        for x, y in anatomy.eyes:
            pen.fill(circle(x, y, 7), grey(0.8))
            pen.fill(circle(x - 1.5, y, 3), grey(0))


def _draw_grown(pen: Pen, anatomy: Anatomy, paint: Paint, margin: float) -> None:
    for part in anatomy.fins + anatomy.body:
        pen.solid(part, paint, paint, margin)
    for feeler in anatomy.feelers:
        pen.stroke(feeler, paint, 1.4 * margin)


def _hollow_out(pen: Pen, anatomy: Anatomy) -> None:
    for part in anatomy.fins + anatomy.body:
        pen.erase(part)


def _draw_outline(pen: Pen, anatomy: Anatomy, paint: Paint, width: float) -> None:
    with pen.layer():
        _draw_grown(pen, anatomy, paint, width)
        _hollow_out(pen, anatomy)


def _draw_flesh(pen: Pen, anatomy: Anatomy) -> None:
    """Like glass, it is clearest in the middle and brightest at its edge."""
    with pen.layer():
        with pen.layer(0.7):
            for fin in anatomy.fins:
                pen.solid(fin, TINT, TINT, 0.8)
            for part in anatomy.body:
                pen.fill(part, downwards(-35, 35, grey(0.62), grey(0.46), grey(0.48)))
        with pen.blurred(4.5):
            _draw_outline(pen, anatomy, grey(0.6), 7)
        for x, y in anatomy.eyes:
            pen.halo(x, y, 40, grey(0.74, 0.95 / len(anatomy.eyes)))
        with pen.kept_inside():
            _draw_grown(pen, anatomy, WHITE, 1)


def _draw_markings(pen: Pen, anatomy: Anatomy) -> None:
    with pen.layer(0.6):
        for crease in anatomy.creases:
            pen.stroke(crease, grey(0.1), 2.6)
    with pen.layer(0.85):
        for bone in anatomy.bones:
            pen.stroke(bone, grey(0.97), 2.8)
    for hollow in anatomy.hollows:
        pen.fill(hollow, grey(0.03, 0.92))
    for tooth in anatomy.teeth:
        pen.solid(tooth, WHITE, WHITE, 0.5)


def _draw_trail(pen: Pen, anatomy: Anatomy, phase: float) -> None:
    for index, (x, y) in enumerate(anatomy.wisps):
        length = min(80, 96 / anatomy.scale + x)
        spine = [(x - length * i / 16, y + 0.42 * i * wave(i / 17 - phase + index * 0.37))
                 for i in range(17)]
        with pen.blurred(1.4):
            pen.fill(ribbon(spine, 6, 12, 7, 1),
                     across(x, x - length, grey(0.6, 0.26), grey(0.55, 0.32), grey(0.5, 0.06)))
        drift = (phase + index * 0.45) % 1
        mote = (x - length * (0.45 + 0.5 * drift), y * 0.9 - 10 - 5 * drift)
        pen.fill(circle(*mote, 2.6 - drift), grey(0.75, 0.36 * wave(drift / 2)))


def _draw_hollow_eye(pen: Pen, at: Point, size: float) -> None:
    """The socket of a skull, with a spark deep in it."""
    with pen.placed(*at, scale=size / 10, squeeze=_outward(at)):
        pen.fill("M -10,-8 C -4,-13 6,-9 12,-3 C 12,7 5,12 -2,11 C -11,9 -14,-2 -10,-8 Z",
                 grey(0.02))
        pen.halo(1.5, 1, 10, grey(0.55))
        pen.fill(circle(1.5, 1, 3.3), WHITE)


def _outward(eye: Point) -> int:
    """-1 for the right one of a pair, so that both scowl towards their middle."""
    return -1 if 0 < eye[0] < 15 else 1


def _draw_burning_eye(pen: Pen, at: Point, size: float) -> None:
    with pen.placed(*at, scale=size / 10, squeeze=_outward(at)):
        socket = "M -12,-10 L 13,-1 C 12,8 5,12 -2,11 C -10,9 -14,0 -12,-10 Z"
        pen.solid(socket, grey(0.02), grey(0.02), 2)
        pen.fill(placed(socket, (0, 0.6), scale=0.8), EMBER)
        pen.halo(0, 2, 20, EMBER.faded(0.6))
        pen.fill(circle(1, 3, 3), Colour(1, 0.9, 0.5))
