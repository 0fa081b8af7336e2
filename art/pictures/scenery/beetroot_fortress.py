"""Beetroot rift: the Tyrant's fortress, from its ramparts to its throne."""

from random import Random

from drawing.canvas import Canvas
from drawing.colour import blend
from drawing.elements import clipped, glow, group, line, mirrored, path, place, rect, sheet
from drawing.filters import blurred, chain, grey, noise, ramp
from drawing.gradients import linear, radial
from drawing.materials import Light, Material
from drawing.paths import star
from drawing.shapes import box, cog, oval, sector, taper

from ..ships.fittings import hose, neon, vent
from .beetroot import eye
from .space import backdrop

WIDTH = 800
IRON = Material("#030205 #0b080f #17121c #272030 #3a3042 #4e4254", "#50303c", 0.08, 0.9)
GARNET = Material("#050103 #120409 #240911 #3a111a #522028 #683438", "#603038", 0.08, 0.9)
RAMPART = Material("#06040a #15101a #2c2430 #483c48 #665660 #887478", "#805058", 0.12, 0.9)
BRONZE = Material("#070404 #181009 #302112 #4a361c #68502a #867040", "#604828", 0.12)
TUSK = Material("#080506 #1a1314 #30261f #483c30 #625442 #7c7058", "#584840", 0.1)
FURNACE = Light("#a04820", "#781c10", "#200406")
BILE = Light("#6c8434", "#34501a", "#081004")
VELVET = linear("0 #1c040a, 0.2 #380812, 0.5 #440a16, 0.8 #380812, 1 #1c040a", across=True)
BRAID = "#584020"


def bastion(c: Canvas, x: float, y: float, radius: float) -> None:
    with c.at(x, y):
        for _ in c.around(8, 22.5):
            c.plate(taper([(0, radius * 0.8), (0, radius * 1.35)], radius * 0.3), TUSK)
        c.plate(oval(0, 0, radius, sides=8), IRON, 0.3, 0.1, trim=4)
        c.plate(cog(radius * 0.6, radius * 0.72, 12), GARNET, 0.5, 0.1)
        c.plate(oval(0, 0, radius * 0.45), IRON, 0.6)


def works() -> str:
    """The roofs inside the walls: scales of armour either side of a glowing spine."""
    c = Canvas()
    c.plate(box(0, 0, 840, 1000), IRON, 0.005, -0.14, works=True)
    for _ in c.both():
        for x in (58, 72, 232):
            hose(c, [(x, -480), (x, 480)], 12, 12, BRONZE if x == 72 else IRON, 60)
        neon(c, "214,-480 214,480", FURNACE, 4)
        for y in (-360, -120, 120, 360):
            c.plate(f"92,{y - 112} 170,{y - 112} 200,{y - 80} 200,{y + 112} 122,{y + 112} 92,{y + 80}", IRON, 0.12,
                    0.04, trim=3)
            c.plate(box(146, y - 30, 62, 84, 14), GARNET, 0.25, trim=2)
            vent(c, 146, y + 58, 46, 30, FURNACE, power=0.3)
        for y in range(-480, 481, 240):
            c.plate(box(140, y, 200, 12, 3), IRON, 0.6, 0.1)
        for y in range(420, -421, -120):
            c.plate(f"420,{y - 58} 290,{y - 58} 250,{y - 10} 262,{y + 58} 300,{y + 40} 420,{y + 58}", GARNET, 0.2,
                    trim=3, dark=f"250,{y - 10} 420,{y} 420,{y + 60} 250,{y + 60}")
    c.fill(box(0, 0, 70, 1000), linear("0 #0c0204, 0.5 #68180c, 1 #0c0204", across=True))
    for y in range(-450, 451, 60):
        c.hull(f"0,{y - 6} 30,{y - 18} 48,{y - 26} 46,{y} 26,{y + 10} 0,{y + 26}", IRON, 0.5, 0.1)
    for side in (-1, 1):
        bastion(c, 350 * side, 240 * side, 74)
    return c.svg() + sheet(WIDTH, 960, "#050205", opacity=0.3)


def wall() -> str:
    """A rampart right across the field, with a tower every 150 px for a gun to stand on."""
    c = Canvas()
    for _ in c.both():
        c.fill("0,30 420,30 420,72 0,72", linear("0 #1c141e, 0.6 #20121a, 1 #5c1c10"))
        for x in range(15, 420, 30):
            c.fill(f"{x - 5},68 {x - 5},52 {x},45 {x + 5},52 {x + 5},68", "#060306")
    c.plate(box(0, 0, 840, 68), RAMPART, 0.12, -0.08, trim=4)
    for _ in c.both():
        neon(c, "0,0 420,0", FURNACE, 3)
        for x in range(12, 420, 25):
            for y in (-32, 32):
                c.plate(box(x, y, 15, 14, 2), RAMPART, 0.3, 0.1)
    for x in range(-300, 301, 150):
        with c.at(x):
            c.fill("-50,20 50,20 44,72 20,88 -20,88 -44,72", linear("0 #241a26, 0.6 #20121a, 1 #6c2210"))
            for _ in c.both():
                c.plate(taper("26,44 40,72~ 30,98", 13), TUSK, tone=0.15)
            c.plate(cog(50, 57, 14), RAMPART, 0.2, trim=4)
            c.plate(oval(0, 0, 40), GARNET, 0.2)
    return blurred(7, rect(-420, -30, 840, 124, "#000", opacity=0.8)) + c.svg()


def shaft() -> str:
    """The reactor's room. The reactor stands 190 px above the middle of the picture."""
    c = Canvas()
    c.plate(box(0, 0, 840, 940), IRON, 0.005, -0.16, works=True)
    with c.at(0, -190):
        for inner, outer, count, material in ((520, 760, 24, GARNET), (392, 508, 18, IRON), (290, 380, 12, GARNET)):
            for i in c.around(count, 180 / count):
                if inner < 400 or not 4 < i < 19:
                    c.plate(sector(inner, outer, -172 / count, 172 / count), material, 0.12, -0.04, trim=3)
        for _ in c.around(12):
            hose(c, [(0, 250), (0, 760)], 15, 24, IRON, 34)
            neon(c, "0,280 0,500", BILE, 2.5)
        c.fill(oval(0, 0, 262), radial("0 #4c6420, 0.4 #1e300e, 0.75 #0a1006, 1 #030204"))
        for radius in (110, 132, 160, 196, 236):
            c.line(oval(0, 0, radius) + [(0, radius)], "#030402", radius / 22, 0.7)
        for _ in c.around(24):
            c.line("0,100 0,262", "#030402", 2, 0.6)
        for i in c.around(24):
            c.plate(sector(252, 282, -7.2, 7.2), BRONZE if i % 2 else IRON, 0.3)
    return c.svg() + sheet(WIDTH, 900, linear("0 #050205 0.15, 1 #050205 0.55"))


def marble(height: int) -> str:
    """A chequered floor, laid cornerwise."""
    random = Random(3)
    art = sheet(WIDTH, height + 20, "#0a070c")
    for row in range(-5, 6):
        for column in range(-4, 5):
            art += line(f"M{column * 100},{row * 100 - 50}l50,50 -50,50 -50,-50Z", "#2e2018", 1.2,
                        blend("#181219 #221922", random.random()))
    return art + sheet(WIDTH, height + 20, filter=chain(
        noise("0.014", 4, 4, creased=True), grey(-7, 1), ramp("#584450 #584450", "0 0.22")))


def carpet(top: int, bottom: int) -> str:
    art = rect(-96, top, 192, bottom - top, "#000", opacity=0.5) + rect(-90, top, 180, bottom - top, VELVET)
    art += mirrored(line(f"M82,{top}V{bottom}M68,{top}V{bottom}", BRAID, 2),
                    line(f"M75,{top}V{bottom}", BRAID, 5, stroke_dasharray="5 5", stroke_linecap="butt"))
    crown = "M-26,14 -32,-14 -14,0 0,-22 14,0 32,-14 26,14ZM-26,21H26"
    return art + group(*(place(line(crown, BRAID, 2), line(star(4, 62, 44), BRAID, 1), y=y)
                         for y in range(top + 100, bottom, 200)), opacity=0.6)


def colonnade(levels: range) -> str:
    """Pillars down both sides, with the rift's light falling between them through tall windows."""
    c = Canvas()
    light = ""
    for y in levels:
        for pane in (-26, 0, 26):
            light += path(f"M380,{y + 90 + pane}v20L170,{y + 150 + pane * 1.3}l-18,-10 18,-16Z",
                          linear("0 #8c2018 0.08, 1 #8c2018 0.5", across=True))
        light += blurred(6, path(f"M340,{y - 40}v80L190,{y + 84}v-84Z", "#000", opacity=0.6))
    for _ in c.both():
        c.plate(box(394, 0, 44, 1100), IRON, 0.3, trim=3)
        for y in levels:
            neon(c, f"378,{y + 62} 378,{y + 138}", FURNACE, 6)
            c.plate(box(330, y, 92, 92, 16), IRON, 0.2, 0.1, trim=4)
            with c.at(330, y):
                c.plate(cog(33, 38, 16), BRONZE, 0.4)
                c.plate(oval(0, 0, 28), GARNET, 0.9, 0.14)
                c.plate(taper("0,0 -50,-18~ -92,20", 24), TUSK, tone=0.08)
    return mirrored(light) + c.svg()


def nave() -> str:
    return marble(800) + carpet(-600, 600) + colonnade(range(-500, 501, 200))


def throne() -> str:
    """A rose window laid in the floor, a stepped dais, and on it the seat: a cardboard box."""
    window = Canvas()
    window.plate(oval(0, 0, 318), IRON, 0.05, 0.05, trim=6)
    for inner, outer, count in ((236, 304, 32), (150, 228, 16)):
        for i in window.around(count):
            w = outer * 2.7 / count
            pane = f"{-w * 0.7},{inner} {-w},{outer - 24}~ 0,{outer} {w},{outer - 24}~ {w * 0.7},{inner}"
            window.fill(pane, radial("0 #7c2414, 1 #2c060c" if i % 2 else "0 #48183c, 1 #16061c"))
            window.line(f"{pane} {-w * 0.7},{inner}|0,{inner} 0,{outer}", BRAID, 1.5)
    c = Canvas()
    for step, radius in enumerate((190, 168, 146)):
        c.plate(oval(0, 0, radius, sides=16), IRON if step % 2 else GARNET, 0.06, 0.04 * step, trim=3)
    for _ in c.both():
        for i in range(5, -1, -1):
            with c.at(0, 0, -172 + i * 17):
                c.plate(taper(f"0,50 18,150~ -8,{236 - i * 9}", 36), TUSK if i % 2 else BRONZE, tone=0.05)
    c.hull("0,-150 30,-104 70,-126 76,-80 104,-70 100,70 70,96 0,96", BRONZE, 0.2, trim=5)
    c.plate(box(0, 0, 160, 140, 18), GARNET, 0.9, 0.16)
    for _ in c.around(4):
        c.plate("-50,48 50,48 56,78 -44,80", BRONZE, 0.05, 0.16)
    c.plate(box(0, 0, 102, 98), BRONZE, 0.05, 0.2)
    c.fill(box(0, 0, 92, 88), radial("0 #2c1e10, 1 #0c0705"))
    vignette = sheet(WIDTH, 900, linear("0 #050205 0.3, 0.6 #050205 0.25, 1 #050205 0.45"))
    return (marble(900) + place(glow(0, 0, 440, "#701418", 0.6, 1), window.svg(), y=-220)
            + clipped(rect(-100, -80, 200, 600, "#000"), carpet(-100, 500)) + colonnade(range(140, 541, 200))
            + place(c.svg(), place(eye(24), y=-108), y=-220) + vignette)


def build() -> None:
    backdrop("beetrootWorks", works(), WIDTH, 960, palette=96)
    backdrop("beetrootWall", wall(), WIDTH, 220, 1.5, palette=128)
    backdrop("beetrootShaft", shaft(), WIDTH, 900, palette=96)
    backdrop("beetrootNave", nave(), WIDTH, 800, palette=96)
    backdrop("beetrootThrone", throne(), WIDTH, 900, palette=128)
