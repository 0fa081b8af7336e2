#!/usr/bin/python3
"""The schemas accept the shipped files and the examples, and refuse wrong files."""

import json
import re
import sys
from pathlib import Path

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parent.parent
SCHEMA = ROOT / "data/schema.json"
MISSION_SCHEMA = ROOT / "data/mission.schema.json"
STRING = r'("(?:\\.|[^"\\])*")'
WRONG = [
    '{"wavs": []}',
    '{"waves": []}',
    '{"waves": [{"groups": [{"count": 2}]}]}',
    '{"waves": [{"groups": [{"enemy": "scout", "count": 0}]}]}',
    '{"waves": [{"groups": [{"enemy": "scout", "count": 1.5}]}]}',
    '{"waves": [{"groups": [{"enemy": "scout", "path": "swnig"}]}]}',
    '{"waves": [{"groups": [{"enemy": "scout", "points": [[1, 2, 3]]}]}]}',
    '{"enemies": {"e": {"health": 3}}}',
    '{"enemies": {"e": {"like": "scout", "fire": "ring"}}}',
    '{"patterns": {"p": {"speed": true}}}',
    '{"patterns": {"p": {"actions": [{"fire": {"cuont": 3}}]}}}',
    '{"enemies": {"e": {"like": "scout", "health": "2 * rank"}}}',
    '{"ship": {"lives": null}}',
]
WRONG_MISSIONS = [
    '{"kind": "picnic"}',
    '{"objectivs": []}',
    '{"enemies": {"total": 5}}',
    '{"enemies": {"types": "scout", "limit": 0}}',
    '{"entities": [{"x": 1}]}',
    '{"objectives": [{"type": "OT_NAP", "description": "Nap"}]}',
    '{"script": [{"name": "MISSION_START", "lines": [3]}]}',
]


def parse(text: str) -> object:
    """Reads JSON that may have comments and trailing commas."""
    for extra in (r"//[^\n]*|/\*.*?\*/", r",(?=\s*[}\]])"):
        text = re.sub(f"{STRING}|{extra}", lambda match: match[1] or "", text, flags=re.DOTALL)
    return json.loads(text)


def check(schema_path: Path, files: list[Path], wrong: list[str]) -> list[str]:
    """Returns what the schema judges wrongly."""
    schema = json.loads(schema_path.read_text("utf-8"))
    Draft7Validator.check_schema(schema)
    validator = Draft7Validator(schema)
    failures = [f"accepted: {text}" for text in wrong if validator.is_valid(parse(text))]
    for path in files:
        error = next(validator.iter_errors(parse(path.read_text("utf-8"))), None)
        if error:
            failures.append(f"{path.relative_to(ROOT)}: {list(error.absolute_path)}: {error.message}")
    return failures


def main() -> int:
    patterns = ("data/*.json", "data/*/*.json", "mods/*/*.json", "docs/examples/*/*.json", "tests/fixtures/language.json")
    missions = sorted(ROOT.glob("data/missions/*.json"))
    files = sorted({path for pattern in patterns for path in ROOT.glob(pattern)} - {SCHEMA, MISSION_SCHEMA, *missions})
    failures = check(SCHEMA, files, WRONG) + check(MISSION_SCHEMA, missions, WRONG_MISSIONS)
    total = len(files) + len(missions) + len(WRONG) + len(WRONG_MISSIONS)
    for failure in failures:
        print(failure, file=sys.stderr)
    print(f"{total - len(failures)} passed, {len(failures)} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
