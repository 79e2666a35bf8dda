"""Finds the edge of the ink that strokes leave.

FreeType darkens the places where two contours overlap, so the strokes must be merged. Sampling the
distance to the nearest stroke and following its zero line does that with no special cases.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from metrics import PEN_HEIGHT, PEN_WIDTH
from strokes import Dab, Stroke

Points = NDArray[np.complex128]
Distances = NDArray[np.float64]
Sample = tuple[int, int]
Crossing = tuple[Sample, Sample]  # A sample in the ink, and its neighbour outside.

SPACING = 2
MARGIN = 3 * SPACING
# Stretching y by this much makes the pen a circle.
STRETCH = PEN_WIDTH / PEN_HEIGHT


def radius(dab: Dab) -> float:
    return dab.size * PEN_WIDTH / 2


def span(dabs: list[Dab]) -> tuple[complex, complex]:
    """Return the corners of a box around the dabs."""
    reach = (max(map(radius, dabs)) + MARGIN) * (1 + 1j)
    xs, ys = [dab.at.real for dab in dabs], [dab.at.imag for dab in dabs]
    return complex(min(xs), min(ys)) - reach, complex(max(xs), max(ys)) + reach


def grid_around(strokes: list[Stroke]) -> Points:
    low, high = span([dab for stroke in strokes for dab in stroke.dabs])
    # Most edges lie on whole units, and a sample exactly on one would be ambiguous.
    xs = np.arange(round(low.real), high.real, SPACING) + 0.37
    ys = np.arange(round(low.imag), high.imag, SPACING) + 0.37
    return np.asarray(xs[:, None] + 1j * ys[None, :])


def distance_to_sweep(points: Points, start: Dab, end: Dab) -> Distances:
    """Return how far each point is outside the ink of a straight move of the pen."""
    offsets = (points.real - start.at.real) + 1j * STRETCH * (points.imag - start.at.imag)
    move = complex((end.at - start.at).real, STRETCH * (end.at - start.at).imag)
    growth = radius(end) - radius(start)
    if abs(move) <= abs(growth):
        return np.asarray(np.abs(offsets) - max(radius(start), radius(end)))
    local = offsets / move
    # Where the pen grows, the dab that comes nearest lies a little ahead.
    lead = growth / (abs(move) ** 2 - growth**2) ** 0.5
    along = np.clip(local.real + lead * np.abs(local.imag), 0, 1)
    return np.asarray(np.abs(offsets - along * move) - radius(start) - along * growth)


def enclosed(grid: Points, stroke: Stroke) -> NDArray[np.bool_]:
    inside = np.zeros(grid.shape, dtype=np.bool_)
    for a, b in pairwise(dab.at for dab in stroke.dabs):
        if a.imag != b.imag:
            x = a.real + (grid.imag - a.imag) * (b - a).real / (b - a).imag
            inside ^= ((a.imag > grid.imag) != (b.imag > grid.imag)) & (grid.real < x)
    return inside


def distance_to_ink(grid: Points, strokes: list[Stroke]) -> Distances:
    distances = np.full(grid.shape, float(MARGIN))
    for stroke in strokes:
        for start, end in pairwise(stroke.dabs[:1] + stroke.dabs):
            low, high = ((corner - grid[0, 0]) / SPACING for corner in span([start, end]))
            near = np.s_[max(0, int(low.real)):int(high.real), max(0, int(low.imag)):int(high.imag)]
            distances[near] = np.minimum(distances[near], distance_to_sweep(grid[near], start, end))
        if stroke.is_filled:
            distances[enclosed(grid, stroke)] = -MARGIN
    return distances


def link_crossings(is_ink: NDArray[np.bool_]) -> dict[Crossing, Crossing]:
    """Marching squares: map each crossing of the edge to the next, with the ink on the right."""
    count = is_ink[:-1, :-1].astype(int) + is_ink[1:, :-1] + is_ink[:-1, 1:] + is_ink[1:, 1:]
    links: dict[Crossing, Crossing] = {}
    for x, y in np.argwhere(count % 4 != 0).tolist():
        sides = list(pairwise([(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y), (x, y)]))
        entries = [(a, b) for a, b in sides if is_ink[a] and not is_ink[b]]
        exits = [(b, a) for a, b in sides if is_ink[b] and not is_ink[a]]
        links.update(zip(entries, exits))
    return links


def edges(strokes: list[Stroke]) -> list[Points]:
    """Return each closed edge of the ink as a dense loop of points."""
    if not strokes:
        return []
    grid = grid_around(strokes)
    distances = distance_to_ink(grid, strokes)
    links = link_crossings(distances < 0)
    loops = []
    while links:
        crossing = next(iter(links))
        loop = []
        while crossing in links:
            inner, outer = crossing
            share = distances[inner] / (distances[inner] - distances[outer])
            loop.append(grid[inner] + (grid[outer] - grid[inner]) * share)
            crossing = links.pop(crossing)
        loops.append(np.array(loop))
    return loops
