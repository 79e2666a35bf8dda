"""Puts the compiled game, its data and its page together as a site.

Usage: make_site.py BUILD_FOLDER SITE_FOLDER
"""

import gzip
import hashlib
import json
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "src" / "web" / "page"

# The title needs no other picture for its first seconds. If it did, it would wait for the rest.
TITLE_PICTURES = ("logo", "submarine", "beam", "bubble", "clam", "glint",
                  "shark", "squid", "eel", "puffer", "crab", "shrimp")
# The game can be played without these.
OPTIONAL = ("assets/music/", "assets/sounds/", "assets/pictures/large/")
# The first is compiled in.
UNUSED = ("assets/languages/", "assets/packaging/")


def zipped(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def bundle(paths: list[str]) -> bytes:
    """As `unpack` in downloads.js reads it."""
    contents = [(ROOT / path).read_bytes() for path in paths]
    index = json.dumps([[path, len(data)] for path, data in zip(paths, contents)])
    return zipped(b"".join([index.encode(), b"\n", *contents]))


def bundle_for(path: str) -> str:
    if path.startswith("assets/pictures/small/") and Path(path).stem not in TITLE_PICTURES:
        return "pictures.bin"
    return "rest.bin" if path.startswith(OPTIONAL) else "first.bin"


def release_files(build: Path) -> dict[str, bytes]:
    found = (file for folder in ("assets", "maps") for file in (ROOT / folder).rglob("*"))
    paths = sorted(file.relative_to(ROOT).as_posix() for file in found if file.is_file())
    paths = [path for path in paths if not path.startswith(UNUSED)]
    # Not .gz, which some hosts would have the browser unpack.
    files = {"code.bin": zipped((build / "game.wasm").read_bytes())}
    for name in ("first.bin", "pictures.bin", "rest.bin"):
        files[name] = bundle([path for path in paths if bundle_for(path) == name])
    sizes = {name: len(data) for name, data in files.items()}
    files["release.js"] = f"export const sizes = {json.dumps(sizes)};\n".encode()
    files["icon.png"] = (ROOT / "assets" / "packaging" / "web-icon.png").read_bytes()
    for script in [build / "game.js", *sorted(PAGE.glob("*.js"))]:
        files[script.name] = script.read_bytes()
    return files


def make_site(build: Path, site: Path) -> None:
    files = release_files(build)
    templates = [PAGE / "index.html", PAGE / "manifest.webmanifest",
                 PAGE.parent / "service-worker.js"]
    digest = hashlib.sha256()
    for data in [*files.values(), *(template.read_bytes() for template in templates)]:
        digest.update(data)
    release = f"game-{digest.hexdigest()[:12]}"

    shutil.rmtree(site, ignore_errors=True)
    (site / release).mkdir(parents=True)
    for name, data in files.items():
        (site / release / name).write_bytes(data)

    # Or each would be asked for only once the script that names it has come.
    preloads = [f'<link rel="modulepreload" href="{release}/{name}">'
                for name in files if name.endswith(".js")]
    kept = ["manifest.webmanifest", *(f"{release}/{name}" for name in files)]
    for template in templates:
        text = template.read_text(encoding="utf-8").replace("@RELEASE@", release)
        text = text.replace("@PRELOADS@", "\n".join(preloads)).replace("@FILES@", " ".join(kept))
        (site / template.name).write_text(text, encoding="utf-8")
    shutil.copy(ROOT / "LICENSE", site / "LICENSE.txt")


if __name__ == "__main__":
    make_site(Path(sys.argv[1]), Path(sys.argv[2]))
