"""Draws every picture, or those of the folders and files named: python3 -m pictures [bosses|ships/navy|...]..."""

import importlib
import sys
from pathlib import Path

HERE = Path(__file__).parent


def sources(name: str) -> list[Path]:
    found = sorted(HERE.glob(f"{name}/*.py")) or sorted(HERE.glob(f"{name}.py"))
    if not found:
        sys.exit(f"There is no folder or file called {name} in {HERE}.")
    return found


def main() -> None:
    for source in [source for name in sys.argv[1:] or ["*"] for source in sources(name)]:
        module = importlib.import_module(".".join(source.relative_to(HERE.parent).with_suffix("").parts))
        # A file without build() holds parts that others draw with.
        if hasattr(module, "build"):
            module.build()


if __name__ == "__main__":
    main()
