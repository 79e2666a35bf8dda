"""The shark, the eel and the puffer."""

from ghost import Anatomy, Mood, teeth
from shapes import (Point, circle, curve, heading_at, line, placed, polar, polygon, ribbon,
                    warped, wave)


def shark(phase: float, mood: Mood) -> Anatomy:
    roused = mood is Mood.ROUSED

    def swimming(x: float, y: float) -> Point:
        aft = max(10 - x, 0) / 100
        sweep = wave(phase - aft * 0.45) * aft * aft
        return x + 5 * aft * wave(phase + 0.2) * aft, y + (15 if roused else 11) * sweep

    def swum(*paths: str) -> list[str]:
        return [warped(path, swimming) for path in paths]

    gape = 11 + 4 * wave(phase) if roused else 0
    return Anatomy(
        body=swum("M 76,-10 C 66,-30 42,-41 14,-41 C -14,-41 -34,-27 -56,-19 "
                  f"C -62,-8 -62,8 -56,19 C -36,26 -16,{40 + gape} 16,{41 + gape} "
                  f"C {46 + gape},{42 + gape} 68,18 76,-10 Z"),
        fins=swum(
            "M 26,-36 C 17,-53 2,-66 -18,-69 C -12,-56 -14,-42 -24,-26 Z",
            "M -44,-18 C -56,-26 -64,-42 -83,-49 C -81,-32 -76,-14 -69,0 "
            "C -74,12 -78,26 -78,39 C -64,34 -54,24 -44,18 Z",
            f"M 12,34 C 6,48 -8,56 -24,{57 + 3 * wave(phase)} C -18,46 -16,38 -18,26 Z",
        ),
        belly=swum("M 80,-2 C 50,6 20,2 0,16 C -14,24 -30,22 -50,22 L -30,70 L 70,70 Z"),
        eyes=[(32, -16)],
        eye_size=15,
        gasp=(46, 18),
        bones=swum(*(line(curve((x - 3, -reach - 3), (x + 7, -3), (x - 3, reach - 3)))
                     for x, reach in ((-4, 18), (-21, 14), (-37, 9)))),
        mouth=f"M 67,5 C 50,10 30,10 12,4 C 14,{26 + gape} {46 + gape},{40 + 1.6 * gape} 67,5 Z",
        teeth=teeth((15, 5), (66, 6), 4, 17) + (teeth((22, 29 + gape), (60, 29 + gape), 3, -16)
                                                if roused else []),
        wisps=[(-14, -44), (-18, 42)],
        middle=(0, -5),
        shrunk=0.8,
    )


def eel(phase: float, mood: Mood) -> Anatomy:
    roused = mood is Mood.ROUSED
    # Afraid, it draws itself up in tighter waves.
    step, wavelength, depth = (3.9, 26, 23) if mood is Mood.AFRAID else (5.1, 24, 19)
    spine = [(26 - step * i, depth * min(i / 8, 1) * wave(phase - i / wavelength))
             for i in range(33)]
    gape = (14 if roused else 3) + 3 * wave(phase)

    def beside(index: int, reach: float) -> Point:
        return polar(reach, heading_at(spine, index) + 90, spine[index])

    crest = ribbon([beside(i, 7 - i / 8) for i in range(33)], 30, 46, 47, 46, 44, 38, 4)
    thorns = [placed("M -10,0 L 9,22 L 10,0 Z", beside(i, 27 - i / 5), heading_at(spine, i))
              for i in range(5, 28, 5)]
    anatomy = Anatomy(
        body=[ribbon(spine, 42, 38, 38, 36, 32, 22, 2)] + [
            f"M 8,-23 C 16,-42 44,-42 58,-27 C 66,-18 78,-13 79,-3 L 70,{4 + gape / 2} "
            f"L 72,{13 + gape} C 58,{27 + gape} 28,{31 + gape / 2} 8,23 Z"],
        fins=[crest] + (thorns if roused else []),
        belly=[ribbon([beside(i, -17) for i in range(33)], 16, 16, 16, 4)],
        eyes=[(35, -17)],
        eye_size=13.5,
        gasp=(60, 7),
        bones=[line(curve(beside(i, reach), polar(-9, heading_at(spine, i), spine[i]),
                          beside(i, -reach)))
               for i, reach in ((5, 10), (9, 10), (13, 9), (17, 8))],
        mouth=f"M 78,-2 C 62,3 44,5 28,4 C 38,{16 + gape} 56,{18 + gape} 72,{11 + gape} Z",
        teeth=teeth((37, 4), (76, -2), 3, 15),
        gone_at=-148,
        middle=(-7, 0),
        shrunk=0.76,
    )
    if roused:
        spark = "M 0,0 L -10,8 L -14,-3 L -25,8 L -29,-1 L -38,6"
        anatomy.sparks = [placed(spark, (x, y), 14 * wave(3 * phase + x / 70))
                          for x, y in ((10 - 50 * phase, 54), (-20 + 50 * phase, -74))]
    return anatomy


def puffer(phase: float, mood: Mood) -> Anatomy:
    roused = mood is Mood.ROUSED
    radius = 56 + 1.5 * wave(phase) if roused else 49 + wave(phase)
    centre = (8, 2 * wave(phase + 0.25))
    spike = 18 if roused else 16

    def on_body(*paths: str) -> list[str]:
        return [placed(path, centre, scale=radius / 50) for path in paths]

    spines = [
        placed(polygon([(radius - 4, -10), (radius + spike, 0), (radius - 4, 10)]), centre,
               side * angle)
        for side in (1, -1)
        for angle in (range(15, 150, 26) if roused else range(18, 150, 30))
    ]
    tail = "M 8,-16 C -6,-14 -16,-24 -30,-28 C -35,-10 -35,10 -30,28 C -16,24 -6,14 8,16 Z"
    return Anatomy(
        body=[circle(*centre, radius)],
        fins=spines + [placed(tail, (centre[0] - radius, centre[1]), 14 * wave(phase),
                              0.85 if roused else 1)],
        belly=on_body("M -50,22 C -20,30 10,6 52,6 L 50,60 L -50,60 Z"),
        eyes=[(centre[0] + radius * 0.34, centre[1] - radius * 0.32)],
        eye_size=17,
        gasp=(centre[0] + radius * 0.58, centre[1] + radius * 0.44),
        bones=on_body(*(line(curve((x - 4, -reach), (x + 7, 0), (x - 4, reach)))
                        for x, reach in ((-15, 22), (-31, 15)))),
        mouth=on_body("M 3,30 C 6,12 30,10 47,11 C 45,22 40,29 35,33 C 24,29 12,29 3,30 Z")[0],
        teeth=on_body(*teeth((8, 13), (47, 10), 3, 16)),
        wisps=[(-22, -40), (-22, 40)],
        middle=(2, 0),
        shrunk=0.84,
    )
