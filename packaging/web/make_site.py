"""usage: make_site.py BUILD LICENCES OUT

Makes the site. But for the few files at the top, each is named after its contents, so a cache can never mix releases.

    index.html, worker.js   the page, and the service worker
    release/ID/             the page's modules, release.json, the program, and the bundle that the title needs
    files/                  the pictures and sounds that arrive later
"""
import gzip
import hashlib
import io
import json
import shutil
import sys
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
PAGE = Path(__file__).with_name("page")
DEJAVU = Path("/usr/share/fonts/truetype/dejavu")
# Late files are fetched in this order, unless the game asks for one.
FOLDERS = ["data", "fonts", "sound", "gfx/ship", "gfx/weapons", "gfx/effects", "gfx/enemies", "gfx/radish", "mods",
           "gfx", "music"]
AT_THE_TOP = {"worker.js", "site.webmanifest"}
ALWAYS_FIRST = {"gfx/ui/icon.png"}
# The logo is the first thing seen, so its stand-in loses only colours.
FULL_SIZE = {"gfx/ui/logo.png"}
SMALL_BYTES = 6000


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def encode(image: Image.Image, kind: str, **options: int) -> bytes:
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def stand_in(name: str, data: bytes, kept: Path) -> bytes:
    """A smaller copy of a picture. It is slow to make, so it is kept for the next build."""
    if not kept.exists():
        image = Image.open(io.BytesIO(data)).convert("RGBA")
        shrink = 6 if min(image.size) > 600 else 4 if min(image.size) > 150 else 3
        small, colours = (image, 256) if name in FULL_SIZE else (image.reduce(shrink), 64)
        kept.write_bytes(encode(small.quantize(colours, Image.Quantize.LIBIMAGEQUANT), "PNG", optimize=True))
    return kept.read_bytes()


def game_files() -> dict[str, Path]:
    files = {f"fonts/{name}": DEJAVU / name for name in ("DejaVuSans.ttf", "DejaVuSansMono.ttf")}
    for folder in FOLDERS:
        files |= {str(path.relative_to(ROOT)): path for path in sorted((ROOT / folder).rglob("*")) if path.is_file()}
    return files


def split_game(out: Path, stand_ins: Path) -> tuple[dict[str, bytes], list[dict[str, object]]]:
    """Writes the late files. Returns what the bundle holds for each path, and the list of those that come later."""
    first, late = {}, []
    stand_ins.mkdir(exist_ok=True)
    (out / "files").mkdir()
    for name, path in game_files().items():
        first[name] = data = path.read_bytes()
        if path.suffix not in (".png", ".jpg", ".ogg") or name in ALWAYS_FIRST or len(data) < SMALL_BYTES:
            continue
        url = f"files/{digest(data)}{path.suffix}"
        (out / url).write_bytes(data)
        late.append({"path": name, "url": url, "size": len(data)})
        if path.suffix == ".ogg":
            first[name] = b""
        else:
            first[name] = stand_in(name, data, stand_ins / digest(data))
            late[-1]["sides"] = Image.open(path).size
    return first, late


def page_art() -> dict[str, bytes]:
    logo = Image.open(ROOT / "gfx/ui/logo.png").convert("RGBA")
    logo.thumbnail((1000, 1000))
    sky = Image.open(ROOT / "gfx/backdrops/radishSky.png").convert("RGB")
    return {"logo.webp": encode(logo, "WEBP", quality=75), "sky.webp": encode(sky, "WEBP", quality=50),
            "Starclaw.ttf": (ROOT / "fonts/Starclaw.ttf").read_bytes()}


def write_licences(out: Path, libraries: Path) -> None:
    shutil.copytree(libraries, out)
    shutil.copy(ROOT / "LICENSE", out / "starclaw.txt")
    shutil.copy("/usr/share/doc/fonts-dejavu-core/copyright", out / "dejavu.txt")
    shutil.copy("/usr/share/doc/emscripten/copyright", out / "emscripten.txt")


def main(build: Path, licences: Path, out: Path) -> None:
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    first, late = split_game(out, build / "stand-ins")
    page = [path for path in sorted(PAGE.iterdir()) if path.name not in AT_THE_TOP and path.suffix != ".ts"]
    release = {path.name: path.read_bytes() for path in page}
    release |= page_art() | {"shooter.js": (build / "shooter.js").read_bytes()}
    # The page unpacks these itself, since a host may not compress. Some hosts would treat a name in .gz specially.
    packed = {"program.bin": (build / "shooter.wasm").read_bytes(), "bundle.bin": b"".join(first.values())}
    release |= {name: gzip.compress(data, mtime=0) for name, data in packed.items()}
    release["release.json"] = json.dumps({
        "sizes": {name: len(release[name]) for name in packed},
        "page": [name for name in release if name not in packed] + ["release.json"],
        "bundle": [[name, len(data)] for name, data in first.items()],
        "late": late}, separators=(",", ":")).encode()

    folder = f"release/{digest(b''.join(release.values()))}"
    release["index.html"] = release["index.html"].replace(b"RELEASE", folder.encode())
    (out / folder).mkdir(parents=True)
    for name, data in release.items():
        (out / folder / name).write_bytes(data)
    for path in [out / folder / "index.html", ROOT / "gfx/ui/icon.png", *(PAGE / name for name in AT_THE_TOP)]:
        shutil.copy(path, out)
    write_licences(out / "licences", licences)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
