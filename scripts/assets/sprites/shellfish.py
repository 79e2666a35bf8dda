"""The crab, the shrimp and the squid."""

from ghost import Anatomy, Mood, teeth
from shapes import (Point, circle, curve, ellipse, heading_at, line, mirrored, placed, polar,
                    ribbon, wave)


def crab(phase: float, mood: Mood) -> Anatomy:
    """It faces the viewer, so that it walks sideways. Its shell is a skull."""
    roused = mood is Mood.ROUSED
    bob = 1.5 * wave(2 * phase)

    def leg(index: int, beat: float) -> str:
        stride, lift = 4.5 * wave(beat), 5 * max(wave(beat + 0.25), 0)
        hip = (42 - 16 * index, 16 + 14 * index + bob)
        knee = (66 - 22 * index + stride / 2, 20 + 22 * index - lift)
        foot = (70 - 26 * index + stride, 45 + 15 * index - lift)
        return ribbon(curve(hip, knee, knee, foot), 20, 16, 4)

    def claw(beat: float) -> list[str]:
        wrist = (46 if mood is Mood.AFRAID else 53, (-33 if roused else -29) + 3 * wave(beat))
        gape = 16 + 16 * wave(2 * beat) if roused else 12 + 6 * wave(beat)
        finger = "M -4,6 C -24,0 -26,-30 -8,-43 C -8,-32 -6,-23 2,-16 Z"
        thumb = placed("M -6,14 C 16,12 20,-10 6,-28 C 5,-18 1,-11 -6,-7 Z", (4, -10), gape)
        return [ribbon(curve((36, 6 + bob), (56, 0), wrist), 16, 14)] + [
            placed(part, wrist, 0, 1.08 if roused else 1)
            for part in (finger, thumb, ellipse(0, -6, 17, 14))
        ]

    def both(right: list[str], left: list[str]) -> list[str]:
        return right + [mirrored(part) for part in left]

    def on_shell(*paths: str) -> list[str]:
        return [placed(path, (0, bob)) for path in paths]

    thorns = on_shell("M -9,-30 L 0,-57 L 9,-30 Z", "M 10,-30 L 21,-51 L 27,-26 Z")
    return Anatomy(
        body=both(claw(phase), claw(phase + 0.5))
        + on_shell("M 0,-35 C 28,-35 51,-24 56,4 C 53,30 28,46 0,46 "
                   "C -28,46 -53,30 -56,4 C -51,-24 -28,-35 0,-35 Z"),
        fins=both([leg(i, phase + i / 2) for i in range(2)] + (thorns if roused else []),
                  [leg(i, 0.25 - phase + i / 2) for i in range(2)] + (thorns if roused else [])),
        eyes=[(-22, -6 + bob), (22, -6 + bob)],
        eye_size=13,
        gasp=(0, 27),
        mouth=on_shell(f"M -22,18 C -8,21 8,21 22,18 C 16,{41 if roused else 36} "
                       f"-16,{41 if roused else 36} -22,18 Z")[0],
        teeth=on_shell(*teeth((-20, 18), (20, 18), 3, 14)),
        wisps=[(-40, 12)],
        middle=(0, -2),
        shrunk=0.77,
    )


def shrimp(phase: float, mood: Mood) -> Anatomy:
    # The tail snaps in at once, and opens slowly.
    curl = phase * 6 if phase < 1 / 6 else (1 - phase) * 1.2
    spine: list[Point] = [(22, -17)]
    heading = 192.0
    for step in range(24):
        spine.append(polar(5.6, heading, spine[-1]))
        heading -= 2.4 if step < 8 else 9.6 + 1.6 * curl

    def band(index: int) -> str:
        reach, along = 29 - index * 0.5, heading_at(spine, index)
        return line(curve(polar(reach, along - 90, spine[index]), polar(10, along, spine[index]),
                          polar(reach, along + 90, spine[index])))

    blade = "M -6,0 C 2,-11 20,-11 31,0 C 20,11 2,11 -6,0 Z"
    sway = 4 * wave(phase)
    anatomy = Anatomy(
        body=[ribbon(spine, 58, 58, 52, 46, 40, 26),
              "M 16,-46 C 36,-46 54,-42 80,-42 C 72,-32 68,-24 66,-14 C 62,6 42,16 16,12 Z"],
        fins=[placed(blade, spine[-1], heading + fan) for fan in (-40, 0, 40)] + [
            ribbon(curve((52, -40), (50, -76), (0, -72 + sway), (-44, -58 - sway)), 7, 5, 2),
            *(ribbon(curve((x, 4), (x + 12, 18), (x + 5 + 5 * wave(phase + x / 40), 32)), 11, 8, 2)
              for x in (28, 46)),
        ],
        eyes=[(35, -23)],
        eye_size=14,
        gasp=(48, 3),
        creases=[band(i) for i in (3, 8, 12, 16, 20)],
        mouth="M 63,-6 C 54,-2 42,-2 30,-3 C 36,10 54,9 63,-6 Z",
        teeth=teeth((36, -4), (60, -5), 2, 11),
        wisps=[(-36, -32), (-44, 26)],
        middle=(6, -3),
    )
    if mood is Mood.ROUSED:
        anatomy.fins += [placed("M -10,0 L 6,19 L 10,0 Z", polar(
            26 - i * 0.4, heading_at(spine, i) + 90, spine[i]), heading_at(spine, i))
            for i in range(2, 20, 3)]
        pincer = "M -20,-16 L 0,-8 C 8,-18 26,-15 33,-5 L 14,0 L 31,9 C 22,19 4,14 -3,5 Z"
        anatomy.body.insert(0, placed(pincer, (44 + 4 * wave(phase), 27), 14))
    return anatomy


def squid(phase: float, mood: Mood) -> Anatomy:
    """It swims point first, as a squid jets."""
    roused = mood is Mood.ROUSED
    girth = 41 + 2 * wave(phase) if roused else 32 + 2.5 * wave(phase)
    spread = 0.6 if roused else 1 - 0.3 * wave(phase - 0.15)
    fin = (56 if roused else 50) + 4 * wave(phase + 0.3)

    def arm(side: float, length: float) -> str:
        return ribbon([(-22 - length * i / 20,
                        side * (18 + spread * 30 * (i / 20) ** 0.9)
                        + 0.3 * i * wave(i / 22 - phase + side * 0.12))
                       for i in range(21)], 18, 15, 12, 3)

    return Anatomy(
        body=[arm(-1, 52), arm(1, 52), arm(-0.34, 64), arm(0.34, 64), circle(-12, 0, 29),
              f"M 76,0 C 58,{-girth * 0.7} 30,{-girth * 1.15} 6,{-girth} "
              f"L 6,{girth} C 30,{girth * 1.15} 58,{girth * 0.7} 76,0 Z"],
        fins=[f"M 78,0 C 66,-20 52,{-fin + 10} 34,{-fin} C 32,-36 28,-28 22,-20 L 22,20 "
              f"C 28,28 32,36 34,{fin} C 52,{fin - 10} 66,20 78,0 Z"],
        eyes=[(-9, 0)],
        eye_size=16.5,
        gasp=(27, 10),
        bones=[f"M {x - 6},{-reach} L {x + 2},0 L {x - 6},{reach}"
               for x, share in ((29, 0.55), (46, 0.36)) for reach in [girth * share]],
        middle=(-2, 0),
        shrunk=0.8,
    )
