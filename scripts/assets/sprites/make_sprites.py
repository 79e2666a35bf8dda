"""Draw the sprite atlases, the logos and the icon into assets/pictures.

Needs Debian's python3-cairo. Run as: /usr/bin/python3 scripts/assets/sprites/make_sprites.py
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import cairo

import explosion
import eyes
import food
import ghost_body
import ghosts
import logo
import pacman
import puzzle
from palette import COLOUR_BLIND_SAFE, STANDARD, Palette
from pen import Pen

PICTURES = Path(__file__).resolve().parents[3] / "assets" / "pictures"

# A cell covers 2x2 maze tiles. Sprites are drawn around its centre and keep 3 pixels clear of
# its edges, so that scaling never bleeds one into the next.
CELL = 128
COLUMNS, ROWS = 12, 9

# Each picture comes in several sizes, so that a small window loads little.
CELL_SIZES = (32, 64, 128)
LOGO_HEIGHTS = (96, 180, 360)
ATLASES = {"sprites": STANDARD, "sprites-safe": COLOUR_BLIND_SAFE}

UP, LEFT, DOWN, RIGHT = HEADINGS = (0, 270, 180, 90)

Drawing = Callable[[Pen], None]


def chomping(heading: float) -> list[Drawing]:
    return animated(lambda pen, frame: pacman.draw_chomp(pen, heading, frame), pacman.CHOMP_FRAMES)


def animated(draw: Callable[[Pen, int], None], frames: int = ghost_body.FRAMES) -> list[Drawing]:
    return [partial(draw, frame=frame) for frame in range(frames)]


def floating(palette: Palette, *bodies: Callable[[Pen, int, Palette], None]) -> list[Drawing]:
    return [sprite for draw in bodies for sprite in animated(partial(draw, palette=palette))]


def looking_around(draw: Callable[[Pen, float], None]) -> list[Drawing]:
    return [partial(draw, heading=heading) for heading in HEADINGS]


def atlas_rows(palette: Palette) -> list[list[Drawing]]:
    """The game finds sprites by their position, so it must change along with this layout."""
    return [
        chomping(UP) + chomping(LEFT),
        chomping(DOWN) + chomping(RIGHT),
        animated(pacman.draw_death, pacman.DEATH_FRAMES),
        floating(palette, ghosts.draw_blinky, ghosts.draw_pinky, ghosts.draw_inky),
        floating(palette, ghosts.draw_clyde, ghosts.draw_greendy, ghosts.draw_friendy),
        floating(palette, ghosts.draw_greendy_rushing, ghosts.draw_friendy_angry)
        + looking_around(eyes.draw_calm),
        floating(palette, ghosts.draw_frightened)
        + animated(ghosts.draw_flashing)
        + looking_around(eyes.draw_fierce),
        [*food.FRUITS, food.draw_green_apple, food.draw_dot, food.draw_power_dot],
        [puzzle.draw_bomb]
        + animated(puzzle.draw_spark, puzzle.SPARK_FRAMES)
        + [puzzle.draw_exit, puzzle.draw_reset, food.draw_empty_star, *explosion.FRAMES],
    ]


def draw_atlas(pen: Pen, palette: Palette) -> None:
    for row, sprites in enumerate(atlas_rows(palette)):
        for column, draw in enumerate(sprites):
            with pen.placed((column + 0.5) * CELL, (row + 0.5) * CELL):
                draw(pen)


def save(name: str, width: int, height: int, draw: Drawing, scale: float = 1) -> None:
    """`width` and `height` are those of the drawing, before it is scaled."""
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, round(width * scale), round(height * scale))
    pen = Pen(surface)
    with pen.placed(0, 0, scale=scale):
        draw(pen)
    surface.write_to_png(str(PICTURES / f"{name}.png"))


def main() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    for name, palette in ATLASES.items():
        draw = partial(draw_atlas, palette=palette)
        for size in CELL_SIZES:
            save(f"{name}-{size}", COLUMNS * CELL, ROWS * CELL, draw, size / CELL)
    for height in LOGO_HEIGHTS:
        save(f"logo-{height}", logo.WIDTH, logo.HEIGHT, logo.draw_title, height / logo.HEIGHT)
    save("icon", logo.ICON_SIZE, logo.ICON_SIZE, logo.draw_icon)


if __name__ == "__main__":
    main()
