"""A thin layer over cairo that paints the paths of `shapes`."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import cairo
from PIL import Image, ImageFilter

from colour import NIGHT, Colour, outwards
from shapes import circle, polar

Paint = Colour | cairo.Gradient

# A whole pixel on a tile of 16.
OUTLINE = 6


class Pen:
    def __init__(self, surface: cairo.ImageSurface) -> None:
        self._size = (surface.get_width(), surface.get_height())
        self._context = _rounded_context(surface)

    def fill(self, path: str, paint: Paint) -> None:
        self._prepare(path, paint)
        self._context.fill()

    def stroke(self, path: str, paint: Paint, width: float) -> None:
        self._prepare(path, paint)
        self._context.set_line_width(width)
        self._context.stroke()

    def solid(self, path: str, paint: Paint, outline: Paint = NIGHT, width: float = 3) -> None:
        """Fill with a dark line around, which sets a thing off from coral and water alike."""
        self.stroke(path, outline, 2 * width)
        self.fill(path, paint)

    def rod(self, path: str, paint: Paint, width: float) -> None:
        """The same for a stroke."""
        self.stroke(path, NIGHT, width + 6)
        self.stroke(path, paint, width)

    def halo(self, x: float, y: float, radius: float, colour: Colour) -> None:
        fading = (colour.faded(colour.alpha * share) for share in (1, 0.62, 0.28, 0.08, 0))
        self.fill(circle(x, y, radius), outwards(x, y, radius, *fading))

    @contextmanager
    def placed(self, x: float, y: float, degrees: float = 0, scale: float = 1,
               squeeze: float = 1) -> Iterator[None]:
        """`squeeze` scales the x axis alone."""
        self._context.save()
        self._context.translate(x, y)
        self._context.rotate(math.radians(degrees))
        self._context.scale(scale * squeeze, scale)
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
    def layer(self, opacity: float | cairo.Gradient = 1) -> Iterator[None]:
        """Fade what is drawn as a whole, so that its shapes do not show through each other."""
        self._context.push_group()
        yield
        self._context.pop_group_to_source()
        if isinstance(opacity, cairo.Gradient):
            self._context.mask(opacity)
        else:
            self._context.paint_with_alpha(opacity)

    @contextmanager
    def on_paint(self) -> Iterator[None]:
        """Draw only where this layer already has paint."""
        self._context.save()
        self._context.set_operator(cairo.OPERATOR_ATOP)
        yield
        self._context.restore()

    @contextmanager
    def outlined(self, colour: Colour = NIGHT, width: float = OUTLINE) -> Iterator[None]:
        """One line around all that is drawn, as a layer."""
        self._context.push_group()
        yield
        figure = self._context.pop_group()
        self._context.set_source_rgba(*colour)
        for degrees in range(0, 360, 20):
            # Each copy hardens the soft edge of the others, which adds about this much.
            with self.placed(*polar(width - 0.7, degrees)):
                self._context.mask(figure)
        self._context.set_source(figure)
        self._context.paint()

    @contextmanager
    def blurred(self, radius: float, opacity: float = 1) -> Iterator[None]:
        # Cairo has no blur. Its pixels are premultiplied, so each channel can be blurred alone.
        outer, surface = self._context, cairo.ImageSurface(cairo.FORMAT_ARGB32, *self._size)
        self._context = _rounded_context(surface)
        self._context.set_matrix(outer.get_matrix())
        yield
        self._context = outer
        pixels = math.hypot(*outer.user_to_device_distance(0, radius))
        sharp = Image.frombytes("RGBA", self._size, bytes(surface.get_data()))
        surface.get_data()[:] = sharp.filter(ImageFilter.GaussianBlur(pixels)).tobytes()
        surface.mark_dirty()
        outer.save()
        outer.identity_matrix()
        outer.set_source_surface(surface)
        outer.paint_with_alpha(opacity)
        outer.restore()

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


def _rounded_context(surface: cairo.ImageSurface) -> cairo.Context:
    context = cairo.Context(surface)
    context.set_line_cap(cairo.LINE_CAP_ROUND)
    context.set_line_join(cairo.LINE_JOIN_ROUND)
    return context


def render(draw: Callable[[Pen], None], width: int, height: int, scale: float) -> Image.Image:
    """What `draw` paints around the middle of a picture, at `scale` pixels a unit."""
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    pen = Pen(surface)
    with pen.placed(width / 2, height / 2, scale=scale):
        draw(pen)
    return Image.frombytes("RGBA", (width, height), bytes(surface.get_data()), "raw", "BGRa")
