"""Everything that lies in the maze to be eaten."""

from palette import INK, IVORY, LEAF, STANDARD, STEM, WHITE, rgb
from pen import Pen, circle, ellipse, lit, polygon, star

GOLD = rgb(0xFFC526)
DOT = rgb(0xFFE6C4)

APPLE_LEFT_HALF = "M 0,-21 C -20,-35 -40,-22 -39,2 C -38,26 -20,48 0,39 "
STAR = star(5, 42, 20)


def draw_leaf(pen: Pen, x: float, y: float, degrees: float, scale: float = 1) -> None:
    with pen.placed(x, y, degrees, scale):
        pen.fill("M 0,0 C 6,-12 21,-11 31,0 C 21,10 7,10 0,0 Z", lit(LEAF, 15, 0, 15))
        pen.stroke("M 2,0 L 21,0", LEAF.darker(0.4), 1.8)


def draw_glint(pen: Pen, x: float, y: float, scale: float = 1) -> None:
    with pen.placed(x, y, 30, scale):
        pen.fill(ellipse(0, 0, 4, 8), WHITE.faded(0.75))


def draw_cherries(pen: Pen) -> None:
    pen.stroke("M -21,2 C -16,-16 -2,-30 14,-38 C 12,-22 17,-8 20,8", STEM, 5)
    draw_leaf(pen, 13, -37, 18)
    for x, y in ((-21, 15), (20, 22)):
        pen.fill(circle(x, y, 21), lit(rgb(0xF51D3F), x, y, 21, shade=0.45))
        draw_glint(pen, x - 9, y - 7, 0.75)


def draw_strawberry(pen: Pen) -> None:
    berry = "M 0,-27 C 22,-34 39,-23 36,-3 C 33,17 13,43 0,43 C -13,43 -33,17 -36,-3 "
    berry += "C -39,-23 -22,-34 0,-27 Z"
    pen.fill(berry, lit(rgb(0xFF2C48), 0, 4, 38, shade=0.4))
    for y, seeds in ((-4, 4), (11, 3), (25, 2)):
        for seed in range(seeds):
            pen.fill(ellipse(16 * seed - 8 * (seeds - 1), y, 2.4, 3.6), rgb(0xFFF0A8))
    pen.stroke("M 0,-28 C 0,-34 1,-37 4,-40", LEAF, 6)
    for _ in pen.both_sides():
        calyx = "M 0,-31 C 10,-37 22,-35 30,-27 L 16,-25 L 20,-14 L 7,-20 L 0,-10 Z"
        pen.fill(calyx, LEAF, 1)


def draw_peach(pen: Pen) -> None:
    fruit = "M 0,-24 C 22,-36 42,-18 40,5 C 38,28 16,36 0,43 C -16,36 -38,28 -40,5 "
    fruit += "C -42,-18 -22,-36 0,-24 Z"
    blush = rgb(0xF2564B)
    pen.fill(fruit, lit(rgb(0xFFAE5E), 0, 5, 40))
    with pen.inside(fruit):
        pen.glow("M 30,12 L 22,26", blush.faded(0.7), 36, width=16)
        pen.fill("M -1,-24 C 19,-10 19,24 0,43 C 13,20 12,-6 -1,-24 Z", blush.darker(0.15), 0.5)
    draw_leaf(pen, 0, -26, -25)
    draw_leaf(pen, 0, -26, -155)
    draw_glint(pen, -23, -6)


def draw_red_apple(pen: Pen) -> None:
    pen.stroke("M 0,-20 C 0,-28 -2,-35 -6,-40", STEM, 6)
    apple = APPLE_LEFT_HALF + "C 20,48 38,26 39,2 C 40,-22 20,-35 0,-21 Z"
    pen.fill(apple, lit(rgb(0xEB1F2A), 0, 7, 39, shade=0.45))
    draw_leaf(pen, 1, -30, -22)
    draw_glint(pen, -22, -7, 1.15)


def draw_grapes(pen: Pen) -> None:
    pen.stroke("M 0,-20 C 0,-30 -3,-36 -10,-40", STEM, 6)
    draw_leaf(pen, 0, -31, -15)
    for y, count in ((32, 1), (17, 2), (1, 3), (-15, 4)):
        for index in range(count):
            x = 19 * index - 9.5 * (count - 1)
            pen.outlined(circle(x, y, 11), lit(rgb(0xAE5CFF), x, y, 11), rgb(0x42167E), 1.3)
            draw_glint(pen, x - 4, y - 4, 0.38)


def draw_star(pen: Pen) -> None:
    with pen.placed(0, 4):
        pen.fill(polygon(STAR), rgb(0xFFAE1F), 3)
        for index in range(0, 10, 2):
            pen.fill(polygon([(0, 0), STAR[index - 1], STAR[index]]), rgb(0xFFF08A))


def draw_empty_star(pen: Pen) -> None:
    slate = rgb(0x737A99)
    with pen.placed(0, 4):
        pen.fill(polygon(STAR), slate.faded(0.2))
        pen.stroke(polygon(STAR), slate, 6)


def draw_bell(pen: Pen) -> None:
    pen.stroke(circle(0, -34, 6), GOLD.darker(0.15), 4.5)
    pen.fill(circle(0, 32, 10), lit(rgb(0xD5E6F5), 0, 34, 10))
    bell = "M -37,23 C -22,10 -33,-31 0,-31 C 33,-31 22,10 37,23 Z"
    pen.fill(bell, lit(GOLD, 0, -2, 32, shade=0.3))
    pen.stroke("M -32,20 L 32,20", GOLD.darker(0.4), 3)
    pen.stroke("M -35,26 L 35,26", lit(GOLD, 0, 36, 36), 9)
    pen.stroke("M -17,2 C -16,-10 -14,-18 -8,-21", WHITE.faded(0.8), 4.5)


def draw_key(pen: Pen) -> None:
    steel = lit(rgb(0xCFE0F0), 0, 10, 36)
    with pen.placed(0, 0, -40):
        pen.stroke("M 0,-6 L 0,44", steel, 11)
        pen.fill("M 0,19 L 17,19 L 17,24 L 0,24 Z M 0,35 L 19,35 L 19,40 L 0,40 Z", steel, 2)
        pen.stroke(circle(0, -26, 16), lit(rgb(0x4FC8FF), 0, -26, 24), 12)
        pen.stroke("M -8,-2 L 8,-2", IVORY, 6)


def draw_green_apple(pen: Pen) -> None:
    bite = "C 25,24 19,17 22,11 C 12,7 12,-4 21,-7 C 19,-14 24,-20 30,-21 "
    apple = f"{APPLE_LEFT_HALF} C 14,45 26,36 33,23 {bite} C 22,-29 10,-28 0,-21 Z"
    skin = rgb(0x8CF53C)
    pen.glow(apple, STANDARD.greendy.faded(0.8), 16)
    pen.stroke("M 0,-20 C 0,-28 2,-35 6,-40", STEM, 6)
    pen.fill(apple, lit(skin, 0, 7, 39))
    with pen.inside(apple):
        pen.stroke(f"M 33,23 {bite}", skin.mixed(INK, 0.3), 15)
        pen.stroke(f"M 33,23 {bite}", IVORY, 12)
    draw_leaf(pen, -1, -30, -158)
    draw_glint(pen, -22, -7, 1.15)


def draw_dot(pen: Pen) -> None:
    pen.fill(circle(0, 0, 8), DOT)


def draw_power_dot(pen: Pen) -> None:
    ball = circle(0, 0, 26)
    pen.glow(ball, rgb(0xFFC37A).faded(0.65), 13)
    pen.fill(ball, lit(DOT, 0, 0, 26, shade=0.08))


FRUITS = (
    draw_cherries, draw_strawberry, draw_peach, draw_red_apple,
    draw_grapes, draw_star, draw_bell, draw_key,
)
