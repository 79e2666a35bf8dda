"""Trace pixels into outlines. Whole outlines leave no seams between pixels at any size."""

from drawings import Pixel

Point = tuple[int, int]
Edge = tuple[Point, Point]


def trace(ink: frozenset[Pixel]) -> list[list[Point]]:
    """Return closed contours with the ink on their right, as TrueType wants them."""
    edges = boundary_edges(ink)
    contours = []
    while edges:
        contours.append(corners(take_loop(edges)))
    return contours


def boundary_edges(ink: frozenset[Pixel]) -> set[Edge]:
    edges: set[Edge] = set()
    for x, y in ink:
        square = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges.update(zip(square, square[1:] + square[:1]))
    # Neighbouring pixels run along their shared side in opposite directions.
    return {(start, end) for start, end in edges if (end, start) not in edges}


def take_loop(edges: set[Edge]) -> list[Point]:
    """Remove one closed loop from `edges` and return its points."""
    loop = list(min(edges))
    edges.remove((loop[0], loop[1]))
    while loop[-1] != loop[0]:
        (previous_x, previous_y), (x, y) = loop[-2:]
        dx, dy = x - previous_x, y - previous_y
        # Trying the right turn first keeps a contour from crossing itself where pixels touch
        # only at a corner.
        right, ahead, left = (x + dy, y - dx), (x + dx, y + dy), (x - dy, y + dx)
        following = next(point for point in (right, ahead, left) if ((x, y), point) in edges)
        edges.remove(((x, y), following))
        loop.append(following)
    return loop[:-1]


def corners(loop: list[Point]) -> list[Point]:
    befores, afters = loop[-1:] + loop[:-1], loop[1:] + loop[:1]
    return [
        point
        for before, point, after in zip(befores, loop, afters)
        if before[0] != after[0] and before[1] != after[1]
    ]
