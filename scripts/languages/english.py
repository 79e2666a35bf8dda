"""Collects the English that the window shows: what the code marks, and what the data files say."""

import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parents[2]

# The functions of include/ghostreef/i18n/tr.hpp, as xgettext wants them described.
KEYWORDS = ["tr", "tr_both", "tr_in:1c,2", "tr_n:1,2", "phrase", "phrase_in:1c,2"]
DATA_CONTEXT = "data"  # Where tr_data looks.


def marked_in_code() -> polib.POFile:
    sources = sorted(path.relative_to(ROOT).as_posix() for folder in ("include", "src")
                     for path in (ROOT / folder).rglob("*.[ch]pp"))
    command = ["xgettext", "--language=C++", "--from-code=UTF-8", "--output=-", "--keyword",
               "--add-comments=Translators:", "--add-location=file"]
    command += [f"--keyword={keyword}" for keyword in KEYWORDS]
    english = polib.pofile(subprocess.check_output(command + sources, cwd=ROOT, encoding="utf-8"))
    english.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for entry in english:
        entry.flags = []  # xgettext takes a per cent sign for one of printf's.
    return english


def texts_of_map(file: Path) -> Iterator[str]:
    return texts_in_map(file.read_text(encoding="utf-8"))


def texts_in_map(text: str) -> Iterator[str]:
    for line in text.splitlines():
        key, _, value = line.partition(":")
        if key in ("name", "note"):
            yield value.strip()


def texts_of_pack(file: Path) -> Iterator[str]:
    pack = tomllib.loads(file.read_text(encoding="utf-8"))
    yield pack.get("name", "")
    yield from (dive.get("zone", "") for dive in pack.get("dive", []))
    yield pack.get("ending", "").rstrip("\n")


def texts_of_rules(file: Path) -> Iterator[str]:
    if file.stem != "fittings":
        yield file.stem.capitalize()
    rules = tomllib.loads(file.read_text(encoding="utf-8"))
    descent = rules.get("descent", {})
    rows = [*rules.get("ghost", []), *rules.get("fitting", []), *descent.get("reefs", []),
            *descent.get("hazard", []), *descent.get("submarine", []), descent.get("hull", {}),
            descent.get("surface", {})]
    rows += [phase for row in rows for phase in row.get("phases", [])]
    for row in rows:
        yield from (row.get(key, "") for key in ("name", "habit", "line", "call", "zone"))
        if "drawback" in row:
            yield from (row["start"], row["drawback"])
    yield from texts_in_map(descent.get("lair", ""))


def texts_in_data() -> Iterator[tuple[Path, str]]:
    for pattern, read in (("assets/rules/*.toml", texts_of_rules),
                          ("maps/*/pack.toml", texts_of_pack),
                          ("maps/**/*.txt", texts_of_map)):
        for file in sorted(ROOT.glob(pattern)):
            yield from ((file, text) for text in read(file) if text)


def collect() -> polib.POFile:
    english = marked_in_code()
    seen = set()
    for file, text in texts_in_data():
        if text not in seen:
            seen.add(text)
            english.append(polib.POEntry(msgctxt=DATA_CONTEXT, msgid=text,
                                         occurrences=[(file.relative_to(ROOT).as_posix(), "")]))
    return english
