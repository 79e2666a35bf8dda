"""Draw assets/sprites.png, assets/logo.png and assets/icon.png.

Needs Debian's python3-cairo. Run as: /usr/bin/python3 scripts/assets/sprites/make_sprites.py
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import cairo

import eyes
import food
import ghost_body
import ghosts
import logo
import pacman
from pen import Pen

ASSETS = Path(__file__).resolve().parents[3] / "assets"

# A cell covers 2x2 maze tiles. Sprites are drawn around its centre and keep 3 pixels clear of
# its edges, so that scaling never bleeds one into the next.
CELL = 128
COLUMNS, ROWS = 12, 8

UP, LEFT, DOWN, RIGHT = HEADINGS = (0, 270, 180, 90)

Drawing = Callable[[Pen], None]


def chomping(heading: float) -> list[Drawing]:
    return animated(lambda pen, frame: pacman.draw_chomp(pen, heading, frame), pacman.CHOMP_FRAMES)


def animated(draw: Callable[[Pen, int], None], frames: int = ghost_body.FRAMES) -> list[Drawing]:
    return [partial(draw, frame=frame) for frame in range(frames)]


def looking_around(draw: Callable[[Pen, float], None]) -> list[Drawing]:
    return [partial(draw, heading=heading) for heading in HEADINGS]


def atlas_rows() -> list[list[Drawing]]:
    """The game finds sprites by their position, so it must change along with this layout."""
    return [
        chomping(UP) + chomping(LEFT),
        chomping(DOWN) + chomping(RIGHT),
        animated(pacman.draw_death, pacman.DEATH_FRAMES),
        animated(ghosts.draw_blinky) + animated(ghosts.draw_pinky) + animated(ghosts.draw_inky),
        animated(ghosts.draw_clyde) + animated(ghosts.draw_greendy) + animated(ghosts.draw_friendy),
        animated(ghosts.draw_greendy_rushing)
        + animated(ghosts.draw_friendy_angry)
        + looking_around(eyes.draw_calm),
        animated(ghosts.draw_frightened)
        + animated(ghosts.draw_flashing)
        + looking_around(eyes.draw_fierce),
        [*food.FRUITS, food.draw_green_apple, food.draw_dot, food.draw_power_dot],
    ]


def draw_atlas(pen: Pen) -> None:
    for row, sprites in enumerate(atlas_rows()):
        for column, draw in enumerate(sprites):
            with pen.placed((column + 0.5) * CELL, (row + 0.5) * CELL):
                draw(pen)


def save(name: str, width: int, height: int, draw: Drawing) -> None:
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    draw(Pen(surface))
    surface.write_to_png(str(ASSETS / name))


def main() -> None:
    ASSETS.mkdir(exist_ok=True)
    save("sprites.png", COLUMNS * CELL, ROWS * CELL, draw_atlas)
    save("logo.png", logo.WIDTH, logo.HEIGHT, logo.draw_title)
    save("icon.png", logo.ICON_SIZE, logo.ICON_SIZE, logo.draw_icon)


if __name__ == "__main__":
    main()
