"""Bring a rendered sound to its set loudness, and refuse one that would peak or click."""

import math

from score import Sound

# The game plays several sounds at once, and their sum needs room.
PEAK_LIMIT_DBFS = -8.0


def master(sound: Sound, samples: list[float]) -> list[float]:
    samples = at_loudness(without_offset(samples), sound.rms_dbfs)
    peak_dbfs = 20 * math.log10(max(abs(sample) for sample in samples))
    if peak_dbfs > PEAK_LIMIT_DBFS:
        raise ValueError(f"{sound.name} peaks at {peak_dbfs:.1f} dBFS; give it a slower decay")
    if sound.loop and not joins_smoothly(samples):
        raise ValueError(f"{sound.name} clicks as it repeats; give its wobbles whole cycles")
    return samples


def without_offset(samples: list[float]) -> list[float]:
    """Remove the DC offset with a smooth hump, so that both ends stay where they are."""
    hump = [math.sin(math.pi * index / (len(samples) - 1)) ** 2 for index in range(len(samples))]
    height = math.fsum(samples) / math.fsum(hump)
    return [sample - height * weight for sample, weight in zip(samples, hump)]


def at_loudness(samples: list[float], rms_dbfs: float) -> list[float]:
    rms = math.sqrt(math.fsum(sample * sample for sample in samples) / len(samples))
    gain = math.pow(10, rms_dbfs / 20) / rms
    return [sample * gain for sample in samples]


def joins_smoothly(samples: list[float]) -> bool:
    """Tell whether the wave bends no harder at the loop point than it does elsewhere."""
    return sharpest_bend(samples[-2:] + samples[:2]) <= sharpest_bend(samples)


def sharpest_bend(samples: list[float]) -> float:
    triples = zip(samples, samples[1:], samples[2:])
    return max(abs(before - 2 * sample + after) for before, sample, after in triples)
