"""Turns the dense edges of the ink into the few lines and quadratic curves of a TrueType glyph."""

from itertools import pairwise
from typing import Any

import numpy as np
from fontTools.pens.ttGlyphPen import TTGlyphPen

from ink import Points, edges
from strokes import Stroke, cross

# An end point, after its control point if it is a curve.
Segment = tuple[complex, ...]

LINE_TOLERANCE = 0.15
CURVE_TOLERANCE = 0.9
CORNER_ANGLE = 0.2  # Radians between neighbouring steps.
SHORTEST_SEGMENT = 5
SHORTEST_LINE = 60
SHORTEST_EDGE = 40  # In points. Less is a pinhole between strokes.


def thinned(loop: Points) -> Points:
    """Drop points so close to the one before that the direction between them is noise."""
    return np.asarray(loop[np.abs(loop - np.roll(loop, 1)) > 0.5])


def landmarks(loop: Points) -> list[int]:
    """Return the corners, the extremes and the ends of lines, where an outline needs a point."""
    arriving = loop - np.roll(loop, 1)
    leaving = np.roll(arriving, -1)
    turn = np.abs(np.angle(leaving / arriving))
    is_landmark = turn > CORNER_ANGLE
    for before, after in (arriving.real, leaving.real), (arriving.imag, leaving.imag):
        is_landmark |= np.sign(before.round(6)) != np.sign(after.round(6))
    for start, end in pairwise(np.flatnonzero(np.tile(turn, 2) > 1e-6) % len(loop)):
        if abs(loop[end] - loop[start]) > SHORTEST_LINE:
            is_landmark[[start, end]] = True
    found = np.flatnonzero(is_landmark).tolist()
    return [
        index
        for index, following in zip(found, found[1:] + found[:1])
        if abs(loop[following] - loop[index]) > SHORTEST_SEGMENT
    ]


def control_point(run: Points) -> complex | None:
    """Return where the tangents at the ends meet, if one curve through there follows the run."""
    start, end = run[0], run[-1]
    # The very last steps may already be turning a corner.
    leaving, arriving = run[2] - run[1], run[-2] - run[-3]
    turn = cross(leaving, arriving)
    if abs(turn) < 1e-9:
        return None
    control = start + leaving * cross(end - start, arriving) / turn
    t = np.linspace(0, 1, 24)
    curve = (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end
    return complex(control) if straying(curve, run) < CURVE_TOLERANCE else None


def straying(points: Points, path: Points) -> float:
    """Return the distance from the path to the farthest of the points."""
    steps = np.diff(path)
    offsets = points[:, None] - path[:-1]
    along = np.clip((offsets / steps).real, 0, 1)
    return float(np.abs(offsets - along * steps).min(axis=1).max())


def fit(run: Points) -> list[Segment]:
    if len(run) < 7 or straying(run, run[[0, -1]]) < LINE_TOLERANCE:
        return [(run[-1],)]
    control = control_point(run)
    if control is not None:
        return [(control, run[-1])]
    # Split where half of the turning is done, so that tight bends get the most points.
    steps = np.diff(run[1:-1])
    turned = np.cumsum(np.abs(np.angle(steps[1:] / steps[:-1])) + 1e-3)
    middle = int(np.clip(np.searchsorted(turned, turned[-1] / 2) + 2, 3, len(run) - 4))
    return fit(run[:middle + 1]) + fit(run[middle:])


def rounded(point: complex) -> tuple[int, int]:
    return round(point.real), round(point.imag)


def outline(strokes: list[Stroke]) -> Any:
    pen = TTGlyphPen(None)
    for loop in (thinned(edge) for edge in edges(strokes) if len(edge) >= SHORTEST_EDGE):
        stops = landmarks(loop)
        twice_round = np.tile(loop, 2)
        pen.moveTo(rounded(loop[stops[0]]))
        for start, end in pairwise(stops + [stops[0] + len(loop)]):
            for segment in fit(twice_round[start:end + 1]):
                pen.qCurveTo(*map(rounded, segment))
        pen.closePath()
    return pen.glyph()
