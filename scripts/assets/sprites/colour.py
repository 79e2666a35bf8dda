"""Colours, and the gradients made of them."""

from typing import NamedTuple

import cairo


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1

    def faded(self, alpha: float) -> "Colour":
        return self._replace(alpha=alpha)

    def towards(self, other: "Colour", amount: float) -> "Colour":
        return Colour(*(a + (b - a) * amount for a, b in zip(self, other)))


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return Colour(red / 255, green / 255, blue / 255)


def grey(level: float, alpha: float = 1) -> Colour:
    return Colour(level, level, level, alpha)


WHITE = grey(1)
BLACK = grey(0)
NIGHT = rgb("#0a1a22")

# The game tints a grey picture: black stays dark, white stays white, and this becomes the tint.
TINT = grey(0.5)

# Metals, from their light to their shade.
COPPER = (rgb("#ffe0b0"), rgb("#f7a04e"), rgb("#d9702c"), rgb("#86381a"))
GOLD = (rgb("#fff7c4"), rgb("#ffd75a"), rgb("#e8a62a"), rgb("#9c6012"))
IRON = (rgb("#c3d6dc"), rgb("#6f8893"), rgb("#3f5460"), rgb("#1e2c36"))
WOOD = (rgb("#f0c088"), rgb("#c98a4b"), rgb("#9a5e2e"), rgb("#663a1c"))


def _with_stops(gradient: cairo.Gradient, colours: tuple[Colour, ...]) -> cairo.Gradient:
    for index, colour in enumerate(colours):
        gradient.add_color_stop_rgba(index / (len(colours) - 1), *colour)
    return gradient


def downwards(top: float, bottom: float, *colours: Colour) -> cairo.Gradient:
    return _with_stops(cairo.LinearGradient(0, top, 0, bottom), colours)


def across(left: float, right: float, *colours: Colour) -> cairo.Gradient:
    return _with_stops(cairo.LinearGradient(left, 0, right, 0), colours)


def outwards(x: float, y: float, radius: float, *colours: Colour) -> cairo.Gradient:
    return _with_stops(cairo.RadialGradient(x, y, 0, x, y, radius), colours)


def rounded(x: float, y: float, radius: float, *colours: Colour) -> cairo.Gradient:
    """Shading for a ball, lit from above so that it stays right when mirrored."""
    return _with_stops(
        cairo.RadialGradient(x, y - 0.6 * radius, 0, x, y - 0.2 * radius, 1.25 * radius), colours
    )
