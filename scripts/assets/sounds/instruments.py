"""The band. Each plays one note, which the game pitches up and down to follow a score."""

from collections.abc import Callable

import numpy as np

from synth import (Wave, after, curve, decay, faded, hertz, mix, noise, struck, times, together,
                   tone, waver)

Instrument = Callable[[float, float], Wave]
"""Takes a pitch in hertz and a length in seconds."""


def tide(pitch: float, seconds: float) -> Wave:
    """A slow chord voice. Its harmonics swell and sink apart, like light on the sea bed."""
    time = times(seconds)
    harmonics = mix(
        strength * tone(pitch * number * waver(seconds, 0.31 + 0.13 * number, 0.0012))
        * waver(seconds, 0.23 * number, 0.1 * number)
        for number, strength in enumerate((1, 0.45, 0.24, 0.1, 0.06, 0.025), 1))
    chorus = mix(0.2 * tone(np.full_like(time, pitch * detune), (1, 0.6, 0.3))
                 for detune in (0.9965, 1.0041))
    return faded((harmonics + chorus) * decay(seconds, 9, attack=0.4), seconds / 4)


def bass(pitch: float, seconds: float) -> Wave:
    """Round, with enough harmonics to be heard on a small speaker."""
    return struck(pitch, seconds, [(1, 1, 0.9), (2, 0.6, 0.55), (3, 0.3, 0.3), (4, 0.14, 0.18),
                                   (5, 0.06, 0.1)], attack=0.009)


def harp(pitch: float, seconds: float) -> Wave:
    strengths = (1, 0.5, 0.26, 0.09, 0.07, 0.04, 0.015)
    return struck(pitch, seconds, [(number, strength, 0.5 / number ** 0.9)
                                   for number, strength in enumerate(strengths, 1)])


def shell(pitch: float, seconds: float) -> Wave:
    """A blown conch: a breathy flute that slides up to its note and then begins to waver."""
    time = times(seconds)
    vibrato = 1 + (waver(seconds, 4.8, 0.005) - 1) * np.clip((time - 0.2) / 0.5, 0, 1)
    slide = 1 - 0.015 * np.exp(-time / 0.025)
    note = tone(pitch * vibrato * slide, (1, 0.26, 0.16, 0.04, 0.02))
    breath = noise(seconds, 1.5 * pitch, 4 * pitch) * (0.012 + 0.06 * np.exp(-time / 0.06))
    return faded((note + breath) * decay(seconds, 3, attack=0.045), seconds / 4)


def wood(pitch: float, seconds: float) -> Wave:
    """A marimba of driftwood."""
    return struck(pitch, seconds, [(1, 1, 0.26), (2, 0.1, 0.12), (4, 0.3, 0.05),
                                   (6.3, 0.04, 0.015)], attack=0.003)


def glass(pitch: float, seconds: float) -> Wave:
    """A fishing float, tapped. Two modes that nearly agree make it shimmer."""
    return struck(pitch, seconds, [(1, 1, 0.6), (1.005, 0.25, 0.7), (2, 0.12, 0.3),
                                   (3, 0.1, 0.16), (5.04, 0.015, 0.06)], attack=0.007)


def steel(pitch: float, seconds: float) -> Wave:
    """A pan beaten out of an oil drum. Its octave blooms just after the stroke."""
    stroke = struck(pitch, seconds, [(1, 1, 0.3), (3, 0.22, 0.1), (4.02, 0.08, 0.06)])
    return stroke + struck(pitch, seconds, [(2, 0.6, 0.2), (2.011, 0.25, 0.24)], attack=0.035)


def reed(pitch: float, seconds: float) -> Wave:
    """A pipe cut from a stalk of kelp. It is hollow because its even harmonics are weak."""
    note = tone(pitch * waver(seconds, 4.2, 0.003), (1, 0.05, 0.5, 0.05, 0.18, 0.02, 0.05))
    breath = 0.015 * noise(seconds, 2 * pitch, 5 * pitch)
    return faded((note + breath) * decay(seconds, 2.5, attack=0.06), seconds / 3)


def squeezebox(pitch: float, seconds: float) -> Wave:
    """A sailor's concertina, with two reeds to a note that no longer quite agree."""
    strengths = (1, 0.7, 0.5, 0.25, 0.2, 0.1, 0.06, 0.03)
    reeds = mix(share * tone(np.full_like(times(seconds), pitch * detune), strengths)
                for share, detune in ((1, 0.9995), (0.4, 1.006)))
    return faded(reeds * decay(seconds, 3, attack=0.035), seconds / 3)


def stone(pitch: float, seconds: float) -> Wave:
    """A stalactite, tapped."""
    return struck(pitch, seconds, [(1, 1, 0.17), (2.76, 0.3, 0.06), (5.4, 0.07, 0.02)],
                  attack=0.002)


def whale(pitch: float, seconds: float) -> Wave:
    """A far-off moan that leans up to its note, and opens and closes its throat."""
    glide = pitch * (1 - 0.06 * np.exp(-times(seconds) / 0.035)) * waver(seconds, 3.1, 0.003)
    throat = tone(glide, (0, 0.6, 0.45, 0.2, 0.08)) * curve(seconds, 0.2, 1, 0.5, 0.1)
    return faded((tone(glide) + throat) * decay(seconds, 4, attack=0.16), seconds / 3)


def drum(pitch: float, seconds: float) -> Wave:
    """A clay jar, slapped on its mouth."""
    bend = 1 + 0.5 * np.exp(-times(seconds) / 0.015)
    return faded(together(tone(pitch * bend, (1, 0.35, 0.1)) * decay(seconds, 0.085, 0.003),
                          0.12 * noise(seconds, 250, 900) * decay(seconds, 0.015)), seconds / 3)


def sand(pitch: float, seconds: float) -> Wave:
    """A shaker."""
    return faded(noise(seconds, 2.2 * pitch, 4 * pitch) * decay(seconds, 0.022, 0.014), seconds / 3)


def drip(pitch: float, seconds: float) -> Wave:
    """A drop of water that slides up to its note."""
    slide = 1 - 0.35 * np.exp(-times(seconds) / 0.012)
    return faded(tone(pitch * slide, (1, 0.05)) * decay(seconds, 0.05), seconds / 3)


def phrase(instrument: Instrument, notes: str, gap: float, ring: float) -> Wave:
    """Notes `gap` seconds apart that each last `ring` seconds. A dot is a rest."""
    return mix(after(place * gap, instrument(hertz(note), ring))
               for place, note in enumerate(notes.split()) if note != ".")


def swell(notes: str, seconds: float) -> Wave:
    """A chord that comes and goes."""
    return phrase(tide, notes, 0, seconds) * curve(seconds, 1, 1, 0.5, 0)
