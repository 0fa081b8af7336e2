"""Writes FOLDER/TARGET/seed-N for each target, and FOLDER/dictionary. Usage: seeds.py FOLDER"""
import gzip
import io
import json
import re
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OUT = Path(sys.argv[1])
REPLAY_TICKS = 240


def parse(text):
    for noise in r"//[^\n]*|/\*.*?\*/", r",(?=\s*[]}])":
        text = re.sub(r'("(?:\\.|[^"\\])*")|' + noise, lambda match: match[1] or "", text, flags=re.S)
    return json.loads(text)


def files(pattern):
    return [parse(path.read_text()) for path in sorted(ROOT.glob(pattern)) if "schema" not in path.name]


def texts(value):
    if isinstance(value, str):
        yield from re.split(r"[\s,;]+", value)
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts(item)


def over_rig(seed):
    """Adds the shipped definitions that it names, with the rig's one picture and sound for all art."""
    kind = seed.get("kind")
    data = SHIPPED + files(f"data/{kind}/*.json")
    seed = {key: value for key, value in seed.items() if key not in ("$schema", "include", "sounds")}
    seed.update({kind: file[kind] for file in data if kind in file})
    for section in "bosses", "places", "enemies", "patterns", "bullets", "sprites":
        shipped = {name: value for file in data for name, value in file.get(section, {}).items()}
        own = seed.setdefault("enemyTypes" if section == "enemies" and is_mission(seed) else section, {})
        for name, value in own.items():
            if value.get("like") == name:
                own[name] = shipped[name] | {key: value[key] for key in value if key != "like"}
        while missing := sorted(set(texts(seed)) & set(shipped) - set(own)):
            own.update({name: shipped[name] for name in missing})
    seed["sprites"] = {name: {"like": "dot"} for name in seed["sprites"]}
    return json.loads(re.sub(r'"sound": "\w+"', '"sound": "beep"', json.dumps(seed)))


def is_mission(seed):
    return bool({"kind", "title", "objectives", "map", "script"} & set(seed))


def encode(value):
    return json.dumps(value, separators=(",", ":")).encode()


def examples():
    yield from files("docs/examples/*/*.json") + files("tests/fixtures/language.json") + files("data/missions/*.json")
    for page in sorted(ROOT.glob("docs/*.md")):
        for block in re.findall(r"```json\w*\n(.*?)```", page.read_text(), flags=re.S):
            yield parse(block if re.match(r"\s*(//.*\s*)*{", block) else "{" + block + "}")
    for file in SHIPPED:
        yield from ({"waves": [wave]} for wave in file.get("waves", []))
        yield from ({"waves": [{"boss": name}]} for name in file.get("bosses", {}))
        if "ship" in file:
            yield {key: file[key] for key in ("ship", "scoring", "difficulties") if key in file}


def replays():
    """Each fixture's header and first inputs, with the player's file that it had, or else a boss."""
    for path in sorted(ROOT.glob("tests/fixtures/replays/*/*.replay")):
        text, rest = gzip.decompress(path.read_bytes()).split(b"\0", 1)
        header = json.loads(text)
        *sources, inputs = rest.split(b"\0", len(header["files"]))
        mod = over_rig(parse(sources[-1].decode())) if header["files"][-1]["isMod"] else seeds["data"][-len(starts) - 2]
        header.update(ticks=REPLAY_TICKS, files=[{"name": "rig.json"}, {"name": "maps.json"},
                                                 {"name": "mod.json", "isMod": True}])
        starts.append(header["start"])
        tick_bytes = 1 if header["version"] == 1 else 2 * header["start"]["players"]
        yield b"\0".join([encode(header), encode(mod), inputs[:REPLAY_TICKS * tick_bytes + REPLAY_TICKS // 60 * 4]])


def zips():
    for top, method in ("", zipfile.ZIP_STORED), ("top/", zipfile.ZIP_DEFLATED), ("a\\b\\", zipfile.ZIP_STORED):
        out = io.BytesIO()
        with zipfile.ZipFile(out, "w", method) as archive:
            archive.writestr(top + "mod.json", '{"about": {"title": "A", "picture": "GFX/a.png"}}')
            for name in "gfx/", "gfx/a.png", "gfx/./caf\u00e9.png", "__MACOSX/._a":
                archive.writestr(top + name, "" if name.endswith("/") else name)
        yield out.getvalue()


SHIPPED = [file for folder in ("", "art/", "bosses/", "sectors/", "waves/") for file in files(f"data/{folder}*.json")]
seeds = parse((ROOT / "tests/fuzz/seeds.json").read_text())
starts = []
for example in examples():
    seeds["maps" if "map" in example else "scripts" if is_mission(example) else "data"].append(over_rig(example))
seeds["patterns"] = [seed for seed in seeds["data"] if seed.get("patterns") and seed.get("waves")]
seeds["formulas"] = [text.encode() for text in seeds["formulas"]]
seeds["bulletml"] = [path.read_bytes() for path in sorted(ROOT.glob("tests/fixtures/bulletml/*.xml"))]
seeds["editor"] = [path.read_bytes() for path in sorted(ROOT.glob("data/**/*.json")) if path.stat().st_size < 6000]
seeds["editor"] += [b"{}", b'{"waves": null, "enemies": null}', b'{"waves": {"groups": {"enemy": "scout"}}}',
                    b'\xef\xbb\xbf{ // a\r\n\t" Waves": [\r\n\t\t{}, /* b */\r\n\t\t[1,],\r\n\t],\r\n}',
                    b'{"include": ["edited.json", "a.json"], "enemies": {"scout": {"like": "scout"}, "0": {"a/~": []}}}']
seeds["replays"] = list(replays())
seeds["zips"] = list(zips())
seeds["links"] = [(ROOT / "tests/fixtures/version-1/link.txt").read_bytes(), b"a%23mod=1.9.eN\\_a\n> \xe2\x80\x94bcz",
                  b"\0".join([b"Caf\xc3\xa9", b"mod.json", b"2", b"{}gfx/../a.svg", b"1", b"x"]), b"a\0top/mod.json\0002\0{}"]
seeds["saves"] += [{"version": 1, "runs": [{"run": "1", "data": "2", "start": start, "file": "/a.json", "folder": "/b",
                                            "ranked": True, "speed": 100, "splits": ["9"]}]} for start in starts]
for target, values in seeds.items():
    (OUT / target).mkdir(parents=True, exist_ok=True)
    for number, value in enumerate(values):
        (OUT / target / f"seed-{number}").write_bytes(value if isinstance(value, bytes) else encode(value))

tables = "".join(path.read_text() for pattern in ("data/*schema.json", "tests/fuzz/seeds.json", "src/content/mission/script.c",
                                                 "src/content/formulas/parse.c", "src/content/bulletml/*.c")
                 for path in ROOT.glob(pattern))
words = set(re.findall(r'"(\w[\w ]{1,23})"', tables, flags=re.ASCII))
words |= {r"\\u0000", r"\\u202e", r"\\ud800", r"\\n", r"\xe2\x80\x8b", "/*", "//", "<!--", "-->", "<![CDATA[", "]]>", "<!DOCTYPE a [", "&#45;"}
(OUT / "dictionary").write_text("".join(f'"{word}"\n' for word in sorted(words)))
