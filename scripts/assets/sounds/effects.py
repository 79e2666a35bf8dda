"""What happens in the reef. Every note is of D major, the key signature of all the music."""

from instruments import drip, drum, glass, harp, phrase, reed, shell, steel, stone, swell, wood
from synth import (Wave, after, boom, bubble, bubbles, curve, decay, faded, hertz, mix, noise,
                   rush, struck, tick, together, tone, waver)


def dive() -> Wave:
    """The tanks flood, a harp sinks, and the sonar answers from below."""
    return together(0.3 * rush(1.1, 900, 520, 300), 0.35 * bubbles(16, 1.0, 1000, 380),
                    after(0.08, 0.6 * phrase(harp, "B5 F#5 A5 E5 F#5 D5 E5 B4 A4", 0.09, 0.7)),
                    after(0.3, 0.2 * swell("B2 F#3 D4", 1.5)),
                    after(1.05, 0.6 * glass(hertz("F#5"), 0.8)))


def dot() -> Wave:
    """A small bell. It is heard seven times a second, so it is short, and only glints."""
    return struck(hertz("D5"), 0.45, [(1, 1, 0.14), (2, 0.2, 0.09), (2.76, 0.07, 0.045),
                                      (4.07, 0.06, 0.03), (6, 0.1, 0.02), (8.02, 0.12, 0.016),
                                      (12.05, 0.08, 0.01)], attack=0.001)


def power_dot() -> Wave:
    """The flare catches, and opens into a chord."""
    return together(0.9 * drum(hertz("D3"), 0.3), 0.7 * boom(0.5, 130, hertz("D2")),
                    0.4 * tick(0.08, 3000, 10000), 0.35 * rush(0.5, 400, 900, 1700),
                    after(0.1, 0.1 * rush(0.5, 3500, 7000)),
                    after(0.03, 0.45 * phrase(glass, "D4 A4 E5 F#5 B5", 0.04, 1.0)))


def fright_ending() -> Wave:
    """The flare gutters. It is played at each flash, a note lower every time."""
    seconds = 0.26
    pitch = hertz("D5") * curve(seconds, 1, 1, 1, 0.94)
    return (tone(pitch, (1, 0.08, 0.3, 0, 0.06)) * waver(seconds, 23, 0.6)
            * decay(seconds, 1, 0.01) * curve(seconds, 1, 0.8, 0))


def burst() -> Wave:
    """A pop, and many small fish dart off."""
    return together(bubble(230), 0.5 * tick(0.04, 2500, 9000),
                    0.5 * phrase(glass, "D5 A5", 0.05, 0.5),
                    after(0.03, 0.4 * bubbles(18, 0.4, 700, 1700)))


def kick() -> Wave:
    """The bass of a burst. It is apart, since along a chain it sinks while the burst climbs."""
    return together(boom(0.42, 170, hertz("A1")), 0.2 * tick(0.02, 1200, 4500))


def revival() -> Wave:
    """The fish draw together again: a burst, backwards."""
    gathering = together(0.4 * bubbles(10, 0.35, 500, 1200), 0.5 * phrase(glass, "B3 F#4", 0, 0.55))
    return together(faded(gathering[::-1], 0.06), after(0.5, 0.7 * bubble(200)))


def bonus_appears() -> Wave:
    return together(phrase(glass, "A5 . E6 B5 . F#6", 0.065, 0.55), 0.2 * rush(0.5, 900, 1500))


def bonus_taken() -> Wave:
    """It knocks on the hull, and is hauled in."""
    return together(0.8 * wood(hertz("D4"), 0.3),
                    after(0.06, 0.7 * phrase(harp, "F#4 B4 A4 E5 D5", 0.055, 0.5)),
                    after(0.34, 0.6 * phrase(glass, "F#5 A5", 0.015, 0.6)))


def extra_life() -> Wave:
    """A ship's bell, struck in two pairs."""
    def ships_bell(pitch: float, seconds: float) -> Wave:
        return struck(pitch, seconds, [(0.5, 0.3, 0.5), (1, 1, 0.35), (1.004, 0.3, 0.35),
                                       (1.5, 0.25, 0.2), (2, 0.3, 0.15), (3.01, 0.1, 0.1),
                                       (5.4, 0.16, 0.07), (8.2, 0.1, 0.04)], attack=0.001)

    return together(phrase(ships_bell, "A5 A5 . D6 D6", 0.15, 0.8), 0.3 * swell("D4 F#4 A4", 1.3))


def _dent() -> Wave:
    plate = struck(hertz("B2"), 0.7, [(1, 1, 0.16), (1.59, 0.7, 0.13), (2.31, 0.7, 0.16),
                                      (3.42, 0.45, 0.1), (4.9, 0.25, 0.07), (7.3, 0.1, 0.04)])
    clang = struck(hertz("B2"), 0.4, [(11.7, 0.2, 0.07), (19.1, 0.2, 0.06), (27.9, 0.18, 0.05),
                                      (37.3, 0.2, 0.04), (51.7, 0.16, 0.03)], attack=0.0005)
    return together(plate, clang, 0.4 * tick(0.06, 2500, 9000),
                    after(0.012, 1.5 * boom(0.9, 110, hertz("F#1"))))


def life_lost() -> Wave:
    """The hull dents, the motor runs down, and the float bubbles away."""
    motor = (tone(curve(0.8, hertz("F#4"), hertz("B2")), (1, 0.4, 0.15))
             * curve(0.8, 0, 1, 0.8, 0.5, 0.25, 0))
    return together(_dent(), 0.4 * noise(0.3, 150, 900) * decay(0.3, 0.035),
                    after(0.08, 0.7 * motor), after(0.6, 0.65 * bubbles(12, 0.75, 330, 1000)))


def cleared() -> Wave:
    """Up through G and A to a ringing D."""
    return together(0.6 * phrase(harp, "G3 D4 B4 A3 E4 C#5", 0.1, 0.5),
                    after(0.2, 0.5 * phrase(shell, "D5 E5", 0.25, 0.24)),
                    after(0.65, together(0.55 * shell(hertz("A5"), 0.9),
                                         0.4 * phrase(glass, "D4 A4 F#5 E6", 0.04, 1.15),
                                         0.25 * swell("D3 A3 F#4", 1.25))))


def game_over() -> Wave:
    """The title's first bar, slow and in the minor."""
    return together(0.7 * phrase(shell, "D5 . F#4 C#5 . B4", 0.19, 0.4),
                    after(0.95, 0.6 * harp(hertz("B3"), 1.2)),
                    0.22 * swell("G3 B3 E4", 1.1), after(0.8, 0.3 * swell("B2 F#3 D4", 1.6)),
                    after(0.95, 0.6 * boom(1.3, hertz("D2"), hertz("B1"))))


def menu_move() -> Wave:
    return drip(hertz("A4"), 0.14)


def menu_choose() -> Wave:
    return together(drip(hertz("A4"), 0.14), after(0.06, 0.7 * wood(hertz("E5"), 0.3)))


def menu_back() -> Wave:
    return phrase(drip, "A4 D4", 0.07, 0.18)


def card() -> Wave:
    """It drifts into view."""
    return together(0.3 * rush(0.35, 500, 1100), after(0.14, phrase(glass, "E5 B4", 0.11, 0.55)))


def high_score() -> Wave:
    """The title's first bar, quick and bright."""
    return together(phrase(glass, "F#5 . A4 E5 . D5 A5", 0.1, 0.8),
                    after(0.4, 0.35 * swell("D4 F#4 A4", 1.0)))


def step() -> Wave:
    """The chain tightens, and the mine's clock ticks."""
    return together(bubble(280), after(0.05, 0.35 * wood(hertz("B5"), 0.05)))


def refill() -> Wave:
    """A ratchet, and the bell of a clock that is fully wound."""
    clicks = mix(after(0.04 * turn, 0.6 * wood(520 + 45 * turn, 0.035)) for turn in range(7))
    return together(clicks, after(0.3, 0.7 * phrase(glass, "D5 A5", 0.01, 0.5)))


def explosion() -> Wave:
    """One crack, and then the water takes the edge off it."""
    seconds = 1.4
    blast = tone(48 + 90 * decay(seconds, 0.12, 0.001), (1, 0.5, 0.25)) * decay(seconds, 0.25)
    return faded(together(blast, 0.9 * noise(seconds, 70, 420) * decay(seconds, 0.3, 0.008),
                          0.4 * noise(seconds, 400, 1300) * decay(seconds, 0.09),
                          0.5 * tick(0.12, 2000, 8000),
                          after(0.2, 0.25 * bubbles(22, 1.0, 260, 800))), 0.5)


def thud() -> Wave:
    """A block of coral settles in the sand."""
    return together(drum(hertz("D3"), 0.25), 0.4 * wood(hertz("D4"), 0.2),
                    0.1 * rush(0.25, 900, 500))


def current() -> Wave:
    """The water takes hold of the hull."""
    return together(rush(0.45, 420, 750, 1150), after(0.1, 0.3 * bubbles(5, 0.28, 600, 1100)))


def whirlpool() -> Wave:
    """Round and down the drain, and out with a pop."""
    seconds = 0.42
    pitch = curve(seconds, hertz("A5"), hertz("D4")) * waver(seconds, 15, 0.13)
    return together(0.6 * tone(pitch, (1, 0.15)) * curve(seconds, 0, 1, 0.8, 0.6, 0),
                    0.5 * rush(seconds, 1200, 700, 350), after(0.36, bubble(340)))


def key() -> Wave:
    """It jingles on its ring."""
    def brass(pitch: float, seconds: float) -> Wave:
        return struck(pitch, seconds, [(1, 1, 0.12), (1.47, 0.3, 0.05), (2.09, 0.15, 0.03),
                                       (4.9, 0.25, 0.04), (7.3, 0.2, 0.025)], 0.001)

    return together(0.6 * wood(hertz("A4"), 0.1), phrase(brass, "B5 F#5 B5 . D6", 0.045, 0.4))


def gates_opened() -> Wave:
    """A bolt is drawn, a chain runs out, and the bars come to rest."""
    links = mix(after(0.05 * link, 0.4 * stone(290 + 22 * link + 40 * (link % 2), 0.09))
                for link in range(9))
    return together(0.8 * drum(hertz("A2"), 0.25), after(0.12, links), 0.2 * rush(0.7, 200, 380),
                    after(0.58, together(0.6 * drum(hertz("D3"), 0.3),
                                         0.45 * phrase(harp, "D4 A4 D5", 0.03, 0.45))))


def sonar() -> Wave:
    """One ping, and its echoes from further and further off."""
    ping = struck(hertz("B5"), 0.5, [(1, 1, 0.13), (1.008, 0.35, 0.2), (0.5, 0.15, 0.05)])
    return mix(after(0.3 * echo, 0.4 ** echo * ping) for echo in range(3))


def low_air() -> Wave:
    """The gauge bleeps twice, and a little air gets away."""
    bleep = tone(curve(0.08, hertz("E5"), hertz("E5")), (1, 0, 0.2)) * curve(0.08, 0, 1, 1, 1, 0)
    return together(bleep, after(0.12, bleep), after(0.2, 0.3 * bubbles(3, 0.1, 700, 1000)))


def power_dot_returned() -> Wave:
    """The flare sputters, and is alight again."""
    return together(0.4 * rush(0.25, 600, 1400), after(0.14, phrase(glass, "A4 E5", 0.07, 0.35)))


def star() -> Wave:
    """It is pinned on. The second and third are played higher."""
    return together(0.5 * wood(hertz("D4"), 0.15), phrase(glass, "D5 A5 D6", 0.025, 0.6))


def won() -> Wave:
    """The ending's first bar, as a fanfare."""
    return together(0.7 * phrase(steel, "A4 D5 E5 F#5 . E5", 0.1, 0.3),
                    after(0.62, together(0.6 * shell(hertz("A5"), 0.8),
                                         0.6 * drum(hertz("D3"), 0.3),
                                         0.4 * phrase(harp, "D4 A4 F#5", 0.03, 0.8))))


def disabled() -> Wave:
    """The hull dents, but a horn calls for help."""
    return together(_dent(), after(0.16, 0.6 * phrase(reed, "F#5 D5 F#5 D5", 0.13, 0.15)))


def countdown() -> Wave:
    """Someone knocks from inside the hull."""
    return phrase(stone, "B4 B4", 0.08, 0.09)


def rescued() -> Wave:
    """The motor catches, and the horn's call is answered upwards."""
    motor = (tone(curve(0.25, hertz("D3"), hertz("A4")), (1, 0.4, 0.15))
             * curve(0.25, 0, 0.8, 1, 0))
    return together(0.5 * motor, after(0.14, phrase(steel, "D5 F#5 A5 D6", 0.07, 0.36)))


def swap() -> Wave:
    """The helm spins, and is caught."""
    return together(0.5 * rush(0.16, 500, 1100), after(0.03, phrase(wood, "E4 B4", 0.06, 0.12)))


def near_miss() -> Wave:
    """Something large sweeps by. Its rush comes fast, and sinks as it leaves."""
    return together(0.7 * rush(0.22, 2200, 4500), after(0.06, rush(0.42, 1700, 800, 380)),
                    after(0.16, 0.25 * bubbles(6, 0.25, 1100, 600)))


def flash() -> Wave:
    """The lamp lets go with a crack, and the water rings after it."""
    return together(0.6 * tick(0.03, 1500, 6000), 0.6 * boom(0.2, 220, hertz("D2")),
                    0.4 * rush(0.3, 3000, 900), after(0.02, phrase(glass, "D6 A5", 0.05, 0.45)))


def lamp_step() -> Wave:
    """A filament comes up to heat."""
    return together(0.25 * rush(0.16, 700, 2200), after(0.1, phrase(steel, "D5 D6", 0.06, 0.35)))
