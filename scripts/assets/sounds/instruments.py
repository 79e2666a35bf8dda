"""The band. Each plays one note, which the game pitches up and down to follow a score."""

from collections.abc import Callable

import numpy as np

from synth import (Wave, after, curve, decay, faded, hertz, mix, noise, struck, tick, times,
                   together, tone, waver)

Instrument = Callable[[float, float], Wave]
"""Takes a pitch in hertz and a length in seconds."""

HIGHEST_HERTZ = 13000


def _overtones(pitch: float, seconds: float, modes: list[tuple[float, float, float]]) -> Wave:
    """The high modes that a hard stroke wakes. They start at once and soon die, so they make an
    attack bright and leave the note's body round. Those too high to be kept are left out."""
    return struck(pitch, seconds, [(ratio, strength, fall) for ratio, strength, fall in modes
                                   if ratio * pitch < HIGHEST_HERTZ], 0.0007)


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
    """Plucked with a nail, near the end of its string."""
    strengths = (1, 0.5, 0.26, 0.12, 0.1, 0.09, 0.07)
    body = struck(pitch, seconds, [(number, strength, 0.5 / number ** 0.9)
                                   for number, strength in enumerate(strengths, 1)], attack=0.002)
    return body + _overtones(pitch, seconds, [
        (number * (1 + 0.00002 * number ** 2), 1.7 / number * float(np.sin(0.9 * number ** 2)),
         1 / number) for number in range(8, 33)])


def shell(pitch: float, seconds: float) -> Wave:
    """A blown conch: a breathy flute that slides up to its note and then begins to waver."""
    time = times(seconds)
    vibrato = 1 + (waver(seconds, 4.8, 0.005) - 1) * np.clip((time - 0.2) / 0.5, 0, 1)
    slide = 1 - 0.015 * np.exp(-time / 0.025)
    note = tone(pitch * vibrato * slide, (1, 0.26, 0.16, 0.04, 0.02))
    breath = noise(seconds, 1.5 * pitch, 4 * pitch) * (0.012 + 0.06 * np.exp(-time / 0.06))
    edge = tone(pitch * vibrato * slide,
                (0,) * 5 + (0.05, 0.07, 0.09, 0.11, 0.11, 0.11, 0.1, 0.09, 0.08, 0.06, 0.04))
    return faded((note + breath) * decay(seconds, 3, attack=0.035)
                 + edge * decay(seconds, 0.11, attack=0.01), seconds / 4)


def wood(pitch: float, seconds: float) -> Wave:
    """A marimba of driftwood."""
    return (struck(pitch, seconds, [(1, 1, 0.26), (2, 0.1, 0.12), (4, 0.3, 0.05)], attack=0.002)
            + _overtones(pitch, seconds, [(6.3, 0.12, 0.025), (10, 0.26, 0.03), (14.1, 0.2, 0.02),
                                          (19.2, 0.14, 0.012)]))


def glass(pitch: float, seconds: float) -> Wave:
    """A fishing float, tapped. Two modes that nearly agree make it shimmer."""
    return (struck(pitch, seconds, [(1, 1, 0.6), (1.005, 0.25, 0.7), (2, 0.12, 0.3),
                                    (3, 0.1, 0.16)], attack=0.003)
            + _overtones(pitch, seconds, [(5.04, 0.08, 0.12), (8.02, 0.2, 0.09),
                                          (12.05, 0.16, 0.06), (16.1, 0.1, 0.035)]))


def steel(pitch: float, seconds: float) -> Wave:
    """A pan beaten out of an oil drum. Its octave blooms just after the stroke."""
    stroke = struck(pitch, seconds, [(1, 1, 0.3), (3, 0.22, 0.1), (4.02, 0.08, 0.06)], 0.002)
    stroke += _overtones(pitch, seconds, [(6.03, 0.1, 0.06), (8.1, 0.1, 0.05), (10.07, 0.17, 0.045),
                                          (12.2, 0.15, 0.035), (16.3, 0.12, 0.02)])
    return stroke + struck(pitch, seconds, [(2, 0.6, 0.2), (2.011, 0.25, 0.24)], attack=0.035)


def reed(pitch: float, seconds: float) -> Wave:
    """A pipe cut from a stalk of kelp. It is hollow because its even harmonics are weak."""
    note = tone(pitch * waver(seconds, 4.2, 0.003), (1, 0.05, 0.5, 0.05, 0.18, 0.02, 0.05))
    breath = 0.015 * noise(seconds, 2 * pitch, 5 * pitch)
    buzz = tone(pitch * waver(seconds, 4.2, 0.003),
                [number % 2 * 1.3 / number * (number > 7) for number in range(1, 20)])
    return faded((note + breath) * decay(seconds, 2.5, attack=0.04)
                 + buzz * decay(seconds, 0.12, attack=0.012), seconds / 3)


def squeezebox(pitch: float, seconds: float) -> Wave:
    """A sailor's concertina, with two reeds to a note that no longer quite agree."""
    def reeds(strengths: list[float]) -> Wave:
        return mix(share * tone(np.full_like(times(seconds), pitch * detune), strengths)
                   for share, detune in ((1, 0.9995), (0.4, 1.006)))

    bite = reeds([(number > 8) * 1.6 / number * float(np.sin(0.9 * number ** 2))
                  for number in range(1, 31)])
    return faded(reeds([1, 0.7, 0.5, 0.25, 0.2, 0.1, 0.06, 0.03]) * decay(seconds, 3, attack=0.03)
                 + bite * decay(seconds, 0.16, attack=0.012), seconds / 3)


def stone(pitch: float, seconds: float) -> Wave:
    """A stalactite, tapped."""
    return (struck(pitch, seconds, [(1, 1, 0.17), (2.76, 0.3, 0.06)], attack=0.002)
            + _overtones(pitch, seconds, [(5.4, 0.14, 0.035), (8.93, 0.2, 0.028),
                                          (13.34, 0.2, 0.02), (18.64, 0.13, 0.012)]))


def whale(pitch: float, seconds: float) -> Wave:
    """A far-off moan that leans up to its note, and opens and closes its throat."""
    glide = pitch * (1 - 0.06 * np.exp(-times(seconds) / 0.035)) * waver(seconds, 3.1, 0.003)
    throat = tone(glide, (0, 0.6, 0.45, 0.2, 0.08)) * curve(seconds, 0.2, 1, 0.5, 0.1)
    return faded((tone(glide) + throat) * decay(seconds, 4, attack=0.16), seconds / 3)


def drum(pitch: float, seconds: float) -> Wave:
    """A clay jar, slapped on its mouth."""
    bend = 1 + 0.5 * np.exp(-times(seconds) / 0.015)
    return faded(together(tone(pitch * bend, (1, 0.35, 0.1)) * decay(seconds, 0.085, 0.003),
                          0.12 * noise(seconds, 250, 900) * decay(seconds, 0.015),
                          0.3 * tick(0.03, 4500, 11000)), seconds / 3)


def sand(pitch: float, seconds: float) -> Wave:
    """A shaker."""
    return faded(noise(seconds, 4 * pitch, 11 * pitch) * decay(seconds, 0.018, 0.005), seconds / 3)


def drip(pitch: float, seconds: float) -> Wave:
    """A drop of water that slides up to its note."""
    slide = 1 - 0.35 * np.exp(-times(seconds) / 0.012)
    return faded(tone(pitch * slide, (1, 0.05)) * decay(seconds, 0.05, 0.002)
                 + _overtones(pitch, seconds, [(6, 0.2, 0.006), (11, 0.16, 0.004)]), seconds / 3)


def phrase(instrument: Instrument, notes: str, gap: float, ring: float) -> Wave:
    """Notes `gap` seconds apart that each last `ring` seconds. A dot is a rest."""
    return mix(after(place * gap, instrument(hertz(note), ring))
               for place, note in enumerate(notes.split()) if note != ".")


def swell(notes: str, seconds: float) -> Wave:
    """A chord that comes and goes."""
    return phrase(tide, notes, 0, seconds) * curve(seconds, 1, 1, 0.5, 0)
