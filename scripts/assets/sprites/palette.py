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


class Palette(NamedTuple):
    """The body colours by which a player tells the ghosts and their moods apart."""

    blinky: Colour
    pinky: Colour
    inky: Colour
    clyde: Colour
    greendy: Colour
    friendy: Colour
    rushing: Colour
    angry: Colour
    frightened: Colour

    def ghosts(self) -> tuple[Colour, ...]:
        return self.blinky, self.pinky, self.inky, self.clyde, self.greendy, self.friendy


STANDARD = Palette(
    blinky=rgb(0xFF2E35),
    pinky=rgb(0xFF9BD8),
    inky=rgb(0x2EE2F5),
    clyde=rgb(0xFF8F24),
    greendy=rgb(0x35CF4B),
    friendy=rgb(0xBE9A14),
    rushing=rgb(0xB4FF38),
    angry=rgb(0xE0301E),
    frightened=rgb(0x2436E8),
)

# Okabe and Ito's colours, spread in lightness until they stay apart from each other and from
# Pac-Man under protanopia, deuteranopia and tritanopia.
COLOUR_BLIND_SAFE = Palette(
    blinky=rgb(0xDE4400),
    pinky=rgb(0xC468DC),
    inky=rgb(0x6AC3FD),
    clyde=rgb(0xF59C00),
    greendy=rgb(0x008E7B),
    friendy=rgb(0xBDB59E),
    rushing=rgb(0xA0FFD5),
    angry=rgb(0x8C1060),
    frightened=rgb(0x1E29C8),
)
