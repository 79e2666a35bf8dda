"""Read the drawings in glyphs/*.txt.

A file holds blocks separated by blank lines. A block is a line of names, then the pictures side
by side, with `#` for ink and `.` for paper:

    A     U+0020
    .###. ...
    #...# ...

A name is the character itself, or code points in hexadecimal (U+0302+0301 names two). The first
row is the top row of a capital; each leading row that ends in `^` rises one pixel above that.
Lines that start with `//` are comments.
"""

from dataclasses import dataclass
from pathlib import Path

from metrics import CAP_HEIGHT

# A pixel's lower left corner. x runs right from the pen and y runs up from the baseline.
Pixel = tuple[int, int]

RAISED_ROW = "^"


@dataclass(frozen=True)
class Drawing:
    ink: frozenset[Pixel]
    width: int

    @property
    def top(self) -> int:
        return max(y for _, y in self.ink) + 1

    @property
    def bottom(self) -> int:
        return min(y for _, y in self.ink)

    def moved(self, right: int, up: int) -> "Drawing":
        return Drawing(frozenset((x + right, y + up) for x, y in self.ink), self.width)


def read_drawings(*paths: Path) -> dict[str, Drawing]:
    drawings: dict[str, Drawing] = {}
    for path in paths:
        for block in path.read_text(encoding="utf-8").split("\n\n"):
            lines = [line.split() for line in block.splitlines() if not line.startswith("//")]
            if lines:
                drawings.update(parse_block(names=lines[0], rows=lines[1:]))
    return drawings


def parse_block(names: list[str], rows: list[list[str]]) -> dict[str, Drawing]:
    top = CAP_HEIGHT + sum(RAISED_ROW in row for row in rows)
    rows = [[cell for cell in row if cell != RAISED_ROW] for row in rows]
    if any(len(row) != len(names) for row in rows):
        raise ValueError(f"the block {' '.join(names)} needs one picture for each name")
    return {
        parse_name(name): parse_picture(name, [row[index] for row in rows], top)
        for index, name in enumerate(names)
    }


def parse_name(name: str) -> str:
    if name.startswith("U+"):
        return "".join(chr(int(code, 16)) for code in name.split("+")[1:])
    return name


def parse_picture(name: str, rows: list[str], top: int) -> Drawing:
    width = len(rows[0])
    if any(len(row) != width or row.strip("#.") for row in rows):
        raise ValueError(f"the picture of {name} is not a rectangle of # and .")
    ink = frozenset(
        (x, top - 1 - depth)
        for depth, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell == "#"
    )
    return Drawing(ink, width)
