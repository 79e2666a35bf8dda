"""Tries scripts/languages/catalogues.py on a spoilt copy of the Spanish catalogue."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parents[2]


class CataloguesTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.spanish = polib.pofile(str(ROOT / "assets/languages/es.po"))

    def run_script(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([sys.executable, "-B", ROOT / "scripts/languages/catalogues.py",
                               "--folder", self.folder, *arguments],
                              capture_output=True, encoding="utf-8")

    def test_check_names_each_fault(self) -> None:
        find = self.spanish.find
        self.spanish.remove(find("Options"))
        self.spanish.remove(find("Pearl Trail", msgctxt="data"))
        find("Quit").flags.append("fuzzy")
        find("Cancel").msgstr = ""
        find("{} pearl").msgstr_plural[1] = ""
        find("Depth {}").msgstr = "Nivel"
        find("Player {}").msgstr = "Jugador {} {}"
        find("Best {}").msgstr = "Récord {"
        find("Line {}: {}").msgstr = "Línea {0}: {}"
        find("Seed {}").msgstr = "Semilla {:g}"
        find("Pause").msgstr = "Pausa 止"
        self.spanish.append(polib.POEntry(msgid="Walk the plank", msgstr="A la plancha"))
        # These two are right.
        find("cannot read {}: {}").msgstr = "{1}: no se lee {0}"
        find("{} dive").msgstr_plural[0] = "una inmersión"
        self.spanish.save(self.folder / "es.po")

        result = self.run_script("check")
        self.assertEqual(result.returncode, 1)
        misfit = "has placeholders that do not fit the English"
        self.assertCountEqual(result.stderr.splitlines()[:-1], [
            "es.po: 'Options' is missing",
            "es.po: 'Pearl Trail' (data) is missing",
            "es.po: 'Quit' is fuzzy",
            "es.po: 'Cancel' is not translated",
            "es.po: '{} pearl' is not translated",
            f"es.po: 'Depth {{}}' {misfit}",
            f"es.po: 'Player {{}}' {misfit}",
            f"es.po: 'Best {{}}' {misfit}",
            f"es.po: 'Line {{}}: {{}}' {misfit}",
            f"es.po: 'Seed {{}}' {misfit}",
            "es.po: 'Pause' has letters that assets/font.ttf lacks: 止 (U+6B62)",
            "es.po: 'Walk the plank' is no longer in the game"])

    def test_update_adds_and_drops_and_then_changes_nothing(self) -> None:
        file = self.folder / "es.po"
        self.spanish.remove(self.spanish.find("Options"))
        self.spanish.append(polib.POEntry(msgid="Walk the plank", msgstr="A la plancha"))
        self.spanish.save(file)
        self.run_script("update").check_returncode()
        once = file.read_text(encoding="utf-8")
        self.assertIn('msgid "Options"', once)
        self.assertIn('msgstr "Español"', once)
        self.assertNotIn("plancha", once)
        self.assertNotRegex(once, r"\.cpp:\d|POT-Creation-Date")
        self.run_script("update").check_returncode()
        self.assertEqual(file.read_text(encoding="utf-8"), once)

    def test_a_new_language_compiles_and_is_never_started_over(self) -> None:
        file = self.folder / "pl.po"
        self.run_script("start", "pl").check_returncode()
        self.assertEqual(polib.pofile(str(file)).find("{} pearl").msgstr_plural,
                         {0: "", 1: "", 2: ""})
        subprocess.run(["msgfmt", "--check", "-o", self.folder / "pl.mo", file], check=True)
        self.assertIn("is there already", self.run_script("start", "pl").stderr)
        self.assertIn("such as fr", self.run_script("start", "../pl").stderr)


if __name__ == "__main__":
    unittest.main()
