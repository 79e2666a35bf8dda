"""Brings a wave to its loudness and writes it as a WAV file of 16 bits in mono."""

import wave
from pathlib import Path

import numpy as np

from synth import RATE, Wave, faded, filtered

HIGHEST_PEAK = 0.85


def loudness(sound: Wave) -> float:
    """Decibels below full scale of its loudest tenth of a second, less the bass, as in the ear."""
    window = RATE // 10
    energy = np.cumsum(np.pad(filtered(sound, 120, RATE), window) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def mastered(sound: Wave, decibels: float) -> Wave:
    """With no rumble, no piercing highs and no click at either end."""
    soft = filtered(sound, 25, 11000)
    soft = faded(faded(soft, 0.01)[::-1], 0.001)[::-1]
    soft *= 10 ** ((decibels - loudness(soft)) / 20)
    if np.max(np.abs(soft)) > HIGHEST_PEAK:
        raise ValueError(f"too sharp a sound to be as loud as {decibels} dB")
    return soft


def resampled(sound: Wave, rate: int) -> Wave:
    """Without the highs that `rate` cannot hold."""
    seconds = len(sound) // RATE + 2
    spectrum = np.fft.rfft(sound, seconds * RATE)[:seconds * rate // 2 + 1]
    spectrum *= np.interp(np.arange(len(spectrum)) / seconds, [0.38 * rate, 0.48 * rate], [1, 0])
    return np.fft.irfft(spectrum)[:len(sound) * rate // RATE] * (rate / RATE)


def write(file: Path, sound: Wave, rate: int) -> None:
    values = np.round(np.pad(resampled(sound, rate), 1) * 32767).astype("<i2")
    file.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(file), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(rate)
        output.writeframes(values.tobytes())
