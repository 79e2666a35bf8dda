#!/usr/bin/env python3
"""Writes the effects into assets/sounds, and the band's notes into assets/music/instruments."""

from collections.abc import Callable
from pathlib import Path

import calls
import descent
import effects
import fittings
import instruments
from mastering import mastered, write
from synth import Wave, hertz

ASSETS = Path(__file__).resolve().parents[3] / "assets"

# A bright sound that the game plays at many pitches has the rate of the mix, which keeps the errors
# of its interpolation far down. Others have less, to save memory, and a dark one has least.
FINE = 48000
PLAIN = 32000
COARSE = 16000

INSTRUMENT_DECIBELS = -20

# Each with the note that it plays, its length in seconds and its rate.
BAND: list[tuple[instruments.Instrument, str, float, int]] = [
    (instruments.tide, "D4", 4.6, COARSE),
    (instruments.bass, "A2", 2.2, COARSE),
    (instruments.harp, "D4", 1.6, FINE),
    (instruments.shell, "D5", 2.6, PLAIN),
    (instruments.wood, "A4", 0.9, FINE),
    (instruments.glass, "D5", 1.8, FINE),
    (instruments.steel, "A4", 0.7, FINE),
    (instruments.reed, "A4", 1.4, PLAIN),
    (instruments.squeezebox, "D4", 1.3, PLAIN),
    (instruments.stone, "A4", 0.55, FINE),
    (instruments.whale, "A3", 2.4, COARSE),
    (instruments.drum, "D3", 0.35, FINE),
    (instruments.sand, "A5", 0.12, FINE),
    (instruments.drip, "A5", 0.25, FINE),
]

# Each with its loudness in decibels and its rate. The more often it is heard, the softer it is.
EFFECTS: list[tuple[Callable[[], Wave], float, int]] = [
    (effects.dive, -18, PLAIN),
    (effects.dot, -22, FINE),
    (effects.power_dot, -18, PLAIN),
    (effects.fright_ending, -19, FINE),
    (effects.burst, -17, FINE),
    (effects.kick, -17, COARSE),
    (effects.revival, -22, PLAIN),
    (effects.bonus_appears, -20, PLAIN),
    (effects.bonus_taken, -17, PLAIN),
    (effects.extra_life, -16, PLAIN),
    (effects.life_lost, -15, PLAIN),
    (effects.cleared, -16, PLAIN),
    (effects.game_over, -18, PLAIN),
    (calls.shark, -17, COARSE),
    (calls.eel, -18, PLAIN),
    (calls.crab, -20, PLAIN),
    (calls.shrimp, -20, PLAIN),
    (calls.squid, -17, PLAIN),
    (calls.puffer, -18, COARSE),
    (calls.leviathan, -16, COARSE),
    (effects.menu_move, -25, PLAIN),
    (effects.menu_choose, -22, PLAIN),
    (effects.menu_back, -23, PLAIN),
    (effects.card, -21, PLAIN),
    (effects.high_score, -18, PLAIN),
    (effects.step, -24, PLAIN),
    (effects.refill, -19, PLAIN),
    (effects.explosion, -15, PLAIN),
    (effects.thud, -24, PLAIN),
    (effects.current, -24, PLAIN),
    (effects.whirlpool, -19, PLAIN),
    (effects.key, -18, PLAIN),
    (effects.gates_opened, -17, PLAIN),
    (effects.sonar, -17, COARSE),
    (effects.low_air, -20, PLAIN),
    (effects.power_dot_returned, -22, PLAIN),
    (effects.star, -18, PLAIN),
    (effects.won, -16, PLAIN),
    (effects.disabled, -16, PLAIN),
    (effects.countdown, -20, PLAIN),
    (effects.rescued, -16, PLAIN),
    (effects.swap, -21, PLAIN),
    (effects.near_miss, -19, PLAIN),
    (effects.flash, -17, PLAIN),
    (effects.lamp_step, -20, PLAIN),
    (descent.bite, -19, FINE),
    (descent.shafts_open, -17, PLAIN),
    (descent.all_pearls, -16, PLAIN),
    (descent.descend, -18, PLAIN),
    (descent.surface, -16, PLAIN),
    (fittings.ink, -18, COARSE),
    (fittings.decoy, -19, COARSE),
    (fittings.dash, -18, PLAIN),
    (fittings.stowed_flare, -18, PLAIN),
    (fittings.drill, -18, PLAIN),
    (fittings.magnet, -23, PLAIN),
    (fittings.keel, -23, COARSE),
    (fittings.wake, -23, COARSE),
    (fittings.periscope, -22, PLAIN),
    (fittings.cloak, -22, PLAIN),
    (fittings.fins, -24, COARSE),
    (fittings.jet, -23, COARSE),
    (fittings.siren, -20, COARSE),
    (fittings.chain, -21, PLAIN),
    (fittings.dynamo, -21, PLAIN),
    (fittings.backwash, -19, PLAIN),
    (fittings.bell, -17, PLAIN),
    (fittings.lifeline, -16, PLAIN),
    (fittings.trapdoor, -19, PLAIN),
    (fittings.chime, -19, PLAIN),
]


def main() -> None:
    for instrument, note, seconds, rate in BAND:
        write(ASSETS / "music" / "instruments" / f"{instrument.__name__}-{note}.wav",
              mastered(instrument(hertz(note), seconds), INSTRUMENT_DECIBELS), rate)
    for effect, decibels, rate in EFFECTS:
        write(ASSETS / "sounds" / f"{effect.__name__}.wav", mastered(effect(), decibels), rate)


if __name__ == "__main__":
    main()
