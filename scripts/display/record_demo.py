#!/usr/bin/python3
"""Takes the README's pictures in the real window, and renders its clip of the autopilot."""

import struct
import time

from PIL import Image
from virtual_screen import ROOT, VirtualScreen, running, virtual_screen

SIZE = (960, 540)
WAIT_SECONDS = 3.6
SHOWN_DIVES = (3, 10, 16, 22, 26)


def grab(screen: VirtualScreen) -> Image.Image:
    # A frame that the server was still writing differs from a second look.
    dump = screen.pixels.read_bytes()
    while dump != (again := screen.pixels.read_bytes()):
        dump = again
    (header_size,) = struct.unpack_from(">I", dump)
    (colour_count,) = struct.unpack_from(">I", dump, 76)
    return Image.frombytes("RGB", SIZE, dump[header_size + 12 * colour_count:], "raw", "BGRX")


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


def main() -> None:
    pictures = ROOT / "docs" / "pictures"
    with virtual_screen(*SIZE) as screen:
        with running(screen.start_game()):
            time.sleep(2)
            grab(screen).save(pictures / "screenshot.png")
        expedition_sheet(screen).save(pictures / "expedition.png")
        replay = screen.folder / "demo.replay"
        screen.run_command("sim", "--level", 6, "--seed", 3, "--pilot", "search", "--ticks", 900,
                           "--record", replay)
        screen.run_command("render", replay, "-o", pictures / "play.gif", "--from", 3, "--to", 13)


if __name__ == "__main__":
    main()
