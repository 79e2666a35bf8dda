"""Finds what is wrong with a catalogue."""

import string
from collections.abc import Iterator
from typing import NamedTuple

import polib
from fontTools.ttLib import TTFont

from english import DATA_CONTEXT, ROOT

FONT = "assets/font.ttf"


class Message(NamedTuple):
    context: str | None
    one: str
    many: str

    def __str__(self) -> str:
        return f"{self.one!r} ({self.context})" if self.context else repr(self.one)


def by_message(catalogue: polib.POFile) -> dict[Message, polib.POEntry]:
    return {Message(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in catalogue}


def letters_of_font() -> set[str]:
    return {chr(code) for code in TTFont(ROOT / FONT).getBestCmap()} | {"\n"}


def placeholders(pattern: str) -> set[tuple[int, str]]:
    """Each argument's number and format. Raises ValueError for a pattern that fmt would refuse."""
    fields = [(name, spec or "", conversion)
              for _, name, spec, conversion in string.Formatter().parse(pattern)
              if name is not None]
    if any(conversion for _, _, conversion in fields):
        raise ValueError("fmt has no conversions")
    if not any(name for name, _, _ in fields):
        return {(number, spec) for number, (_, spec, _) in enumerate(fields)}
    return {(int(name), spec) for name, spec, _ in fields}


def fits(translation: str, message: Message) -> bool:
    if message.context == DATA_CONTEXT:
        return True
    try:
        found = placeholders(translation)
    except ValueError:
        return False
    wanted = placeholders(message.many or message.one)
    # A plural form may spell out its count, as in "one pearl".
    optional = {(0, "")} if message.many else set()
    return wanted - optional <= found <= wanted


def faults_of_entry(message: Message, entry: polib.POEntry, letters: set[str]) -> Iterator[str]:
    translations = list(entry.msgstr_plural.values()) if message.many else [entry.msgstr]
    if entry.fuzzy:
        yield "is fuzzy"
    elif not all(text.strip() for text in translations):
        yield "is not translated"
    elif not all(fits(text, message) for text in translations):
        yield "has placeholders that do not fit the English"
    if lacking := set("".join(translations)) - letters:
        codes = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in sorted(lacking))
        yield f"has letters that {FONT} lacks: {codes}"


def faults_of(catalogue: polib.POFile, english: polib.POFile) -> Iterator[str]:
    letters = letters_of_font()
    entries = by_message(catalogue)
    for message in by_message(english):
        entry = entries.pop(message, None)
        if entry is None or entry.obsolete:
            yield f"{message} is missing"
        else:
            yield from (f"{message} {fault}" for fault in faults_of_entry(message, entry, letters))
    yield from (f"{message} is no longer in the game" for message in entries)
