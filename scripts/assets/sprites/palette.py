"""Colours shared between the sprites and the logo."""

from typing import NamedTuple


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def mixed(self, other: "Colour", amount: float) -> "Colour":
        return Colour(*(own + (target - own) * amount for own, target in zip(self, other)))

    def lighter(self, amount: float) -> "Colour":
        return self.mixed(Colour(1, 1, 1, self.alpha), amount)

    def darker(self, amount: float) -> "Colour":
        return self.mixed(Colour(0, 0, 0, self.alpha), amount)

    def faded(self, alpha: float) -> "Colour":
        return self._replace(alpha=alpha)


def rgb(code: int) -> Colour:
    """The opaque colour written 0xRRGGBB."""
    return Colour(*(channel / 255 for channel in code.to_bytes(3, "big")))


WHITE = rgb(0xFFFFFF)
IVORY = rgb(0xFFF1D6)
INK = rgb(0x160C24)
TONGUE = rgb(0xFF6384)
LEAF = rgb(0x3DBE45)
STEM = rgb(0xC58A4A)

PACMAN = rgb(0xFFE81A)
BLINKY = rgb(0xFF2E35)
PINKY = rgb(0xFF9BD8)
INKY = rgb(0x2EE2F5)
CLYDE = rgb(0xFF8F24)
GREENDY = rgb(0x35CF4B)
FRIENDY = rgb(0xBE9A14)
GHOST_COLOURS = (BLINKY, PINKY, INKY, CLYDE, GREENDY, FRIENDY)
