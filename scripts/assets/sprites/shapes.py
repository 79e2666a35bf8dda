"""Shapes as SVG path data: the absolute commands M, L, C and Z, and points written as x,y.

A tile is 100 long, y runs down, and a figure faces right with its middle at the origin.
"""

import math
from collections.abc import Callable, Sequence

Point = tuple[float, float]


def wave(turns: float) -> float:
    return math.sin(math.tau * turns)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Angles run clockwise from the right."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def line(points: Sequence[Point]) -> str:
    return "M " + " L ".join(f"{x},{y}" for x, y in points) + " "


def polygon(points: Sequence[Point]) -> str:
    return line(points) + "Z "


def box(left: float, top: float, right: float, bottom: float) -> str:
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def ellipse(x: float, y: float, radius_x: float, radius_y: float) -> str:
    # Control points this far out make a cubic curve follow a quarter circle.
    handle_x, handle_y = 0.5523 * radius_x, 0.5523 * radius_y
    left, right, top, bottom = x - radius_x, x + radius_x, y - radius_y, y + radius_y
    return (
        f"M {right},{y} C {right},{y + handle_y} {x + handle_x},{bottom} {x},{bottom} "
        f"C {x - handle_x},{bottom} {left},{y + handle_y} {left},{y} "
        f"C {left},{y - handle_y} {x - handle_x},{top} {x},{top} "
        f"C {x + handle_x},{top} {right},{y - handle_y} {right},{y} Z "
    )


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def arc(radius: float, start: float, end: float, centre: Point = (0, 0)) -> str:
    return line([polar(radius, start + (end - start) * i / 24, centre) for i in range(25)])


def star(points: int, outer: float, inner: float) -> str:
    """Its first tip points up."""
    return polygon(
        [polar(inner if i % 2 else outer, 180 * i / points - 90) for i in range(2 * points)]
    )


def curve(*controls: Point) -> list[Point]:
    """Points along a Bezier curve of any degree."""

    def at(share: float) -> Point:
        points = list(controls)
        while len(points) > 1:
            points = [
                (ax + (bx - ax) * share, ay + (by - ay) * share)
                for (ax, ay), (bx, by) in zip(points, points[1:])
            ]
        return points[0]

    return [at(i / 24) for i in range(25)]


def heading_at(spine: Sequence[Point], index: int) -> float:
    (ax, ay), (bx, by) = spine[max(index - 1, 0)], spine[min(index + 1, len(spine) - 1)]
    return math.degrees(math.atan2(by - ay, bx - ax))


def ribbon(spine: Sequence[Point], *widths: float) -> str:
    """A band along `spine`, whose width passes through `widths` at even steps."""

    def edge(index: int, side: float) -> Point:
        along = index / (len(spine) - 1) * (len(widths) - 1)
        stop = min(int(along), len(widths) - 2)
        width = widths[stop] + (widths[stop + 1] - widths[stop]) * (along - stop)
        return polar(width / 2, heading_at(spine, index) + side, spine[index])

    indices = range(len(spine))
    return polygon([edge(i, -90) for i in indices] + [edge(i, 90) for i in reversed(indices)])


def warped(path: str, move: Callable[[float, float], Point]) -> str:
    def word(text: str) -> str:
        return "{},{}".format(*move(*map(float, text.split(",")))) if "," in text else text

    return " ".join(map(word, path.split())) + " "


def placed(path: str, at: Point, degrees: float = 0, scale: float = 1) -> str:
    """Scaled and turned about the origin, which then moves to `at`."""
    cos, sin = polar(scale, degrees)
    return warped(path, lambda x, y: (at[0] + x * cos - y * sin, at[1] + x * sin + y * cos))


def mirrored(path: str) -> str:
    return warped(path, lambda x, y: (-x, y))


def flipped(path: str) -> str:
    """Upside down."""
    return warped(path, lambda x, y: (x, -y))
