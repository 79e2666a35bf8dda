"""The raw stuff of sound: tones, noise, bubbles, and ways to shape and combine them."""

import random
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 48000


def hertz(note: str) -> float:
    """The frequency of a note such as "F#4"."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") + 12 * (int(note[-1]) + 1)
    return 440 * 2 ** ((semitone - 69) / 12)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *points: float) -> Wave:
    """Eases from each of evenly spaced points to the next."""
    place = times(seconds) / seconds * (len(points) - 1)
    eased = np.floor(place) + np.sin(place % 1 * np.pi / 2) ** 2
    return np.interp(eased, np.arange(len(points)), points)


def decay(seconds: float, fall: float, attack: float = 0.004) -> Wave:
    """Rises in `attack` seconds, and falls to about a third in every `fall` seconds."""
    time = times(seconds)
    envelope: Wave = np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2 * np.exp(-time / fall)
    return envelope


def waver(seconds: float, per_second: float, depth: float) -> Wave:
    """Swings about 1, to multiply a pitch or a loudness by."""
    swing: Wave = 1 + depth * np.sin(2 * np.pi * per_second * times(seconds))
    return swing


def tone(pitch: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    """Follows a pitch in hertz, with each harmonic at the strength given."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return mix(strength * np.sin(number * phase) for number, strength in enumerate(harmonics, 1))


def struck(pitch: float, seconds: float, modes: Iterable[tuple[float, float, float]],
           attack: float = 0.004) -> Wave:
    """A ringing thing. Each mode is a multiple of the pitch, its strength and its fall."""
    phase = 2 * np.pi * pitch * times(seconds)
    return faded(mix(strength * np.sin(ratio * phase) * decay(seconds, fall, attack)
                     for ratio, strength, fall in modes), seconds / 3)


def tick(seconds: float, low: float, high: float) -> Wave:
    """The instant at which two hard things meet."""
    return noise(seconds, low, high) * decay(seconds, seconds / 7, 0.0004)


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """Keeps a band of frequencies, with gentle slopes."""
    padded = np.pad(wave, RATE // 4)
    frequency = np.fft.rfftfreq(len(padded), 1 / RATE) + 1e-6
    gain = 1 / np.sqrt((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 8))
    return np.fft.irfft(np.fft.rfft(padded) * gain, len(padded))[RATE // 4:-(RATE // 4)]


def noise(seconds: float, low: float, high: float) -> Wave:
    """About as loud as a tone, and the same on every run."""
    dice = random.Random(f"{seconds} {low} {high}")
    band = filtered(np.array([dice.random() - 0.5 for _ in times(seconds)]), low, high)
    return band / float(np.std(band)) * 0.7


def rush(seconds: float, *centres: float) -> Wave:
    """Moving water: a band of noise that passes through each centre in turn."""
    return mix(noise(seconds, centre * 0.75, centre * 1.3)
               * curve(seconds, 0, *(float(other == place) for other in range(len(centres))), 0)
               for place, centre in enumerate(centres))


def bubble(pitch: float) -> Wave:
    """A bubble rings like a bell whose pitch rises as it nears the surface. It breaks
    away with a tiny, high plink."""
    fall = 0.006 + 11 / pitch
    seconds = 7 * fall
    rising = pitch * (1 + 0.11 * times(seconds) / fall)
    return (tone(rising) * decay(seconds, fall, 0.002)
            + 0.22 * tone(rising + 4300 + pitch) * decay(seconds, 0.004, 0.0005))


def bubbles(count: int, seconds: float, first: float, last: float) -> Wave:
    """Scattered in time, with pitches that drift from `first` to `last`."""
    dice = random.Random(f"{count} {seconds} {first}")
    shares = [(index + dice.random()) / count for index in range(count)]
    return mix(after(share * seconds, (0.3 + 0.7 * dice.random())
                     * bubble(first * (last / first) ** share * (0.75 + 0.5 * dice.random())))
               for share in shares)


def boom(seconds: float, first: float, last: float) -> Wave:
    """A blow that is felt, falling from one pitch to another. It begins with harmonics, so that a
    small speaker has something to play."""
    pitch = last + (first - last) * np.exp(-times(seconds) * 9 / seconds)
    return faded(tone(pitch) * decay(seconds, seconds / 3.5, 0.002)
                 + tone(pitch, (0, 0.45, 0.25, 0.1)) * decay(seconds, seconds / 8, 0.002),
                 seconds / 3)


def faded(wave: Wave, seconds: float) -> Wave:
    """With its end faded to nothing."""
    fade = curve(seconds, 1, 0)
    return wave * np.pad(fade, (len(wave) - len(fade), 0), constant_values=1)


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))


def mix(waves: Iterable[Wave]) -> Wave:
    total = np.zeros(0)
    for wave in waves:
        total = np.pad(total, (0, max(len(wave) - len(total), 0)))
        total[:len(wave)] += wave
    return total


def together(*waves: Wave) -> Wave:
    return mix(waves)
