"""What lies about the reef: pearls, flares, glow-weed, and the title's clam."""

from colour import GOLD, NIGHT, WHITE, across, downwards, rgb, rounded
from pen import Pen
from shapes import box, circle, curve, ellipse, line, placed, polar, ribbon, star, wave

NACRE = (WHITE, rgb("#fdf3ee"), rgb("#d9d3e8"), rgb("#8fa3c4"))


def draw_pearl(pen: Pen, _phase: float) -> None:
    """There are hundreds, so it is small and has no glow."""
    pen.fill(circle(0, 0, 12), rounded(0, 0, 12, *NACRE[1:]))
    with pen.inside(circle(0, 0, 12)), pen.blurred(1.5, 0.7):
        pen.fill(ellipse(2, 11, 8, 3), rgb("#ffd9e6"))
    pen.fill(ellipse(-4, -5.5, 3.4, 2.6), WHITE)


def draw_flare(pen: Pen, phase: float) -> None:
    pen.halo(8, -14, 62 + 4 * wave(phase), rgb("#ff6a3c").faded(0.8))
    with pen.placed(8, -14, 24):
        pen.solid(box(-13, 4, 13, 60),
                  across(-13, 13, rgb("#ff9078"), rgb("#ff4034"), rgb("#d02028")), width=5)
        pen.fill(box(-13, 30, 13, 42), across(-13, 13, WHITE, WHITE, rgb("#d0c8d0")))
        pen.solid(box(-14, 3, 14, 11), GOLD[2], width=1.5)
    with pen.placed(10, -19):
        pen.fill(placed(star(8, 35, 14), (0, 0), 45 * phase), rgb("#ffa63c"))
        pen.fill(placed(star(4, 41 + 4 * wave(phase), 10), (0, 0)), rgb("#fff0a8"))
        pen.halo(0, 0, 24, WHITE)
        pen.fill(circle(0, 0, 10), WHITE)
        for spark in range(4):
            flown = (phase + spark * 0.29) % 1
            pen.fill(circle(*polar(30 + 18 * flown, 205 + 47 * spark), 3.8 - 2 * flown), GOLD[0])


def draw_glow_weed(pen: Pen, phase: float) -> None:
    glow = rgb("#d2ff7a")
    pen.halo(0, -4, 72, rgb("#5cffb0").faded(0.5))
    for index, (x, y) in enumerate(((-38, -4), (38, -8), (-20, -32), (21, -30), (0, -46))):
        sway = 6 * wave(phase + index * 0.17)
        tip = (x + sway, y)
        frond = curve((x / 6, 44), (x / 5 - sway, 22), (x * 1.1 - sway, y + 26), tip)
        pen.solid(ribbon(frond, 5, 12, 9, 3), downwards(-40, 44, rgb("#7dffa8"), rgb("#12a071")),
                  width=1.8)
        pen.halo(*tip, 19, glow.faded(0.9))
        pen.fill(circle(*tip, 7), rounded(*tip, 7, WHITE, rgb("#f4ffc4"), glow))
    pen.solid("M -18,48 C -16,36 16,36 18,48 Z", rgb("#4d7078"), width=2)


def draw_clam(pen: Pen, _phase: float) -> None:
    """A giant one, open, four tiles wide."""
    hinge = (0, 70)
    lobes = [180 + 180 * (i + 1) / 10 for i in range(9)]
    for grown, paint in ((5, NIGHT), (0, rgb("#8a6fb0"))):
        for angle in lobes:
            pen.stroke(line([hinge, polar(128, angle, hinge)]), paint, 46 + grown)
    for angle in sorted(lobes, key=lambda a: -abs(a - 270)):
        with pen.placed(*hinge, angle):
            pen.solid("M 0,0 L 124,-18 C 150,-19 150,19 124,18 Z",
                      across(0, 145, rgb("#3a2c60"), rgb("#9a7cc0"), rgb("#e6c8e8"),
                             rgb("#fff0f4")), rgb("#7a5ea4"), 1)
    pen.solid(ellipse(0, 62, 132, 24), downwards(38, 80, rgb("#ff9db8"), rgb("#b04878")),
              rgb("#5a2a58"), 2)
    pen.halo(0, 26, 110, rgb("#e8f8ff").faded(0.85))
    pen.solid(circle(0, 28, 35), rounded(0, 28, 35, *NACRE), rgb("#8fa3c4"), 0.6)
    with pen.blurred(2):
        pen.fill(ellipse(-11, 12, 10, 7), WHITE)
        pen.stroke("M -16,53 C -4,60 14,57 24,46", rgb("#ffe0ec"), 4)
    lip = [(x, 72 - x * x / 1500 + 6 * wave(x / 42 + 0.25)) for x in range(-147, 148, 3)]
    bowl = line(lip) + "C 130,110 70,128 0,128 C -70,128 -130,110 -147,52 Z"
    pen.solid(bowl, downwards(55, 128, rgb("#c0a4dc"), rgb("#6f58a0"), rgb("#2a2450")))
    with pen.inside(bowl):
        for x in range(-126, 127, 42):
            pen.stroke(line(curve((x, 66), (x * 0.9, 105), (x * 0.4, 130))), NIGHT.faded(0.3), 4)
    pen.stroke(line(lip), rgb("#f6e4f6"), 5)
