"""Draw every figure on one page, to judge it by: in colour and as a plain silhouette, with tiles
of 16, 24 and 64 pixels.

Run as: /usr/bin/python3 scripts/assets/sprites/proof_sheet.py OUT.png
"""

import sys

from PIL import Image, ImageChops, ImageDraw, ImageOps

from sheets import SHEETS

TILE_SIZES = (16, 24, 64)
WATER, PAPER = "#08262f", "#e9eef0"
COLUMNS, WIDTH, HEIGHT = 4, 480, 140

# Each of their frames is a figure of its own.
SHOWN_WHOLE = ("salvage", "star", "emblems", "leviathan-body")

# The game takes these from the rules file, or from the seat.
TINTS = {"shark": "#7fb2e6", "eel": "#b4ec51", "crab": "#f2ead8", "shrimp": "#ff9db8",
         "squid": "#b58cff", "puffer": "#4fe0b0", "school": "#7fb2e6", "burst": "#7fb2e6",
         "ink": "#b58cff", "ring": "#ffd75a", "aura": "#7fb2e6", "lifebuoy": "#ec9658",
         "helm": "#4aa3ff", "turn": "#4aa3ff", "pin": "#4aa3ff", "leviathan": "#ff6a5c"}


def tinted(picture: Image.Image, tint: str) -> Image.Image:
    """As the game does it: the grey in a pixel goes through a ramp, and the rest is kept."""
    red, green, blue, alpha = picture.split()
    greys = ImageChops.darker(red, ImageChops.darker(green, blue))
    rest = ImageChops.subtract(picture.convert("RGB"), greys.convert("RGB"))
    result = ImageChops.add(ImageOps.colorize(greys, "#040c18", "white", tint), rest)
    result.putalpha(alpha)
    return result


def coloured(name: str, frame: int, tile_pixels: int) -> Image.Image:
    picture = SHEETS[name].frame(frame, tile_pixels)
    tint = None if name.endswith(("frightened", "recovering")) else TINTS.get(name.split("-")[0])
    return tinted(picture, tint) if tint else picture


def silhouette(name: str, frame: int, tile_pixels: int) -> Image.Image:
    """All that is more solid than a glow."""
    fine = SHEETS[name].frame(frame, 4 * tile_pixels).getchannel("A")
    shape = fine.point(lambda level: 255 if level > 120 else 0).reduce(4)
    picture = Image.new("RGBA", shape.size, "black")
    picture.putalpha(shape)
    return picture


def panel(name: str, frame: int) -> Image.Image:
    page = Image.new("RGBA", (WIDTH, HEIGHT), WATER)
    page.paste(PAPER, (WIDTH // 2, 0, WIDTH, HEIGHT))
    for left, draw in ((0, coloured), (WIDTH // 2, silhouette)):
        for x, size in zip((24, 72, 170), TILE_SIZES):
            figure = draw(name, frame, size)
            layer = Image.new("RGBA", page.size)
            layer.paste(figure, (left + x - figure.width // 2, (HEIGHT - figure.height) // 2))
            page.alpha_composite(layer)
    ImageDraw.Draw(page).text((4, 2), name, "white")
    return page


def main(output: str) -> None:
    # The clam, the lamplight and a swap's rings are too wide for a panel.
    shown = [(name, frame) for name, sheet in SHEETS.items() if sheet.tiles < 4
             for frame in (range(sheet.frames) if name in SHOWN_WHOLE else [sheet.frames // 3])]
    page = Image.new("RGB", (COLUMNS * WIDTH, -(-len(shown) // COLUMNS) * HEIGHT), WATER)
    for index, (name, frame) in enumerate(shown):
        page.paste(panel(name, frame), (index % COLUMNS * WIDTH, index // COLUMNS * HEIGHT))
    page.save(output)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
