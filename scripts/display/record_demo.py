#!/usr/bin/python3
"""Takes the README's pictures, and its film of the autopilot, in the real window."""

import struct
import time

from PIL import Image, ImageChops
from virtual_screen import ROOT, VirtualScreen, running, virtual_screen

SIZE = (960, 540)
FRAME_SECONDS = 0.04
WAIT_SECONDS = 3.6
FILM_SECONDS = 9
CLEAR = 255
WATER_COLOURS = 110
SHOWN_DIVES = (3, 10, 16, 22, 26)


def grab(screen: VirtualScreen) -> Image.Image:
    # A frame that the server was still writing differs from a second look.
    dump = screen.pixels.read_bytes()
    while dump != (again := screen.pixels.read_bytes()):
        dump = again
    (header_size,) = struct.unpack_from(">I", dump)
    (colour_count,) = struct.unpack_from(">I", dump, 76)
    return Image.frombytes("RGB", SIZE, dump[header_size + 12 * colour_count:], "raw", "BGRX")


def film(screen: VirtualScreen) -> list[Image.Image]:
    frames = []
    with running(screen.start_game("play", "--level", "6", "--seed", "3", "--pilot", "search")):
        start = time.monotonic() + WAIT_SECONDS
        for number in range(round(FILM_SECONDS / FRAME_SECONDS)):
            time.sleep(max(start + number * FRAME_SECONDS - time.monotonic(), 0))
            frames.append(grab(screen))
    return frames


def expedition_sheet(screen: VirtualScreen) -> Image.Image:
    """The chart, and a dive from each zone."""
    views: list[list[str]] = [[]]
    views += [["--dive", str(dive), "--pilot", "search"] for dive in SHOWN_DIVES]
    width, height = SIZE[0] // 2, SIZE[1] // 2
    sheet = Image.new("RGB", (3 * width, 2 * height))
    for index, view in enumerate(views):
        with running(screen.start_game("play", "--pack", "expedition", "--seed", "1", *view)):
            time.sleep(WAIT_SECONDS)
            sheet.paste(grab(screen).reduce(2), (index % 3 * width, index // 3 * height))
    return sheet


def shared_palette(frames: list[Image.Image]) -> Image.Image:
    """One palette for all frames, or the walls would shimmer."""
    samples = frames[::20]
    sheet = Image.new("RGB", (SIZE[0] * len(samples), SIZE[1]))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (index * SIZE[0], 0))
    # The first keeps the small bright figures true, and the second the wide dark water.
    bright = sheet.quantize(CLEAR - WATER_COLOURS, Image.Quantize.MAXCOVERAGE).getpalette() or []
    common = sheet.quantize(WATER_COLOURS, Image.Quantize.MEDIANCUT).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette(bright[:3 * (CLEAR - WATER_COLOURS)] + common[:3 * WATER_COLOURS])
    return palette


def changes_only(frame: Image.Image, before: Image.Image) -> Image.Image:
    """Leaving the unchanged pixels clear makes the file several times smaller."""
    indices = [Image.frombytes("L", SIZE, image.tobytes()) for image in (frame, before)]
    unchanged = ImageChops.difference(*indices).point(lambda gap: 255 if gap == 0 else 0)
    changes = frame.copy()
    changes.paste(CLEAR, mask=unchanged)
    return changes


def main() -> None:
    pictures = ROOT / "docs" / "pictures"
    with virtual_screen(*SIZE) as screen:
        with running(screen.start_game()):
            time.sleep(2)
            grab(screen).save(pictures / "screenshot.png")
        expedition_sheet(screen).save(pictures / "expedition.png")
        frames = film(screen)
    palette = shared_palette(frames)
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    rest = [changes_only(frame, before) for before, frame in zip(frames, frames[1:])]
    frames[0].save(pictures / "play.gif", save_all=True, append_images=rest, loop=0, disposal=1,
                   transparency=CLEAR, optimize=False, duration=round(FRAME_SECONDS * 1000))


if __name__ == "__main__":
    main()
