"""The shark, the eel and the puffer."""

from ghost import Anatomy
from shapes import (Point, circle, ellipse, heading_at, line, placed, polar, polygon, ribbon,
                    warped, wave)


def teeth(start: Point, end: Point, count: int, length: float) -> list[str]:
    """A row along a jaw, pointing down, or up if `length` is negative."""

    def at(share: float, drop: float = 0) -> Point:
        return (start[0] + (end[0] - start[0]) * share / count,
                start[1] + (end[1] - start[1]) * share / count + drop)

    return [polygon([at(i), at(i + 0.5, length), at(i + 1)]) for i in range(count)]


def shark(phase: float, roused: bool) -> Anatomy:
    def swimming(x: float, y: float) -> Point:
        aft = max(10 - x, 0) / 100
        sweep = wave(phase - aft * 0.45) * aft * aft
        return x + 7 * aft * wave(phase + 0.2) * aft, y + (19 if roused else 13) * sweep

    def swum(*paths: str) -> list[str]:
        return [warped(path, swimming) for path in paths]

    back = "M 66,-4 C 56,-15 34,-23 10,-23 C -14,-23 -34,-12 -54,-4 L -54,4 C -36,10 -16,21 8,22 "
    gape = 4 * wave(phase)
    jaw = f"C 24,26 36,{31 + gape} 50,{27 + gape} L 25,7 L 60,3 C 64,1 66,-1 66,-4 Z"
    anatomy = Anatomy(
        body=swum(back + (jaw if roused else "C 34,23 56,12 66,-4 Z")),
        fins=swum(
            "M 22,-20 C 15,-36 3,-51 -14,-58 C -9,-44 -9,-30 -17,-16 Z",
            "M -46,-5 C -58,-14 -68,-32 -86,-45 C -80,-28 -71,-12 -65,1 "
            "C -67,9 -70,16 -73,24 C -62,20 -54,12 -46,4 Z",
            f"M 20,17 C 14,30 2,39 -13,{43 + 3 * wave(phase)} C -6,34 -3,26 -3,17 Z",
            "M -24,12 L -36,22 L -36,7 Z",
        ),
        eyes=[(41, -8)],
        eye_size=7,
        bones=swum(
            "M 10,-5 C -10,-6 -34,-2 -56,0 C -64,-8 -70,-20 -76,-30",
            *(f"M {x + 2},{-4 - reach * 0.7} C {x + 5},-4 {x + 4},2 {x - 2},{reach - 2}"
              for x, reach in ((0, 15), (-11, 13), (-22, 9), (-33, 6))),
        ),
        creases=[f"M {x},-9 C {x - 3},-3 {x - 3},3 {x},9" for x in (17, 23)],
        wisps=[(-10, -34), (-6, 31)],
        fades=(-52, -150),
        scale=0.96,
    )
    if roused:
        anatomy.hollows = [polygon([(25, 7), (60, 3), (50, 27 + gape)])]
        anatomy.teeth = teeth((31, 5), (60, 2), 4, 10) + teeth((31, 13), (52, 28 + gape), 3, -10)
    else:
        anatomy.hollows = ["M 57,6 C 48,9 38,9 29,6 C 34,14 46,15 57,6 Z"]
        anatomy.teeth = teeth((35, 8), (52, 7.5), 3, 4)
    return anatomy


def eel(phase: float, roused: bool) -> Anatomy:
    def height(x: float) -> float:
        return min((40 - x) * 0.3, 15) * wave(x / 96 + phase)

    spine = [(x, height(x)) for x in range(26, -126, -4)]
    gape = (19 if roused else 10) + 3 * wave(phase)

    def on_neck(*paths: str) -> list[str]:
        return [placed(path, spine[0], 0.3 * (heading_at(spine, 0) % 360 - 180)) for path in paths]

    def across_spine(index: int, reach: float) -> str:
        along = heading_at(spine, index)
        return line([polar(reach, along - 62, spine[index]), spine[index],
                     polar(reach, along + 62, spine[index])])

    crest = [polar(7.5 - i / 5, heading_at(spine, i) + 90, at) for i, at in enumerate(spine)]
    anatomy = Anatomy(
        body=[ribbon(spine, 21, 19, 16, 12, 7, 1)] + on_neck(
            f"M -6,-11 C 2,-19 14,-18 22,-13 C 28,-10 34,-8 36,{-1 - gape / 4} L 12,3 "
            f"L 32,{2 + gape} C 26,{8 + gape} 8,17 -6,11 Z"),
        fins=[ribbon(crest, 2, 16, 16, 13, 8, 1)],
        eyes=[(38, spine[0][1] - 7)],
        eye_size=5.8,
        bones=[line(spine[2:32])] + [across_spine(i, 7.5 - i / 7) for i in range(4, 28, 3)],
        teeth=on_neck(*teeth((19, 1 - gape / 12), (35, -1 - gape / 4), 2, 9 if roused else 5),
                      *teeth((20, 3 + gape * 0.4), (32, 2 + gape), 2, -8 if roused else -3)),
        fades=(-62, -150),
    )
    if roused:
        anatomy.fins += [placed("M -6,0 L 4,17 L 6,0 Z", crest[i], heading_at(spine, i))
                         for i in range(3, 27, 4)]
        spark = "M 0,0 L -9,7 L -12,-2 L -22,8 L -25,0 L -34,6"
        anatomy.feelers = [placed(spark, (x, side * 39), 14 * wave(3 * phase + x / 70))
                           for x, side in ((22 - 60 * phase, 1), (-20 + 50 * phase, -1))]
    return anatomy


def puffer(phase: float, roused: bool) -> Anatomy:
    radius = 46 + 1.5 * wave(phase) if roused else 37 + wave(phase)
    centre = (4, 2 * wave(phase + 0.25))
    spike = 19 if roused else 10

    def on_body(*paths: str) -> list[str]:
        return [placed(path, centre, scale=radius / 38) for path in paths]

    spines = [
        placed(polygon([(radius - 3, -3.6), (radius + spike, 0), (radius - 3, 3.6)]), centre,
               side * angle)
        for side in (1, -1)
        for angle in (range(28, 160, 21) if roused else range(44, 140, 25))
    ]
    tail = "M 4,-5 C -8,-3 -14,-12 -26,-18 C -29,-8 -29,8 -26,18 C -14,12 -8,3 4,5 Z"
    tail_root = (centre[0] - radius, centre[1])
    flap = 28 * wave(2 * phase)
    return Anatomy(
        body=[circle(*centre, radius)] + on_body(ellipse(39, 3, 7, 4), ellipse(38, 10, 6, 4)),
        fins=spines + [placed(tail, tail_root, 16 * wave(phase), 0.8 if roused else 1)],
        eyes=[(centre[0] + radius * 0.46, centre[1] - radius * 0.27)],
        eye_size=10,
        bones=on_body(
            "M 2,0 L -36,0",
            *(f"M {x - 5},{-reach} C {x + 3},{-reach / 2} {x + 3},{reach / 2} {x - 5},{reach}"
              for x, reach in ((-3, 24), (-14, 19), (-24, 11))),
            *(placed(f"M 0,0 L -8,{y}", (20, 17), flap) for y in (-3, 3, 8)),
        ),
        hollows=on_body(ellipse(40, 6.5, 4.5, 1.8)),
        wisps=[(-26, -28), (-26, 28)],
        fades=(-56, -140),
    )
