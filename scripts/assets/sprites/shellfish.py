"""The crab, the shrimp and the squid."""

from ghost import Anatomy
from shapes import (Point, circle, curve, ellipse, heading_at, line, mirrored, placed, polar,
                    polygon, ribbon, wave)


def crab(phase: float, roused: bool) -> Anatomy:
    """It faces the viewer, so that it walks sideways."""
    bob = 1.5 * wave(2 * phase)

    def leg(index: int, beat: float) -> str:
        stride, lift = 4.5 * wave(beat), 5 * max(wave(beat + 0.25), 0)
        hip = (30 - 7 * index, 10 + 6 * index + bob)
        knee = (57 - 12 * index + stride / 2, 9 + 14 * index - lift)
        foot = (66 - 16 * index + stride, 27 + 13 * index - lift)
        return ribbon(curve(hip, knee, knee, foot), 4.5, 3.5, 0.3)

    def claw(beat: float) -> list[str]:
        wrist = (48, (-27 if roused else -23) + 3 * wave(beat))
        gape = 20 + 18 * wave(2 * beat) if roused else 20 + 6 * wave(beat)
        finger = "M -5,3 C -16,-2 -17,-22 -5,-35 C -5,-26 -3,-19 2,-13 Z"
        thumb = placed("M -4,6 C 8,8 13,-6 4,-20 C 3,-12 0,-8 -5,-5 Z", (4, -10), gape)
        return [ribbon(curve((28, 2 + bob), (48, -4), wrist), 7, 5)] + [
            placed(part, wrist, -4, 1.12 if roused else 1)
            for part in (finger, thumb, ellipse(0, -6, 11, 10))
        ]

    def both(right: list[str], left: list[str]) -> list[str]:
        return right + [mirrored(part) for part in left]

    def on_shell(*paths: str) -> list[str]:
        return [placed(path, (0, bob)) for path in paths]

    stalk = on_shell(ribbon([(10, -8), (12, -22)], 5, 4), circle(12, -24, 7.5))
    thorns = on_shell("M 18,-10 L 29,-20 L 30,-4 Z") if roused else []
    return Anatomy(
        body=on_shell("M 0,-13 C 18,-13 33,-8 39,4 C 34,19 18,27 0,27 "
                      "C -18,27 -34,19 -39,4 C -33,-8 -18,-13 0,-13 Z")
        + both(claw(phase) + stalk, claw(phase + 0.5) + stalk),
        fins=both([leg(i, phase + i / 2) for i in range(3)] + thorns,
                  [leg(i, 0.25 - phase + i / 2) for i in range(3)] + thorns),
        eyes=[(-12, -24 + bob), (12, -24 + bob)],
        eye_size=5.8,
        bones=on_shell(*(f"M {s * 15},{y} C {s * 20},{y - 2} {s * 24},{y - 1} {s * x},{y + 1}"
                         for s in (1, -1) for x, y in ((27, -2), (28, 5), (23, 12)))),
        hollows=on_shell("M -11,6 L 11,6 C 11,24 -11,24 -11,6 Z" if roused
                         else "M -10,10 C -4,12 4,12 10,10 C 7,20 -7,20 -10,10 Z"),
        teeth=on_shell(*(polygon([(x - 2.5, top), (x, top + 5), (x + 2.5, top)])
                         for top in [6 if roused else 11] for x in (-5, 0, 5))),
        wisps=[(-36, 2), (-36, 26)],
        fades=(-62, -140),
    )


def shrimp(phase: float, roused: bool) -> Anatomy:
    # The tail snaps in at once, and opens slowly.
    curl = phase * 6 if phase < 1 / 6 else (1 - phase) * 1.2
    spine: list[Point] = [(26, -15)]
    heading = 196.0
    for step in range(24):
        spine.append(polar(4.7, heading, spine[-1]))
        heading -= 3.5 if step < 7 else 8 + 2.3 * curl

    def band(index: int) -> str:
        reach, along = 17 - index * 0.48, heading_at(spine, index)
        return line(curve(polar(reach, along - 90, spine[index]), polar(7, along, spine[index]),
                          polar(reach, along + 90, spine[index])))

    blade = "M -3,0 C 4,-6 16,-7 23,0 C 16,7 4,6 -3,0 Z"
    sway = 5 * wave(phase)
    anatomy = Anatomy(
        body=[ribbon(spine, 33, 37, 32, 25, 18, 10),
              "M 22,-32 C 36,-29 46,-26 66,-27 C 56,-20 52,-14 46,-8 C 40,-2 30,1 20,1 Z"],
        fins=[placed(blade, spine[-1], heading + fan) for fan in (-36, 0, 36)],
        feelers=[
            line(curve((48, -24), (76, -52), (24, -66 + sway), (-62, -50 - sway))),
            line(curve((50, -18), (80, -16), (78, 20 + sway), (46, 44 + sway))),
            *(line([(x, -2), (x + 6 + 3 * wave(phase + x / 30), 8),
                    (x + 2 + 5 * wave(phase + x / 30), 18)]) for x in (8, 20, 32)),
        ],
        eyes=[(35, -17)],
        eye_size=7,
        bones=[band(i) for i in (4, 8, 11, 14, 17, 20)],
        wisps=[(-36, -18), (-40, 10)],
        fades=(-50, -130),
        scale=0.94,
    )
    if roused:
        anatomy.fins += [placed("M -6,0 L 5,16 L 6,0 Z", polar(
            16 - i * 0.35, heading_at(spine, i) + 90, spine[i]), heading_at(spine, i))
            for i in range(1, 20, 3)]
        pincer = "M -14,-9 L 2,-4 C 8,-11 20,-9 25,-3 L 12,0 L 24,6 C 17,12 6,9 1,3 Z"
        anatomy.body.append(placed(pincer, (44 + 4 * wave(phase), 7), 14))
    return anatomy


def squid(phase: float, roused: bool) -> Anatomy:
    """It swims point first, as a squid jets."""
    girth = 29 + 2 * wave(phase) if roused else 16.5 + 2.5 * wave(phase)
    spread = 0.65 if roused else 1 - 0.25 * wave(phase - 0.15)
    fin = (38 if roused else 30) + 4 * wave(phase + 0.3)

    def arm(side: float, length: float, *widths: float) -> str:
        return ribbon([(-20 - length * i / 20,
                        side * (11 + spread * 25 * (i / 20) ** 0.9)
                        + 0.24 * i * wave(i / 22 - phase + side * 0.12))
                       for i in range(21)], *widths)

    return Anatomy(
        body=[f"M 66,0 C 48,{-girth * 0.7} 22,{-girth * 1.25} -3,{-girth * 0.9} L -6,0 "
              f"L -3,{girth * 0.9} C 22,{girth * 1.25} 48,{girth * 0.7} 66,0 Z",
              ellipse(-14, 0, 14, 15)],
        fins=[f"M 68,0 C 56,-12 46,{-fin + 8} 32,{-fin} C 30,-22 26,-16 20,-10 L 20,10 "
              f"C 26,16 30,22 32,{fin} C 46,{fin - 8} 56,12 68,0 Z",
              arm(-1, 44, 7, 3, 0.3), arm(1, 44, 7, 3, 0.3),
              arm(-0.34, 72, 7, 3, 1, 1, 7, 1), arm(0.34, 72, 7, 3, 1, 1, 7, 1)],
        eyes=[(-13, 0)],
        eye_size=8.5,
        bones=["M 4,0 L 56,0",
               *(f"M {x - 5},{-reach} L {x},0 L {x - 5},{reach}"
                 for x, share in ((13, 0.6), (24, 0.56), (35, 0.42)) for reach in [girth * share])],
        creases=[f"M -1,{-girth * 0.8} C 2,-6 2,6 -1,{girth * 0.8}"],
        fades=(-54, -140),
    )
