"""A thin layer over cairo in which shapes are written as SVG path data."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import cairo

from palette import Colour

Paint = Colour | cairo.Gradient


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


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """A point around the origin, with angles running clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(points: int, outer: float, inner: float) -> list[tuple[float, float]]:
    """The corners of a star around the origin, starting with the tip that points up."""
    step = 180 / points
    return [polar(inner if index % 2 else outer, step * index) for index in range(2 * points)]


def lines_through(points: list[tuple[float, float]]) -> str:
    return "".join(f"L {x},{y} " for x, y in points)


def polygon(points: list[tuple[float, float]]) -> str:
    x, y = points[0]
    return f"M {x},{y} {lines_through(points[1:])} Z "


def vertical_blend(top: float, bottom: float, *colours: Colour) -> cairo.Gradient:
    gradient = cairo.LinearGradient(0, top, 0, bottom)
    for index, colour in enumerate(colours):
        gradient.add_color_stop_rgba(index / (len(colours) - 1), *colour)
    return gradient


def lit(colour: Colour, x: float, y: float, radius: float, shade: float = 0.25) -> cairo.Gradient:
    """Shading for a round thing at (x, y), lit from the upper left like every other sprite."""
    gradient = cairo.RadialGradient(
        x - 0.35 * radius, y - 0.5 * radius, 0, x - 0.15 * radius, y - 0.2 * radius, 1.35 * radius
    )
    gradient.add_color_stop_rgba(0, *colour.lighter(0.35))
    gradient.add_color_stop_rgba(0.35, *colour)
    gradient.add_color_stop_rgba(0.68, *colour)
    gradient.add_color_stop_rgba(1, *colour.darker(shade))
    return gradient


class Pen:
    """Draws paths made of the absolute commands M, L, C and Z, set apart by spaces."""

    def __init__(self, surface: cairo.ImageSurface) -> None:
        self._context = cairo.Context(surface)
        self._context.set_line_cap(cairo.LINE_CAP_ROUND)
        self._context.set_line_join(cairo.LINE_JOIN_ROUND)

    def fill(self, path: str, paint: Paint, rounding: float = 0) -> None:
        """Fill the path, grown by `rounding` on every side to blunt its corners."""
        self._prepare(path, paint)
        self._context.fill()
        if rounding:
            self.stroke(path, paint, 2 * rounding)

    def stroke(self, path: str, paint: Paint, width: float) -> None:
        self._prepare(path, paint)
        self._context.set_line_width(width)
        self._context.stroke()

    def outlined(self, path: str, paint: Paint, outline: Colour, width: float = 2) -> None:
        self.stroke(path, outline, 2 * width)
        self.fill(path, paint)

    def glow(self, path: str, colour: Colour, reach: int, width: float = 0) -> None:
        """A halo that fades out `reach` pixels beyond a stroke of the given width."""
        # Cairo has no blur, so ever narrower and stronger strokes replace one another.
        self._context.push_group()
        self._context.set_operator(cairo.OPERATOR_SOURCE)
        for distance in range(reach, 0, -1):
            strength = (1 - (distance - 1) / reach) ** 2
            self.stroke(path, colour.faded(colour.alpha * strength), width + 2 * distance)
        self._context.pop_group_to_source()
        self._context.paint()

    @contextmanager
    def placed(self, x: float, y: float, degrees: float = 0, scale: float = 1) -> Iterator[None]:
        self._context.save()
        self._context.translate(x, y)
        self._context.rotate(math.radians(degrees))
        self._context.scale(scale, scale)
        yield
        self._context.restore()

    @contextmanager
    def inside(self, path: str) -> Iterator[None]:
        self._context.save()
        self._trace(path)
        self._context.clip()
        yield
        self._context.restore()

    @contextmanager
    def translucent(self, alpha: float) -> Iterator[None]:
        """Fade what is drawn as a whole, so that its shapes do not show through each other."""
        self._context.push_group()
        yield
        self._context.pop_group_to_source()
        self._context.paint_with_alpha(alpha)

    def both_sides(self) -> Iterator[int]:
        """Run a loop body as written, then mirrored; yields the sign of the x axis."""
        for side in (1, -1):
            self._context.save()
            self._context.scale(side, 1)
            yield side
            self._context.restore()

    def _prepare(self, path: str, paint: Paint) -> None:
        self._trace(path)
        if isinstance(paint, Colour):
            self._context.set_source_rgba(*paint)
        else:
            self._context.set_source(paint)

    def _trace(self, path: str) -> None:
        words = iter(path.replace(",", " ").split())

        def numbers(count: int) -> list[float]:
            return [float(next(words)) for _ in range(count)]

        for command in words:
            if command == "M":
                self._context.move_to(*numbers(2))
            elif command == "L":
                self._context.line_to(*numbers(2))
            elif command == "C":
                self._context.curve_to(*numbers(6))
            elif command == "Z":
                self._context.close_path()
            else:
                raise ValueError(f"unknown path command {command!r}")
