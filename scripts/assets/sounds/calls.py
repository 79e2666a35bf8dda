"""A warning for each look of ghost. They differ in rhythm and register, so that none hides
another, and none is a bell, so that none is taken for a pearl."""

from synth import (Wave, after, bubble, curve, filtered, hertz, mix, noise, rush, struck,
                   tick, together, tone, waver)


def shark() -> Wave:
    """One long, low growl that leans up a fifth."""
    seconds = 0.95
    pitch = curve(seconds, hertz("B2"), hertz("B2"), hertz("F#3"), hertz("F#3"))
    growl = tone(pitch, (0.8, 1, 0.75, 0.5, 0.3, 0.18, 0.1)) * waver(seconds, 27, 0.3)
    return together(growl * curve(seconds, 0, 0.7, 1, 0.9, 0), 0.4 * rush(seconds, 250, 500))


def eel() -> Wave:
    """A hiss, and an electric shiver that slips down an octave."""
    seconds = 0.6
    pitch = curve(seconds, hertz("E5"), hertz("E5"), hertz("B4"), hertz("E4"), hertz("E4"))
    shiver = tone(pitch, (1, 0, 0.3, 0, 0.14, 0, 0.1, 0, 0.07)) * waver(seconds, 41, 0.75)
    return together(shiver * curve(seconds, 0, 1, 1, 0.9, 0.7, 0), 0.25 * rush(0.4, 4500, 2200))


def crab() -> Wave:
    """Two claws clack by turns."""
    def clack(note: str) -> Wave:
        return together(struck(hertz(note), 0.09, [(1, 1, 0.016), (1.7, 0.5, 0.009),
                                                   (2.9, 0.2, 0.005)], attack=0.001),
                        0.5 * tick(0.025, 1500, 8000))

    return mix(after(when, clack(note)) for when, note in
               [(0, "A5"), (0.06, "E5"), (0.2, "A5"), (0.26, "E5"), (0.32, "A5"), (0.38, "E5")])


def shrimp() -> Wave:
    """Three quick flicks, each from higher up."""
    def flick(note: str) -> Wave:
        return tone(hertz(note) * curve(0.07, 1, 1, 0.6), (1, 0.1)) * curve(0.07, 0, 1, 0.6, 0.3, 0)

    return mix(after(0.1 * place, flick(note)) for place, note in enumerate(["B5", "D6", "E6"]))


def squid() -> Wave:
    """It draws water in, and jets it out."""
    intake = (tone(curve(0.35, hertz("D4"), hertz("A4")), (1, 0.3)) * waver(0.35, 14, 0.5)
              * curve(0.35, 0, 0.3, 0.6, 0.9, 0))
    return together(0.6 * intake, after(0.33, bubble(260)),
                    after(0.28, 0.9 * rush(0.55, 1500, 950, 600, 350) * curve(0.55, 1, 0.4)))


def puffer() -> Wave:
    """Three gulps, each of which leaves it rounder."""
    def gulp(note: str, seconds: float) -> Wave:
        return (tone(hertz(note) * curve(seconds, 0.7, 1, 1), (1, 0.55, 0.12))
                * curve(seconds, 0, 1, 0.9, 0.6, 0))

    return together(0.6 * gulp("A3", 0.13), after(0.17, 0.8 * gulp("D4", 0.15)),
                    after(0.36, gulp("F#4", 0.32) * waver(0.32, 11, 0.35)))


def leviathan() -> Wave:
    """A roar that rears up and sinks. Its note is below what a small speaker plays, so most of its
    strength is in the harmonics of its jaws, which open and close."""
    seconds = 1.25
    pitch = (curve(seconds, *map(hertz, ("B1", "F#2", "G2", "F#2", "E2", "B1")))
             * (1 + 0.03 * noise(seconds, 15, 70)))
    chest = tone(pitch, (1, 0.8, 0.5, 0.3))
    # Harmonics of mixed signs do not pile up into peaks, so the roar can be loud.
    rasp = tone(pitch, [(-1) ** (number ** 2 // 7) / number ** 0.5 for number in range(1, 40)])
    rasp += 0.6 * noise(seconds, 300, 2500)
    jaws = (filtered(rasp, 350, 750)
            + filtered(rasp, 900, 1900) * curve(seconds, 0.1, 1, 0.7, 0.1))
    return ((0.65 * chest + jaws) * waver(seconds, 19, 0.35)
            * curve(seconds, 0, 0.9, 1, 1, 0.9, 0.7, 0.4, 0))
