"""Reads the files in glyphs/.

A drawing starts in the first column with its name, which is a character or its code (U+0020).
The space to the left and to the right of its ink follows, or `tabular` to centre it in the width
of a digit. A drawing with no ink is as wide as its two spaces. Last come its anchors, which give
the x of marks that do not belong at the middle: `above=`, `below=` and `ogonek=`.

Each indented line is one of these, and `//` starts a comment:

    NODE...                                      a stroke, as strokes.py describes
    pen SIZE NODE...                             a stroke with a larger or smaller pen
    fill SIZE NODE...                            the same, closed and filled in
    use NAME [scale X,Y] [move X,Y] [pen SIZE]   the strokes of an earlier drawing
"""

from dataclasses import dataclass, field
from pathlib import Path

from metrics import DIGIT_ADVANCE, PEN_HEIGHT, PEN_WIDTH
from strokes import Stroke, parse_node, parse_stroke


@dataclass(frozen=True)
class Box:
    left: float
    bottom: float
    right: float
    top: float


@dataclass
class Drawing:
    bearings: tuple[int, int] | None  # None if tabular.
    anchors: dict[str, int] = field(default_factory=dict)
    strokes: list[Stroke] = field(default_factory=list)

    @property
    def ink(self) -> Box:
        dabs = [dab for stroke in self.strokes for dab in stroke.dabs]
        return Box(
            min((dab.at.real - dab.size * PEN_WIDTH / 2 for dab in dabs), default=0),
            min((dab.at.imag - dab.size * PEN_HEIGHT / 2 for dab in dabs), default=0),
            max((dab.at.real + dab.size * PEN_WIDTH / 2 for dab in dabs), default=0),
            max((dab.at.imag + dab.size * PEN_HEIGHT / 2 for dab in dabs), default=0),
        )

    @property
    def advance(self) -> int:
        if self.bearings is None:
            return DIGIT_ADVANCE
        return round(self.ink.right - self.ink.left) + sum(self.bearings)

    @property
    def shift(self) -> int:
        """How far to move the strokes to the right, so that the left bearing is as written."""
        ink = self.ink
        if self.bearings is None:
            return round((DIGIT_ADVANCE - ink.left - ink.right) / 2)
        return round(self.bearings[0] - ink.left)

    def anchor(self, name: str) -> int:
        return self.anchors.get(name, round((self.ink.left + self.ink.right) / 2))


def parse_name(word: str) -> str:
    if word.startswith("U+"):
        return "".join(chr(int(code, 16)) for code in word.split("+")[1:])
    return word


def parse_heading(words: list[str]) -> Drawing:
    anchors = {name: int(x) for name, x in (word.split("=") for word in words if "=" in word)}
    if words[0] == "tabular":
        return Drawing(None, anchors)
    return Drawing((int(words[0]), int(words[1])), anchors)


def reuse(drawing: Drawing, words: list[str]) -> list[Stroke]:
    options = {"scale": "1,1", "move": "0,0", "pen": "1"}
    for option, value in zip(words[::2], words[1::2], strict=True):
        if option not in options:
            raise ValueError(f"'{option}' is not an option of 'use'")
        options[option] = value
    scale = complex(*map(float, options["scale"].split(",")))
    move = parse_node(options["move"]).at
    return [stroke.transformed(scale, move, float(options["pen"])) for stroke in drawing.strokes]


def parse_strokes(words: list[str], earlier: dict[str, Drawing]) -> list[Stroke]:
    match words:
        case ["use", name, *options]:
            return reuse(earlier[parse_name(name)], options)
        case ["pen", size, *nodes]:
            return [parse_stroke(nodes).transformed(pen=float(size))]
        case ["fill", size, *nodes]:
            return [parse_stroke(nodes + nodes[:1], is_filled=True).transformed(pen=float(size))]
    return [parse_stroke(words)]


def read_drawings(*paths: Path) -> dict[str, Drawing]:
    drawings: dict[str, Drawing] = {}
    for path in paths:
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            words = line.partition("//")[0].split()
            try:
                if words and not line.startswith(" "):
                    drawing = drawings[parse_name(words[0])] = parse_heading(words[1:])
                elif words:
                    drawing.strokes += parse_strokes(words, drawings)
            except (ValueError, LookupError) as error:
                raise SystemExit(f"{path}:{number}: {error}") from error
    return drawings
