"""Draw the sprite sheets, the logo and the icon into assets/pictures, and the icons of packages.

Needs Debian's python3-cairo and python3-pil.
Run as: /usr/bin/python3 scripts/assets/sprites/make_sprites.py [SHEET...]
"""

import sys
from pathlib import Path

from PIL import Image

import logo
from pen import render
from sheets import SHEETS, Sheet

PICTURES = Path(__file__).resolve().parents[3] / "assets" / "pictures"

# Each picture comes in two sizes, so that a small window loads little.
TILE_PIXELS = {"small": 56, "large": 112}
LOGO_HEIGHTS = {"small": 160, "large": 360}
WINDOWS_ICON_SIDES = (256, 64, 48, 32, 24, 16)
WEB_ICON_SIDE = 512


def rounded_to(level: int, step: int) -> int:
    return min((level + step // 2) // step * step, 255)


def compact(picture: Image.Image, is_glow: bool = False) -> Image.Image:
    """With a palette, and without noise in the lowest bits, a PNG is a third of the size."""
    *colours, alpha = picture.split()
    # A glow would show coarse steps as rings.
    alpha = alpha.point(lambda level: rounded_to(level, 2 if level < 60 or is_glow else 8))
    colours = [band.point(lambda level: rounded_to(level, 8)) for band in colours]
    return Image.merge("RGBA", (*colours, alpha)).quantize(method=Image.Quantize.LIBIMAGEQUANT)


def row_of_frames(sheet: Sheet, tile_pixels: int) -> Image.Image:
    side = sheet.tiles * tile_pixels
    row = Image.new("RGBA", (side * sheet.frames, side))
    for index in range(sheet.frames):
        row.paste(sheet.frame(index, tile_pixels), (index * side, 0))
    return row


def save(picture: Image.Image, name: str) -> None:
    file = PICTURES / f"{name}.png"
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.save(file, optimize=True)


def save_windows_icon() -> None:
    largest, *others = (render(logo.draw_icon, side, side, side / logo.ICON_SIZE)
                        for side in WINDOWS_ICON_SIDES)
    largest.save(PICTURES.parent / "packaging" / "windows" / "ghostreef.ico", append_images=others,
                 sizes=[(side, side) for side in WINDOWS_ICON_SIDES])


def save_web_icon() -> None:
    side = WEB_ICON_SIDE
    icon = compact(render(logo.draw_icon, side, side, side / logo.ICON_SIZE), is_glow=True)
    icon.save(PICTURES.parent / "packaging" / "web-icon.png", optimize=True)


def main(names: list[str]) -> None:
    for name in names or SHEETS:
        for size, tile_pixels in TILE_PIXELS.items():
            row = row_of_frames(SHEETS[name], tile_pixels)
            save(compact(row, is_glow=name in ("beam", "blaze")), f"{size}/{name}")
    if names:
        return
    width, height = logo.LOGO_SIZE
    for size, pixels in LOGO_HEIGHTS.items():
        picture = render(logo.draw_logo, pixels * width // height, pixels, pixels / height)
        save(compact(picture), f"{size}/logo")
    save(render(logo.draw_icon, logo.ICON_SIZE, logo.ICON_SIZE, 1), "icon")
    save_windows_icon()
    save_web_icon()


if __name__ == "__main__":
    main(sys.argv[1:])
