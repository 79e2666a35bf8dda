"""What the submarine's fittings do. Any of them may act at once, so each has a shape of its own.
The flash, which maps have too, is in effects.py."""

from instruments import drum, harp, phrase, reed, stone
from synth import (Wave, after, boom, bubble, bubbles, curve, decay, faded, hertz, mix, noise,
                   rush, struck, tick, together, tone, waver)


def ink() -> Wave:
    """A wet blot, and a dark cloud that billows out."""
    blot = (tone(curve(0.16, hertz("F#5"), hertz("B3"), hertz("F#3")), (1, 0.4, 0.2))
            * waver(0.16, 55, 0.7) * curve(0.16, 0, 1, 1, 0.6, 0))
    cloud = noise(0.45, 170, 480) * waver(0.45, 9, 0.4) * curve(0.45, 0, 0.7, 1, 0.5, 0)
    return together(blot, after(0.09, 0.8 * cloud))


def decoy() -> Wave:
    """A plop, and the float whistles for attention as it bobs."""
    def whistle(first: str, last: str) -> Wave:
        return (tone(curve(0.17, hertz(first), hertz(last), hertz(last), hertz(last)), (1, 0.12))
                * curve(0.17, 0, 1, 1, 0.7, 0))

    return together(bubble(310), after(0.14, 0.55 * whistle("E5", "A5")),
                    after(0.34, 0.45 * whistle("A5", "F#5")))


def dash() -> Wave:
    """The screw bites, and races up two octaves."""
    seconds = 0.32
    pitch = curve(seconds, hertz("A2"), hertz("D4"), hertz("A4"))
    screw = tone(pitch, (0.6, 1, 0.7, 0.5, 0.3, 0.2)) * curve(seconds, 0, 1, 1, 0.8, 0.6, 0)
    return together(0.6 * drum(hertz("A2"), 0.1), 0.6 * screw, 0.6 * rush(seconds, 900, 1800, 3200))


def stowed_flare() -> Wave:
    """The tube pops, and the flare whistles off in sparks."""
    whistle = (tone(curve(0.42, hertz("B5"), hertz("F#6"), hertz("B6")))
               * curve(0.42, 0, 1, 0.8, 0.4, 0))
    sparks = mix(after(when, tick(0.02, 2500, 7000)) for when in (0.27, 0.33, 0.36, 0.43, 0.48))
    return together(drum(hertz("A3"), 0.14), 0.5 * tick(0.04, 700, 3000),
                    after(0.05, 0.4 * whistle), 0.4 * sparks)


def drill() -> Wave:
    """The bit hammers and labours, and the rock gives way."""
    seconds = 0.4
    pitch = curve(seconds, hertz("E4"), hertz("D4"), hertz("D4"), hertz("E4"))
    bit = 0.5 * tone(pitch, (0.6, 0.5, 0.8, 0.4, 0.7, 0.3, 0.4)) + 0.6 * noise(seconds, 900, 3200)
    return together(bit * waver(seconds, 30, 1) * curve(seconds, 0, 1, 1, 1, 1, 1, 1, 0),
                    after(0.38, together(boom(0.16, 200, hertz("D3")),
                                         0.6 * phrase(stone, "F#4 B3 E4", 0.045, 0.08))))


def magnet() -> Wave:
    """A coil hums louder and louder, until something snaps to it."""
    seconds = 0.3
    hum = tone(curve(seconds, hertz("A3"), hertz("A3")), (1, 0.8, 0.6, 0.3, 0.15))
    return together(faded(hum * curve(seconds, 0.15, 1), 0.02),
                    after(0.29, 1.4 * stone(hertz("E6"), 0.08)))


def keel() -> Wave:
    """Timber creaks as it takes the strain: it sticks and slips, ever faster."""
    def slip(pitch: float) -> Wave:
        return struck(pitch, 0.04, [(1, 1, 0.007), (2.3, 0.7, 0.005), (3.9, 0.3, 0.003)], 0.0005)

    creak = mix(after(0.36 * (place / 18) ** 0.7, slip(hertz("E4") + 6 * place))
                for place in range(19))
    return together(creak, 0.12 * rush(0.4, 700, 350))


def wake() -> Wave:
    """Three waves lap behind, each slower and lower."""
    def lap(note: str, seconds: float) -> Wave:
        pitch = hertz(note)
        return together(tone(pitch * curve(seconds, 1.15, 1, 1)) * curve(seconds, 0, 1, 0.4, 0),
                        0.5 * rush(seconds, 3 * pitch))

    return together(lap("B4", 0.11), after(0.12, 0.85 * lap("F#4", 0.16)),
                    after(0.3, 0.7 * lap("D4", 0.24)))


def periscope() -> Wave:
    """It whirs up in two stages, and its lens glints."""
    def stage(note: str) -> Wave:
        return (tone(hertz(note) * curve(0.09, 0.9, 1, 1), (1, 0, 0.6, 0, 0.35))
                * waver(0.09, 70, 0.5) * curve(0.09, 0, 1, 1, 1, 0))

    glint = struck(hertz("A6"), 0.16, [(1, 1, 0.05), (2, 0.15, 0.02)])
    return together(0.6 * stage("E4"), after(0.12, 0.6 * stage("A4")), after(0.26, glint))


def cloak() -> Wave:
    """Fronds rustle shut, over a pipe that tiptoes away."""
    rustle = rush(0.4, 3600, 2400, 1500) * waver(0.4, 19, 0.6)
    return together(0.5 * rustle,
                    after(0.1, 0.6 * phrase(reed, "E4 B3", 0.17, 0.24) * curve(0.41, 1, 0.4)))


def fins() -> Wave:
    """Two quick flaps. Every turn may make them, so they are slight and have no note."""
    def flap(centre: float) -> Wave:
        return faded(noise(0.11, 0.7 * centre, 1.3 * centre) * decay(0.11, 0.025, 0.02), 0.03)

    return together(0.8 * flap(800), after(0.09, flap(1500)))


def jet() -> Wave:
    """A turbine spools up to a thin, steady fifth."""
    seconds = 0.45
    whine = tone(hertz("D5") * curve(seconds, 0.75, 1, 1, 1), (0, 1, 0.6))
    return (0.5 * whine + 0.45 * noise(seconds, 1400, 3400)) * curve(seconds, 0, 0.8, 1, 0.6, 0)


def siren() -> Wave:
    """Two voices wail up and down in thirds."""
    seconds = 0.6

    def voice(low: str, high: str) -> Wave:
        pitch = curve(seconds, *map(hertz, (low, high, high, low))) * waver(seconds, 7, 0.012)
        return tone(pitch, (1, 0.45, 0.2, 0.08))

    return (voice("B4", "E5") + 0.7 * voice("D5", "G5")) * curve(seconds, 0, 0.9, 1, 1, 0.8, 0)


def chain() -> Wave:
    """Iron links run out, and the last one holds."""
    def link(pitch: float, seconds: float) -> Wave:
        return together(struck(pitch, seconds, [(1, 1, seconds / 4), (1.41, 0.7, seconds / 6),
                                                (2.37, 0.45, seconds / 8)], 0.0005),
                        0.5 * tick(0.015, 2000, 7000))

    return together(0.7 * phrase(link, "E6 C#6 F#6 D6", 0.04, 0.06),
                    after(0.18, link(hertz("B4"), 0.22)))


def dynamo() -> Wave:
    """Three sparks jump, each from higher up."""
    def spark(note: str) -> Wave:
        pitch = hertz(note) * (1 + 3 * decay(0.09, 0.006, 0.0002))
        arc = tone(pitch, [1 / number for number in range(1, 9)]) * waver(0.09, 110, 0.6)
        return faded(together(arc * decay(0.09, 0.05, 0.001), 0.5 * tick(0.02, 2500, 8000)), 0.03)

    return mix(after(0.075 * place, spark(note)) for place, note in enumerate(["F#4", "B4", "F#5"]))


def backwash() -> Wave:
    """Water is sucked back into a slap, which leaves a head spinning."""
    suck = noise(0.15, 400, 1800) * decay(0.15, 0.05, 0.01)
    dizzy = tone(hertz("B5") * waver(0.32, 13, 0.09)) * curve(0.32, 0, 1, 0.7, 0.4, 0)
    return together(0.6 * suck[::-1], after(0.15, drum(hertz("B3"), 0.1)),
                    after(0.15, 0.7 * tick(0.06, 800, 4000)), after(0.21, 0.35 * dizzy))


def bell() -> Wave:
    """One toll of a heavy bronze bell, with the minor third that such bells have."""
    return together(struck(hertz("B3"), 0.6, [(0.5, 0.4, 0.5), (1, 1, 0.4), (1.189, 0.7, 0.35),
                                              (1.5, 0.35, 0.3), (2, 1, 0.3), (2.025, 0.4, 0.3),
                                              (3, 0.5, 0.18), (4.1, 0.35, 0.12), (5.4, 0.25, 0.08),
                                              (8.2, 0.15, 0.04)], attack=0.001),
                    0.6 * tick(0.025, 1000, 5000))


def lifeline() -> Wave:
    """A rope twangs taut, and the hull is safe on a chord of D."""
    pitch = hertz("D3") * curve(0.26, 0.65, 1, 1, 1) * waver(0.26, 24, 0.03)
    rope = faded(tone(pitch, (0.7, 1, 0.8, 0.6, 0.4, 0.3, 0.2)) * decay(0.26, 0.14), 0.08)
    return together(0.6 * rope, after(0.18, 0.5 * phrase(harp, "D5 F#5 A5 D6", 0.012, 0.38)),
                    after(0.2, 0.15 * bubbles(4, 0.2, 800, 1400)))


def trapdoor() -> Wave:
    """A hatch slams, bounces once, and is bolted."""
    slam = together(0.5 * boom(0.12, 190, hertz("E2")), 0.7 * phrase(stone, "E3 F#4", 0, 0.1),
                    0.8 * tick(0.09, 300, 1800))
    bolt = together(stone(hertz("B5"), 0.05), 0.7 * tick(0.02, 1500, 5000))
    return together(slam, after(0.11, 0.35 * slam), after(0.28, bolt))


def chime() -> Wave:
    """Thin rods ring downwards, above the pearls, and hang there trembling."""
    def rod(pitch: float, seconds: float) -> Wave:
        return struck(pitch, seconds, [(1, 1, 0.25), (1.006, 0.5, 0.25), (2.76, 0.15, 0.05)], 0.001)

    return phrase(rod, "D7 B6 A6 F#6 E6", 0.04, 0.44)
