"""The logo and the icon."""

from colour import COPPER, GOLD, NIGHT, WHITE, Colour, downwards, rgb, rounded
from effects import bubble
from finds import NACRE
from pen import Paint, Pen
from shapes import circle, placed, polar, ribbon, wave
from submarine import LIT_GLASS, draw_cruising

LOGO_SIZE = (840, 210)
ICON_SIZE = 128

SPECTRAL = rgb("#6ff0dc")
STEM = 21

# Each letter is the path of a round nib, standing on y = 0.
LETTERS = {
    "G": "M 78,-88 C 60,-112 0,-108 0,-50 C 0,10 84,14 84,-44 L 52,-44",
    "h": "M 0,-108 L 0,0 M 0,-36 C 8,-74 52,-76 52,-38 L 52,0",
    "s": "M 43,-59 C 28,-72 0,-67 2,-49 C 4,-32 44,-37 45,-17 C 46,2 14,6 -1,-8",
    "t": "M 14,-94 L 14,-24 C 14,-4 26,2 42,-3 M -3,-64 L 39,-64",
    "R": "M 0,0 L 0,-100 L 28,-100 C 76,-100 76,-46 28,-46 L 2,-46 M 32,-46 C 50,-36 52,-12 68,0",
    "e": "M 2,-31 L 58,-35 C 58,-78 0,-78 0,-33 C 0,2 34,6 53,-6",
    "f": "M 14,0 L 14,-78 C 14,-102 32,-108 48,-102 M -3,-62 L 40,-62",
}
GHOST = (("G", -376, 52, -3), ("h", -258, 50, 2), ("s", -80, 52, -3), ("t", -5, 49, 3))
REEF = (("R", 96, 52, -1), ("e", 188, 52, -3), ("e", 274, 51, 2), ("f", 354, 52, 1))


def _word(letters: tuple[tuple[str, int, int, int], ...]) -> str:
    return "".join(placed(LETTERS[name], (x, y), lean) for name, x, y, lean in letters)


def _draw_ghostly_word(pen: Pen) -> None:
    word = _word(GHOST)
    for index, x in enumerate((-352, -322, -258, -206, -62, 18)):
        wisp = [(x - 0.9 * i + 0.45 * i * wave(i / 15 + index * 0.3), 50 + 2.6 * i)
                for i in range(19)]
        with pen.blurred(1.5):
            pen.fill(ribbon(wisp, 24, 15, 8, 1), downwards(52, 100, SPECTRAL.faded(0.7),
                                                           SPECTRAL.faded(0.05)))
    with pen.blurred(10, 0.7):
        pen.stroke(word, SPECTRAL, STEM + 8)
    pen.stroke(word, downwards(-70, 66, WHITE, rgb("#d8fff6"), SPECTRAL), STEM + 4)
    with pen.blurred(2.5):
        pen.stroke(word, downwards(-70, 66, rgb("#e4fffa"), rgb("#8fe8e0"), rgb("#2c9ca8")),
                   STEM - 7)


def _draw_porthole(pen: Pen) -> None:
    """It stands for the o."""
    pen.solid(circle(0, 0, 44), downwards(-44, 44, *COPPER))
    pen.solid(circle(0, 0, 27), rounded(0, 4, 30, *LIT_GLASS[1:], NIGHT), GOLD[1], 4)
    for bolt in range(8):
        pen.solid(circle(*polar(37.5, 45 * bolt + 22), 2.3), GOLD[0], COPPER[3], 1)
    pen.halo(0, 2, 25, WHITE.faded(0.4))
    pen.fill(circle(0, 2, 13.5), rounded(0, 2, 13.5, *NACRE))


def _draw_sprig(pen: Pen, paint: Paint, grown: float) -> None:
    pen.stroke("M 0,2 C 2,-14 -3,-26 0,-42 M 0,-8 C 12,-10 17,-18 16,-30 M 14,-17 L 25,-21 "
               "M 0,-17 C -10,-19 -14,-25 -14,-34", paint, 7 + grown)


def _draw_coral_word(pen: Pen) -> None:
    word = _word(REEF)
    sprigs = ((100, -54, -24, 0.9), (397, 63, 6, 0.85))
    coral = downwards(-95, 66, rgb("#ffd9a8"), rgb("#ffa183"), rgb("#f0705f"), rgb("#c2445c"))

    def draw(paint: Paint, sprig_paint: Colour, grown: float) -> None:
        for x, y, lean, size in sprigs:
            with pen.placed(x, y, lean, size):
                _draw_sprig(pen, sprig_paint, grown)
        pen.stroke(word, paint, STEM + 3 + grown)

    with pen.blurred(6, 0.7):
        draw(NIGHT, NIGHT, 10)
    draw(rgb("#5c1c34"), rgb("#5c1c34"), 6)
    with pen.layer():
        draw(coral, rgb("#ffc79c"), 0)
        with pen.on_paint():
            with pen.blurred(2, 0.5):
                pen.stroke(placed(word, (-3, -6)), rgb("#fff0d0"), 6)
            for index in range(380):
                # Steps of unrelated lengths scatter the pores evenly.
                x, y = 70 + 350 * (index * 0.7549 % 1), -62 + 132 * (index * 0.5698 % 1)
                size = 1.2 + index % 3 * 0.7
                pen.fill(circle(x, y + 1, size), rgb("#ffd9b8").faded(0.5))
                pen.fill(circle(x, y, size), rgb("#a83850").faded(0.55))


def draw_logo(pen: Pen) -> None:
    with pen.placed(-14, 0, scale=0.97):
        _draw_ghostly_word(pen)
        with pen.placed(-142, 19):
            _draw_porthole(pen)
        _draw_coral_word(pen)
        for x, y, radius in ((-140, -42, 7), (-124, -62, 10), (-142, -85, 5.5)):
            bubble(pen, (x, y), radius)


def draw_icon(pen: Pen) -> None:
    tile = ("M -36,-62 L 36,-62 C 54,-62 62,-54 62,-36 L 62,36 C 62,54 54,62 36,62 L -36,62 "
            "C -54,62 -62,54 -62,36 L -62,-36 C -62,-54 -54,-62 -36,-62 Z")
    pen.fill(tile, downwards(-62, 62, rgb("#1a8a92"), rgb("#0d4a5a"), rgb("#06202c")))
    with pen.inside(tile):
        pen.halo(0, -4, 66, SPECTRAL.faded(0.3))
        pen.fill("M -62,40 C -44,32 -34,50 -14,50 C 10,50 34,48 62,36 L 62,62 L -62,62 Z",
                 downwards(34, 66, rgb("#f09078"), rgb("#8c3448")))
        with pen.placed(2, 0, -8, 0.64):
            draw_cruising(pen, 0)
        for x, y, radius in ((-46, -30, 5), (-37, -45, 7)):
            bubble(pen, (x, y), radius)
