"""Turn a sound's description into samples. Tones are sums of a few sines, so nothing aliases."""

import math
import random

from score import Sound, Tone, Voice, Wobble

SAMPLE_RATE = 22050
ATTACK_SECONDS = 0.004
RELEASE_SHARE = 0.3
# Harmonics fade above this pitch, which keeps high notes from turning shrill.
SOFTENING_HZ = 2800.0


def render(sound: Sound) -> list[float]:
    mix = [0.0] * round(sound.seconds * SAMPLE_RATE)
    for voice in sound.voices:
        for tone in voice.tones:
            start, end = round(tone.start * len(mix)), round(tone.end * len(mix))
            for index, sample in enumerate(render_tone(voice, tone, end - start), start):
                mix[index] += voice.level * sample
    return mix


def render_tone(voice: Voice, tone: Tone, length: int) -> list[float]:
    pitches = [
        glide_hz(tone, index / length)
        * math.pow(2, (swing(voice.vibrato, index) + scatter(voice.noise, index)) / 12)
        for index in range(length)
    ]
    if tone.endless:
        pitches = tuned_to_whole_cycles(pitches)

    samples = []
    phase = 0.0
    for index, hz in enumerate(pitches):
        volume = 1 - dip(voice.tremolo, index)
        if not tone.endless:
            volume *= envelope(index, length, voice.decay)
        samples.append(volume * waveform(voice.harmonics, phase, hz))
        phase += math.tau * hz / SAMPLE_RATE
    return samples


def glide_hz(tone: Tone, progress: float) -> float:
    pitches = tone.pitches_hz + tone.pitches_hz[:1] if tone.endless else tone.pitches_hz
    position = progress * (len(pitches) - 1)
    before, after = pitches[math.floor(position)], pitches[math.ceil(position)]
    return before * math.pow(after / before, ease(position % 1))


def tuned_to_whole_cycles(pitches: list[float]) -> list[float]:
    """Retune by a few cents so that the wave ends at the phase it began with."""
    cycles = math.fsum(pitches) / SAMPLE_RATE
    return [hz * round(cycles) / cycles for hz in pitches]


def waveform(harmonics: list[float], phase: float, hz: float) -> float:
    # Lined-up harmonics would add into one tall spike a cycle. Staggering their phases sounds
    # much the same and leaves more headroom.
    return math.fsum(
        strength
        * math.sin(number * phase + math.pi * number * (number - 1) / len(harmonics))
        / (1 + (number * hz / SOFTENING_HZ) ** 4)
        for number, strength in enumerate(harmonics, 1)
    )


def envelope(index: int, length: int, decay_seconds: float) -> float:
    """Rise from silence, decay, and return to silence on the last sample."""
    seconds = index / SAMPLE_RATE
    attack = ease(seconds / ATTACK_SECONDS)
    release = ease((length - 1 - index) / (length * RELEASE_SHARE))
    return attack * math.exp(-seconds / decay_seconds) * release


def swing(wobble: Wobble, index: int) -> float:
    """Move between minus and plus the wobble's depth."""
    return wobble.depth * math.sin(math.tau * wobble.hz * index / SAMPLE_RATE)


def scatter(wobble: Wobble, index: int) -> float:
    """Jump once a cycle to anywhere within the wobble's depth, the same way on every run."""
    cycle = math.floor(wobble.hz * index / SAMPLE_RATE)
    return random.Random(cycle).uniform(-wobble.depth, wobble.depth)


def dip(wobble: Wobble, index: int) -> float:
    """Move between the wobble's depth and zero. A loop thus starts at its quietest."""
    return wobble.depth * (1 + math.cos(math.tau * wobble.hz * index / SAMPLE_RATE)) / 2


def ease(progress: float) -> float:
    """Go from 0 to 1 with no sudden change of slope, then stay there."""
    return (1 - math.cos(math.pi * min(progress, 1))) / 2
