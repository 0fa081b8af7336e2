"""Materials and lights. Magenta, bright violet and neon orange are missing because enemy bullets own them."""

from typing import NamedTuple


class Material(NamedTuple):
    ramp: str  # Colours from deepest shadow to highlight; shifting the hue along it keeps shadows rich.
    rim: str = "#9fe4ff"
    gloss: float = 0.42
    plating: float = 0  # How strongly a large plate is broken into small panels.


class Light(NamedTuple):
    hot: str
    main: str
    deep: str


INK = "#060912"

WHITE = Material("#141c38 #46598a #9db0d2 #e6eefa #ffffff #ffffff")
STEEL = Material("#0c1224 #2b3a58 #5c7194 #9db1cc #d8e6f5 #ffffff", plating=0.6)
GUN = Material("#05070e #121827 #252f44 #44526c #8294b0 #dce9fa")
BONE = Material("#1f1616 #5c4a3e #a8967a #e2d7b8 #fbf6e2 #ffffff", "#c8ecff", 0.3)
GOLD = Material("#21100a #66400e #b58718 #edc63c #fff09a #ffffff", "#fff4c0", 0.5)
BRASS = Material("#160f0c #43301c #7f6234 #bb9c58 #e8d69a #fffcec", "#ffeec0", plating=0.6)
JADE = Material("#03121a #083c38 #106446 #349e50 #a4e474 #faffe0", "#9fffe0", plating=0.6)
MOSS = Material("#070f10 #1b2e22 #3f5730 #75903f #bfd276 #fbffdc", "#d0ffd0")
TEAL = Material("#04101e #093a50 #117880 #36b8ac #a0f0d8 #f4fffc", plating=0.6)
AZURE = Material("#070a28 #11246c #1f52b8 #4692ec #a6dcff #ffffff", plating=0.6)
ICE = Material("#0b2058 #1c5cac #45a8e4 #98e4fa #dcfcff #ffffff", "#ffffff", 0.55)
CRIMSON = Material("#14040a #460a14 #861318 #c42a22 #ee6a4c #ffeccc", "#ffd8b8", plating=0.6)
RUST = Material("#130a0e #3c1c1a #74392a #ab6a48 #dcb088 #fff4e0", "#ffe4c8", plating=0.6)
DUSK = Material("#0a0a1e #1e2850 #41528a #7a8ebc #c0d0ea #ffffff", plating=0.6)
SINEW = Material("#06050a #1c131a #38282e #614a4a #a08c80 #f0e8dc", "#c8d8c8")
ROCK = Material("#12111c #37323c #6a6060 #a09484 #d2c6ae #f6efdc", "#a8c8e8", 0.06)

LIME = Light("#f4ffc0", "#96f03c", "#0e5a24")
CYAN = Light("#dcffff", "#3cdcff", "#0a3c8c")
LEMON = Light("#ffffdc", "#ffe63c", "#7a5a08")
MINT = Light("#e4fff4", "#44f5b4", "#075a50")
BLOOD = Light("#ffe8d8", "#f0281e", "#500608")
