"""Read sounds.toml, whose opening comment explains each field."""

import math
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ONE_SHOT_RMS_DBFS = -20.0
LOOP_RMS_DBFS = -26.0

HOLD = "-"
REST = "."
A4_HZ = 440.0
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


@dataclass(frozen=True)
class Wobble:
    hz: float
    depth: float


@dataclass(frozen=True)
class Tone:
    """A note or a glide. `start` and `end` are fractions of the sound's length."""

    pitches_hz: list[float]
    start: float = 0.0
    end: float = 1.0
    # True for a glide in a loop, whose end must join its start.
    endless: bool = False


@dataclass(frozen=True)
class Voice:
    harmonics: list[float]
    tones: list[Tone]
    vibrato: Wobble
    tremolo: Wobble
    noise: Wobble
    level: float
    decay: float


@dataclass(frozen=True)
class Sound:
    name: str
    seconds: float
    loop: bool
    rms_dbfs: float
    voices: list[Voice]


def read_sounds(path: Path) -> list[Sound]:
    score = tomllib.loads(path.read_text(encoding="utf-8"))
    return [parse_sound(name, table, score["timbres"]) for name, table in score["sounds"].items()]


def parse_sound(name: str, table: dict[str, Any], timbres: dict[str, list[float]]) -> Sound:
    seconds, loop = table["seconds"], table.get("loop", False)
    return Sound(
        name=name,
        seconds=seconds,
        loop=loop,
        rms_dbfs=table.get("rms_dbfs", LOOP_RMS_DBFS if loop else ONE_SHOT_RMS_DBFS),
        voices=[parse_voice(voice, timbres, seconds, loop) for voice in table["voices"]],
    )


def parse_voice(
    table: dict[str, Any], timbres: dict[str, list[float]], seconds: float, loop: bool
) -> Voice:
    is_glide = "glide" in table
    return Voice(
        harmonics=timbres[table["timbre"]],
        tones=[Tone(table["glide"], endless=loop)] if is_glide else parse_notes(table["notes"]),
        vibrato=parse_wobble(table.get("vibrato"), seconds),
        tremolo=parse_wobble(table.get("tremolo"), seconds),
        noise=parse_wobble(table.get("noise"), seconds),
        level=table.get("level", 1.0),
        decay=table.get("decay", math.inf),
    )


def parse_wobble(table: dict[str, float] | None, seconds: float) -> Wobble:
    if table is None:
        return Wobble(hz=0.0, depth=0.0)
    return Wobble(hz=table["cycles"] / seconds, depth=table["depth"])


def parse_notes(notes: str) -> list[Tone]:
    steps = notes.split()
    onsets = [index for index, step in enumerate(steps) if step != HOLD]
    return [
        Tone([note_hz(steps[start])], start / len(steps), end / len(steps))
        for start, end in zip(onsets, onsets[1:] + [len(steps)])
        if steps[start] != REST
    ]


def note_hz(note: str) -> float:
    letter, accidental, octave = note[0], note[1:-1], int(note[-1])
    semitones = SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental]
    return A4_HZ * math.pow(2, octave - 4 + semitones / 12)
