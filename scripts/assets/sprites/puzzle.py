"""The puzzle mode's bomb and the tiles that Pac-Man carries it to."""

from palette import IVORY, STEM, WHITE, rgb
from pen import Pen, circle, ellipse, lit, polar, polygon, star, vertical_blend

SPARK_FRAMES = 2

BOMB_RADIUS = 38
FUSE_TIP = (42, -42)


def draw_bomb(pen: Pen) -> None:
    iron, rim = rgb(0x39415E), rgb(0xBCCBF0)
    tip_x, tip_y = FUSE_TIP
    fuse = f"M 20,-35 C 25,-48 34,-50 {tip_x},{tip_y}"
    pen.stroke(fuse, STEM, 7)
    pen.stroke(fuse, IVORY, 3.5)
    with pen.placed(0, 0, 30):
        collar = "M -9,-43 L 9,-43 L 9,-30 L -9,-30 Z"
        pen.outlined(collar, vertical_blend(-43, -34, iron.lighter(0.45), iron), rim, 2.5)
    # Dark iron alone would sink into the black maze.
    pen.fill(circle(0, 0, BOMB_RADIUS), vertical_blend(-30, 38, rim, rim.darker(0.3)))
    pen.fill(circle(0, 0, BOMB_RADIUS - 3.5), lit(iron, 0, 0, BOMB_RADIUS, shade=0.7))
    pen.stroke("M 26,8 C 23,17 17,23 8,26", rim.faded(0.35), 4)
    with pen.placed(-15, -16, 42):
        pen.fill(ellipse(0, 0, 5.5, 11), WHITE.faded(0.85))


def draw_spark(pen: Pen, frame: int) -> None:
    """The game draws this over the bomb, with the two cells lined up."""
    degrees, reach = ((0, 17), (30, 14))[frame]
    with pen.placed(*FUSE_TIP, degrees):
        pen.glow(circle(0, 0, 3), rgb(0xFF7A1A), reach - 3)
        pen.fill(polygon(star(6, reach, 7)), rgb(0xFFB01F), 1)
        pen.fill(polygon(star(6, reach - 5, 5)), rgb(0xFFF58A))
        pen.fill(circle(0, 0, 4.5), WHITE)


def draw_exit(pen: Pen) -> None:
    green = rgb(0x3CF07A)
    arch = "M -30,38 L -30,-8 C -30,-48 30,-48 30,-8 L 30,38 Z"
    pen.glow(arch, green.faded(0.7), 14, 8)
    pen.fill(arch, vertical_blend(-34, 38, green.darker(0.88), green.darker(0.65), green))
    pen.stroke(arch, green, 8)
    pen.stroke(arch, green.lighter(0.65), 3)
    pen.stroke("M -38,38 L 38,38", green.lighter(0.65), 8)
    pen.fill("M 0,-19 L 15,1 L 5,1 L 5,21 L -5,21 L -5,1 L -15,1 Z", WHITE, 1.5)


def draw_reset(pen: Pen) -> None:
    cyan = rgb(0x2EE2F5)
    radius, head_degrees = 28, 350
    outer = [polar(radius + 4, degrees) for degrees in range(72, head_degrees + 1, 2)]
    inner = [polar(radius - 4, degrees) for degrees in range(head_degrees, 71, -2)]
    head = [
        polar(radius + 13, head_degrees),
        polar(radius + 5, head_degrees + 40),
        polar(radius - 13, head_degrees),
    ]
    arrow = polygon(outer + head + inner)
    with pen.placed(0, 0, 20):
        pen.glow(arrow, cyan.faded(0.55), 12)
        pen.fill(arrow, vertical_blend(-40, 36, cyan.lighter(0.55), cyan, cyan.darker(0.12)), 2)
