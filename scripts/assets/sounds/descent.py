"""What happens on the way down the Descent, and on the way up."""

from instruments import drum, glass, harp, phrase, shell, steel, swell, whale, wood
from synth import (Wave, after, boom, bubbles, curve, hertz, mix, noise, rush, tick, together,
                   tone, waver)


def bite() -> Wave:
    """A crunch with a note in it, so that a row of them can be heard to climb."""
    return together(1.2 * tick(0.04, 900, 4500), 0.4 * drum(hertz("D3"), 0.08),
                    after(0.025, together(tick(0.09, 600, 2800), 0.6 * wood(hertz("D4"), 0.12),
                                          0.8 * wood(hertz("D5"), 0.1))))


def shafts_open() -> Wave:
    """Two slabs grind aside and drop, and something below moans a tritone."""
    def slab(note: str) -> Wave:
        grinding = noise(0.26, 200, 1100) * waver(0.26, 33, 0.6) * curve(0.26, 0, 0.7, 1, 0)
        return together(0.4 * grinding,
                        after(0.22, together(boom(0.45, 180, hertz(note)),
                                             0.4 * tick(0.05, 1200, 5000))))

    return together(slab("B2"), after(0.36, slab("F#2")),
                    after(0.6, 0.2 * bubbles(9, 0.5, 400, 900)),
                    after(0.66, 0.35 * phrase(whale, "G3 C#4", 0.1, 0.7)))


def all_pearls() -> Wave:
    """The whole string of them is poured out, and lands on a bright chord."""
    return together(0.5 * phrase(glass, "D5 F#5 E5 A5 F#5 B5 A5 D6 B5 E6", 0.04, 0.2),
                    after(0.44, together(0.5 * phrase(steel, "D5 A5", 0, 0.5),
                                         0.5 * phrase(glass, "D6 F#6", 0.02, 0.65),
                                         0.6 * drum(hertz("D3"), 0.25))))


def descend() -> Wave:
    """The shaft's ribs go by faster and faster, as its hollow note sinks two octaves."""
    seconds = 1.1
    pitch = curve(seconds, hertz("B4"), hertz("B3"), hertz("B2"))
    hollow = tone(pitch, (1, 0.2, 0.5, 0.1, 0.2)) * curve(seconds, 0, 1, 1, 0.9, 0.7, 0)
    ribs = mix(after(0.8 * (place / 7) ** 0.75, wood(hertz(note), 0.12))
               for place, note in enumerate("B5 F#5 D5 B4 F#4 D4 B3 F#3".split()))
    return together(0.35 * hollow, 0.5 * ribs, 0.3 * rush(seconds, 1400, 700, 300),
                    after(0.9, 0.7 * boom(0.45, 120, hertz("B1"))))


def surface() -> Wave:
    """Up through the bubbles and out with a splash. Then the conch sighs from G home to D."""
    return together(0.3 * bubbles(16, 0.7, 350, 1500),
                    0.45 * phrase(harp, "B2 F#3 B3 D4 F#4 A4", 0.11, 0.4),
                    after(0.6, 0.3 * rush(0.6, 2000, 3800, 2600) * curve(0.6, 1, 0.3)),
                    after(0.7, together(0.5 * shell(hertz("G5"), 0.5),
                                        0.2 * swell("G3 D4 B4", 0.8))),
                    after(1.15, together(0.5 * shell(hertz("F#5"), 1.0),
                                         0.25 * swell("D3 A3 F#4", 1.3),
                                         0.25 * phrase(glass, "D5 A5 D6", 0.12, 1.0))))
