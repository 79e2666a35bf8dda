"""A stroke is the path of the pen's centre, written as a row of nodes.

A node is `x,y`, then optionally a heading, then optionally `*` and the pen's size there:

    31,270n*.46 196,480e 330,322s 330,46

A heading is n, e, s or w, or `@` and degrees anticlockwise from east. Two nodes that both have a
heading are joined by a curve, and any others by a line. A lone node is a dot.
"""

import cmath
import math
import re
from dataclasses import dataclass
from itertools import pairwise

from metrics import PEN_HEIGHT, PEN_WIDTH

NODE = re.compile(r"(-?\d+),(-?\d+)(?:([nesw])|@(-?\d+))?(?:\*([\d.]+))?")
COMPASS = {"e": 0, "n": 90, "w": 180, "s": 270}
# How far a curve's handles reach towards its corner. An ellipse has 0.552; more is plumper.
FULLNESS = 0.585
STEPS_PER_CURVE = 32
STEPS_PER_DOT = 64


@dataclass(frozen=True)
class Dab:
    """One touch of the pen. Points and directions are complex numbers throughout."""

    at: complex
    size: float


@dataclass(frozen=True)
class Stroke:
    dabs: tuple[Dab, ...]
    is_filled: bool = False

    def transformed(self, scale: complex = 1 + 1j, move: complex = 0, pen: float = 1) -> "Stroke":
        """Scale x by the real part and y by the imaginary part, then move."""
        dabs = (
            Dab(complex(dab.at.real * scale.real, dab.at.imag * scale.imag) + move, dab.size * pen)
            for dab in self.dabs
        )
        return Stroke(tuple(dabs), self.is_filled)


@dataclass(frozen=True)
class Node(Dab):
    heading: complex | None


def cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def parse_node(word: str) -> Node:
    match = NODE.fullmatch(word)
    if not match:
        raise ValueError(f"'{word}' is not a node")
    x, y, letter, degrees, size = match.groups()
    angle = COMPASS[letter] if letter else degrees
    heading = None if angle is None else cmath.rect(1, math.radians(int(angle)))
    return Node(complex(int(x), int(y)), float(size or 1), heading)


def handle_lengths(chord: complex, leaving: complex, arriving: complex) -> tuple[float, float]:
    turn = cross(leaving, arriving)
    if abs(turn) > 1e-6:
        to_corner, from_corner = cross(chord, arriving) / turn, cross(leaving, chord) / turn
        if to_corner > 0 and from_corner > 0:
            # A shallow arc needs longer handles than a quarter turn to be as round.
            shallowness = max(0, (arriving / leaving).real)
            reach = FULLNESS + (2 / 3 - FULLNESS) * shallowness
            return to_corner * reach, from_corner * reach
    # The tangents never meet, so the curve is an S.
    return abs(chord) * 0.38, abs(chord) * 0.38


def dabs_between(start: Node, end: Node) -> list[Dab]:
    """Return the dabs after `start`, up to and with `end`."""
    if start.heading is None or end.heading is None:
        return [end]
    first, second = handle_lengths(end.at - start.at, start.heading, end.heading)
    a, b, c, d = start.at, start.at + start.heading * first, end.at - end.heading * second, end.at
    dabs = []
    for step in range(1, STEPS_PER_CURVE + 1):
        t = step / STEPS_PER_CURVE
        u = 1 - t
        at = u**3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t**3 * d
        eased = t * t * (3 - 2 * t)
        dabs.append(Dab(at, start.size + (end.size - start.size) * eased))
    return dabs


def round_dot(dab: Dab) -> Stroke:
    """The pen is not a circle, so a dot is a filled ring, drawn with a pen of half the size."""
    wide, tall = dab.size * PEN_WIDTH / 4, dab.size * (PEN_WIDTH / 2 - PEN_HEIGHT / 4)
    angles = (math.tau * step / STEPS_PER_DOT for step in range(STEPS_PER_DOT + 1))
    ring = (complex(wide * math.cos(angle), tall * math.sin(angle)) for angle in angles)
    return Stroke(tuple(Dab(dab.at + point, dab.size / 2) for point in ring), is_filled=True)


def parse_stroke(words: list[str], is_filled: bool = False) -> Stroke:
    nodes = [parse_node(word) for word in words]
    if len(nodes) == 1:
        return round_dot(nodes[0])
    dabs: list[Dab] = [nodes[0]]
    for start, end in pairwise(nodes):
        dabs += dabs_between(start, end)
    return Stroke(tuple(dabs), is_filled)
