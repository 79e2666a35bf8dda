#!/usr/bin/python3
"""Keeps the catalogues in step with the game's English. See docs/make/languages.md."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import polib

from english import ROOT, collect
from faults import faults_of


def gettext(*command: str | Path, source: str = "") -> str:
    return subprocess.check_output(command, input=source, encoding="utf-8")


def update(file: Path, english: polib.POFile) -> None:
    """Changed English keeps the nearest old translation, marked as fuzzy."""
    merged = gettext("msgmerge", "--quiet", "--previous", file, "-", source=str(english))
    file.write_text(gettext("msgattrib", "--no-obsolete", "--width=100", source=merged),
                    encoding="utf-8")


def start(file: Path, english: polib.POFile) -> None:
    if file.exists():
        sys.exit(f"{file} is there already")
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder) / "ghostreef.pot"
        english.save(template)
        # It knows the plural rules of the usual languages.
        catalogue = polib.pofile(gettext("msginit", "--no-translator", "--output=-",
                                         f"--input={template}", f"--locale={file.stem}.UTF-8"))
    catalogue.header = f"Ghost Reef in the language '{file.stem}'."
    catalogue.metadata["Project-Id-Version"] = "ghostreef"
    # For the others msgfmt needs a rule to begin with.
    catalogue.metadata.setdefault("Plural-Forms", "nplurals=2; plural=(n != 1);")
    catalogue.save(file)
    update(file, english)
    print(f"Started {file}. Check its Plural-Forms, then translate.")


def check(files: list[Path], english: polib.POFile) -> None:
    faults = [f"{file.name}: {fault}"
              for file in files for fault in faults_of(polib.pofile(str(file)), english)]
    if faults:
        sys.exit("\n".join([*faults, "docs/make/languages.md says how to mend a catalogue."]))


def language_code(text: str) -> str:
    if not re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", text) or text == "en":
        raise argparse.ArgumentTypeError("give a code such as fr or pt_BR, other than en")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=ROOT / "assets" / "languages",
                        help="where the PO files are")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("update", help="merge today's English into every catalogue")
    commands.add_parser("check", help="name all that is missing, stale or wrong")
    commands.add_parser("start", help="begin a language").add_argument("code", type=language_code)
    options = parser.parse_args()

    if not options.folder.is_dir():
        parser.error(f"{options.folder} is no folder")
    files = sorted(options.folder.glob("*.po"))
    try:
        english = collect()
        if options.command == "start":
            start(options.folder / f"{options.code}.po", english)
        elif options.command == "check":
            check(files, english)
        else:
            for file in files:
                update(file, english)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
