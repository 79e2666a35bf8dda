"""The bomb going off: a flash, a fireball, then smoke."""

import math

from palette import WHITE, Colour, rgb
from pen import Pen, circle, polar, polygon, star, vertical_blend

YELLOW = rgb(0xFFE23D)
ORANGE = rgb(0xFF8F1F)
RED = rgb(0xE8401C)
SMOKE = rgb(0x858399)

PUFFS = 7
CENTRE = "M 0,0 L 0,0"
BILLOW = circle(0, -4, 6) + circle(-5, 1, 5) + circle(5, 0, 5) + circle(1, 4, 5.5)


def draw_puffs(pen: Pen, colour: Colour, distance: float, radius: float, degrees: float) -> None:
    """A ring of billows, uneven so that it does not look like a flower."""
    for index in range(PUFFS):
        unevenness = math.sin(2.4 * index + degrees)
        x, y = polar(distance * (1 - 0.07 * unevenness), degrees + 360 * index / PUFFS)
        with pen.placed(x, y, 30 * unevenness, radius / 10 * (1 + 0.22 * unevenness)):
            pen.fill(BILLOW, vertical_blend(-10, 10, colour.lighter(0.2), colour, colour))


def draw_cloud(pen: Pen, colour: Colour, radius: float, degrees: float) -> None:
    draw_puffs(pen, colour, 0.64 * radius, 0.35 * radius, degrees)
    pen.fill(circle(0, 0, 0.62 * radius), colour)


def draw_embers(pen: Pen, colour: Colour, distance: float, length: float) -> None:
    """They fly towards the corners, where the cell has room for them."""
    for degrees, lag in ((38, 0), (57, 6), (131, 1), (217, 5), (233, 0), (314, 2)):
        with pen.placed(0, 0, degrees):
            pen.stroke(f"M 0,{lag - distance} L 0,{lag - distance + length}", colour, 4)


def draw_flash(pen: Pen) -> None:
    pen.glow(circle(0, 0, 16), YELLOW, 34)
    pen.fill(polygon(star(8, 46, 19)), YELLOW.lighter(0.4), 1)
    pen.fill(polygon(star(4, 56, 15)), WHITE)
    pen.fill(circle(0, 0, 20), WHITE)


def draw_blast(pen: Pen) -> None:
    pen.glow(circle(0, 0, 30), RED, 30)
    with pen.placed(0, 0, 10):
        pen.fill(polygon(star(11, 59, 33)), ORANGE, 1)
    draw_cloud(pen, YELLOW, 40, 20)
    draw_cloud(pen, WHITE, 27, 0)


def draw_fireball(pen: Pen) -> None:
    draw_embers(pen, YELLOW, 68, 9)
    draw_cloud(pen, RED, 58, 0)
    draw_cloud(pen, ORANGE, 47, 20)
    draw_cloud(pen, YELLOW, 33, 5)
    pen.glow(CENTRE, WHITE, 16, 16)


def draw_dying_fire(pen: Pen) -> None:
    draw_embers(pen, ORANGE, 73, 4)
    draw_cloud(pen, SMOKE.mixed(RED, 0.25).darker(0.25), 59, 0)
    draw_cloud(pen, RED, 43, 20)
    draw_cloud(pen, ORANGE, 26, 5)
    pen.glow(CENTRE, YELLOW, 14, 4)


def draw_smoke(pen: Pen) -> None:
    with pen.translucent(0.8):
        draw_puffs(pen, SMOKE.mixed(RED, 0.2).darker(0.4), 28, 17, 25)
        draw_puffs(pen, SMOKE, 41, 17, 0)


def draw_wisps(pen: Pen) -> None:
    with pen.translucent(0.4):
        draw_puffs(pen, SMOKE.darker(0.3), 38, 7, 25)
        draw_puffs(pen, SMOKE, 47, 11.5, 0)


FRAMES = (draw_flash, draw_blast, draw_fireball, draw_dying_fire, draw_smoke, draw_wisps)
