"""The cargo hold's parallax layers."""

from random import Random

from drawing.colour import blend
from drawing.elements import circle, clipped, glow, group, line, path, place, rect, sheet
from drawing.filters import blurred, chain, grey, noise, ramp
from drawing.gradients import linear
from pictures.scenery.space import banded, distant, globe

from .cell import layer, repeated
from .fittings import AMBER, beam, darker, fish, hanging_chain, lighter, pipe, rod, starfield

HAZE = "#1a4450"
FRAMEWORK = "#14303c"


def container(x: float, y: float, width: float, height: float, colour: str) -> str:
    ribs = "".join(f"M{x + width * i / 12},{y + height * 0.14}v{height * 0.72}" for i in range(1, 12))
    return (rect(x, y, width, height, colour, stroke=darker(colour, 0.4), stroke_width=1.5)
            + line(ribs, darker(colour, 0.25), width / 40) + rect(x + 1, y + 1, width - 2, 1.5, lighter(colour, 0.1)))


def stacks(floor: float, width: int, tallest: int, colours: str, seed: int) -> str:
    """A skyline of containers, with mist about its feet."""
    random = Random(seed)
    height = width * 0.46
    art = ""
    for x in range(0, 1024, width):
        for level in range(1, random.randint(tallest // 2, tallest) + 1):
            colour = random.choice(colours.split())
            left, top = x + random.uniform(0, 5), floor - level * height
            art += container(left, top, width - 6, height, colour)
            if random.random() < 0.2:
                art += fish(left + width / 2, top + height / 2, lighter(colour, 0.12), width / 50)
    return art + rect(0, floor - 200, 1024, 200, linear(f"0 {HAZE} 0, 1 {HAZE} 0.5"))


def windows() -> str:
    panes = "".join(f"M{x + 130},120h252l80,80v240l-50,50h-312l-50,-50v-240Z" for x in (0, 512))
    nebula = place(sheet(1024, 400, filter=chain(
        noise("0.004 0.006", 5, 12), grey(2, -0.5), ramp("#040818 #0a1434 #1a3064 #2c6484", "1 1"))), x=512, y=305)
    planet = globe(190, banded(190, "#143c5c #2c7888 #84b8a8", 9, 26), "#6cd8f0", "#040818")
    moon = globe(26, circle(0, 0, 26, "#7c8ca4"), "#8cb0d0", "#040818")
    view = (nebula + starfield(0, 110, 1024, 390, 420) + place(planet, x=800, y=420, turn=-14)
            + place(moon, x=250, y=230))
    bars = "".join(f"M{x + 186},120v370M{x + 326},120v370M{x + 50},330h412" for x in (0, 512))
    return (line(panes, "#0e242e", 40) + line(panes, "#1e4a56", 26)
            + clipped(path(panes, "#000"), view, line(bars, "#12303a", 9), line(bars, "#1e4a56", 2))
            + line(panes, "#0c1e28", 7))


def far() -> str:
    random = Random(3)
    wall = "".join(rect(x + 1, y + 1, 126, 62, blend("#122e3a #173a46", random.random()))
                   for x in range(0, 1024, 128) for y in range(0, 1024, 64))
    cargo = (stacks(840, 64, 9, "#245462 #1e4a5c #305858", 1) + stacks(900, 128, 4, "#1c4c5c #444c3c #244064", 5)
             + stacks(1000, 128, 3, "#16404c #48422c #203458", 8))
    rib = line("M-110,30L0,150L110,30", "#0e2430", 16) + pipe(0, -10, 44, 1044, FRAMEWORK, 140, 560, 800)
    deck = (rect(0, -34, 1024, 68, "#0e2430") + line("M0,-30h1024M0,30h1024", "#1e4652", 5)
            + line("M0,-26" + "l32,52l32,-52" * 16, "#1a3e4a", 5))
    lamps = "".join(beam(x, 545, 120, 360, AMBER, 0.2) + glow(x, 545, 60, AMBER, 0.35)
                    + rect(x - 16, 535, 32, 7, "#0c1e28", rx=3) + rect(x - 12, 541, 24, 4, "#d0a050", rx=2)
                    for x in (256, 768))
    art = (rect(-20, -20, 1064, 1064, "#0f2631") + wall + windows() + cargo
           + "".join(place(rib, x=x) for x in (0, 512, 1024)) + deck + place(deck, y=1024) + lamps)
    return art + rect(0, 0, 1024, 1024, "#0e2432", opacity=0.4)


def girder(x: float, width: float) -> str:
    lattice = "".join(f"M{x},{y}l{width},128M{x + width},{y}l{-width},128" for y in range(0, 1024, 128))
    plates = "".join(rect(x + side - 13, y - 18, 26, 36, "#102832", rx=3) + circle(x + side, y - 8, 2.4, "#20444e")
                     + circle(x + side, y + 8, 2.4, "#20444e") for side in (0, width) for y in range(0, 1025, 128))
    rails = "".join(rect(x + side - 9, -10, 18, 1044, "#0c1e28") + rect(x + side - 9, -10, 2, 1044, "#23505a")
                    for side in (0, width))
    return line(lattice, "#0c1e28", 10) + rails + plates


def near() -> str:
    hook = (rect(-16, 0, 32, 40, "#0e222c", rx=12) + circle(0, 18, 6, "#1c404a")
            + line("M0,40v16c26,8 20,44 -2,44q-18,0 -20,-20", "#0e222c", 10))
    cables = line("M200,90Q520,330 900,130M200,120Q480,420 900,160M970,640Q1180,800 1390,640", "#0b1c26", 5)
    hoist = hanging_chain(540, 224, 560, "#0e222c") + place(hook, x=540, y=570) + circle(540, 218, 17, "#0e222c")
    ducts = distant("#0b1c26", 0.55, pipe(1060, -10, 34, 1044, "#1e4a56", 200, 712)
                    + rod("M1100,-40V380q0,30 30,50l20,14q30,20 30,50V800q0,30 -30,50l-20,14q-30,20 -30,50V1064",
                          "#1e4a56", 14))
    return blurred(0.9, group(repeated(cables, 1280, 0), hoist, girder(110, 90), girder(900, 70), ducts,
                              hanging_chain(290, -32, 1056, "#0e222c")))


def build() -> None:
    layer("holdFar", far(), 1024, 1024)
    layer("holdNear", near(), 1280, 1024)
