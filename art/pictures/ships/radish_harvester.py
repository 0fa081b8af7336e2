"""The harvester: a land train that drives up the field. Its cars are dull, and the guns that ride on them bright."""

from random import Random

from drawing.canvas import Canvas
from drawing.cycles import pulse
from drawing.elements import circle, ellipse, group, line, rect
from drawing.gradients import linear, radial
from drawing.materials import BLOOD, BONE, BRASS, CRIMSON, GOLD, GUN, INK, LEMON, LIME, STEEL, Light, Material
from drawing.png import save
from drawing.shapes import arc, box, cog, oval
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, eye, fangs, horn, hose, vent

PAINT = Material("#040a0c #0a1c1c #14302c #22483c #3a6450 #688470", "#3c6460", 0.12, 0.7)
IRON = Material("#04060a #0c1018 #181e2a #2a3240 #444e60 #6c7888", "#384858", 0.12, 0.5)
OCHRE = Material("#0c0806 #241a0c #423214 #5e4a1e #7a6630 #988858", "#5c5438", 0.12)
EMBER = Light("#8c6c38", "#644018", "#1c0e06")


def chassis(c: Canvas) -> None:
    """What every car has: a coupling, axles and an armoured deck."""
    c.fill(box(10, 12, 330, 440, 30), INK, 0.45)
    c.plate(box(0, 235, 44, 90, 8), IRON, 0.6, seams="-22,236 22,236|-22,244 22,244")
    for _ in c.both():
        hose(c, "44,200 66,240~ 44,284", 11, 11, IRON, 12)
    c.plate(box(0, 0, 300, 410, 24), IRON, 0.1, works=True)
    for _ in c.both():
        c.plate("96,-214 128,-214 150,-186 150,186 128,214 96,214 108,190 108,-190", PAINT, 0.4, trim=2)
        c.plate("140,-36 196,-24 196,24 140,36", PAINT, 0.4, trim=2)
        vent(c, 172, 0, 20, 30, EMBER)
    for y in (-206, 206):
        stripes = "|".join(f"{x},{y - 12} {x + 12},{y - 12} {x},{y + 12} {x - 12},{y + 12}"
                           for x in range(-96, 110, 24))
        c.plate(box(0, y, 196, 18, 3), OCHRE, 0.3, inlay=(IRON, stripes))


def hopper(c: Canvas, _: float) -> None:
    chassis(c)
    dice = Random(1)
    for y in (-112, 112):
        c.plate(box(0, y, 200, 156, 16), PAINT, 0.2, trim=3)
        heap = box(0, y, 174, 130, 10)
        c.fill(heap, INK)
        with c.inside(heap):
            for _ in range(190):
                x, down = dice.uniform(-88, 88), y + dice.uniform(-66, 66)
                c.fill(oval(x, down, 8, sides=12), radial("0 #6c3440, 0.6 #3c1622, 1 #10060c", cx=0.35, cy=0.3, r=0.7))
                c.line([(x, down - 3), (x + dice.uniform(-7, 7), down - 10)], "#24442a", 3)
            c.line(heap + heap[:1], INK, 14, 0.5)
    c.plate(box(0, 0, 210, 56, 8), IRON, 0.3, 0.06, trim=2)


def boiler(c: Canvas, _: float) -> None:
    chassis(c)
    for _ in c.both():
        bands = "|".join(f"0,{y} 110,{y} 110,{y + 9} 0,{y + 9}" for y in (-140, -70, 62, 132))
        c.plate("14,-160 14,-190~ 100,-190~ 100,-160 100,160 100,190~ 14,190~ 14,160", PAINT, 1, 0.06,
                inlay=(OCHRE, bands))
        for y in (-100, 100):
            vent(c, 57, y, 26, 30, EMBER)
    hose(c, "0,-190 0,190", 18, 18, IRON, 30)
    c.plate(cog(60, 70, 18), IRON, 0.3, 0.08)
    c.plate(oval(0, 0, 50), OCHRE, 0.3, -0.1)


def cab(c: Canvas, _: float) -> None:
    chassis(c)
    c.hull("0,-268 290,-268 300,-340 314,-330 314,-232 130,-176 0,-176", PAINT, 0.2, trim=3,
           inlay=(OCHRE, "0,-262 312,-262 312,-250 0,-250"), seams="130,-250 130,-176|220,-250 220,-204")
    c.hull("0,-196 70,-190 104,-110 100,90 64,186 0,194", PAINT, 0.6, 0.08, trim=3, seams="0,110 94,104|0,-130 96,-126",
           inlay=(OCHRE, "16,-200 30,-200 30,200 16,200"))
    for _ in c.both():
        for y in (128, 164):
            c.plate(oval(50, y, 15), IRON, 0.5, 0.1)
            c.fill(oval(50, y, 10), radial(f"0 {EMBER.main}, 1 {INK}"))
        horn(c, "84,-60 140,-90~ 122,-160", 24, OCHRE)
    c.plate(cog(68, 78, 14), IRON, 0.3, 0.08)


def cannon(c: Canvas, _: float) -> None:
    for _ in c.both():
        barrel(c, 7, 6, 31, 8, LEMON)
    c.hull("0,-22 15,-20 23,-4 19,15 0,19", CRIMSON, 0.7, 0.16, trim=1.2, inlay=(BONE, "13,-24 17,-24 17,20 13,20"))
    eye(c, 0, -2, 8.5, LEMON, socket=STEEL)


def thresher(c: Canvas, _: float) -> None:
    for _ in c.around(6):
        horn(c, "0,12 -4,38~ 22,38", 14, STEEL)
    c.plate(cog(19, 24, 12), GOLD, 0.5, 0.08)
    eye(c, 0, 0, 11, BLOOD, socket=GUN)


def popper(c: Canvas, t: float) -> None:
    """A kettle of corn."""
    for _ in c.around(4, 45):
        c.plate(box(0, 33, 15, 17, 3), STEEL, 0.5)
    bands = "|".join(f"{x},-40 {x + 9},-40 {x + 9},40 {x},40" for x in range(-32, 32, 18))
    c.plate(oval(0, 0, 34), CRIMSON, 0.7, 0.18, inlay=(BONE, bands))
    c.plate(oval(0, 0, 24), BRASS, 0.4, 0.1)
    for i in c.around(9):
        c.plate(oval(0, 16, 4.5 + 2 * pulse(t, i / 3)), GOLD, tone=0.25)
    eye(c, 0, 0, 10, LIME, t)


def driver(c: Canvas, t: float) -> None:
    """The Greeble at the wheel, in a straw hat."""
    for _ in c.both():
        hose(c, "26,10 62,16~ 44,52", 14, 9, CRIMSON, 8)
        horn(c, "46,46 44,62~ 30,66", 10)
    c.plate(oval(0, 6, 44), CRIMSON, 0.8, 0.14)
    fangs(c, arc(42, -48, 48, 0, 6), 6, 13, 8, -90)
    eye(c, 0, 12, 24, LEMON, t, BRASS)
    with c.at(0, -20, -8):
        c.plate(oval(0, 0, 60, 17), GOLD, 0.4, 0.08, seams="|".join(f"{x / 2},-4 {x},18" for x in range(-70, 71, 10)))
        c.hull("0,-34 26,-34~ 29,-4 14,3~ 0,3", GOLD, 0.8, 0.14, inlay=(CRIMSON, "0,-8 30,-13 30,6 0,6"))


def track(t: float) -> str:
    links = "".join(f"M-27,{y - t * 16:.0f}l27,-8l27,8" for y in range(-64, 97, 16))
    ends = linear(f"0 {INK}, 0.2 {INK} 0, 0.8 {INK} 0, 1 {INK}")
    return group(rect(-31, -80, 62, 160, "#0c1018"), line(links, "#2a3240", 9), line(links, "#444e60", 2),
                 rect(-31, -80, 62, 160, ends))


def reel(t: float) -> str:
    """Half of the cutter, whose bars roll forwards."""
    bars = "".join(f"M-144,{y - t * 20:.0f}H144" + "".join(f"M{x},{y - t * 20:.0f}v-9" for x in range(-136, 140, 16))
                   for y in range(-40, 61, 20))
    shade = linear(f"0 {INK} 0.9, 0.35 {INK} 0, 0.6 {INK} 0.1, 1 {INK} 0.95")
    hubs = (ellipse(x, 0, 5, 38, "#2a3240", stroke=INK) + circle(x, 0, 3, "#5e4a1e") for x in (-142, 0, 142))
    return group(rect(-146, -38, 292, 76, "#14120c"), line(bars, "#74584a", 3.4), rect(-146, -38, 292, 76, shade),
                 *hubs)


def build() -> None:
    save_sprites("radish", [Sprite("hopper", hopper), Sprite("boiler", boiler), Sprite("cab", cab)], palette=40)
    save_sprites("radish", [
        Sprite("cannon", cannon), Sprite("thresher", thresher), Sprite("popper", popper, 4),
        Sprite("driver", driver, 4),
    ], palette=128)
    save("radish/track", [track(i / 4) for i in range(4)], 62, 160, 1, 32)
    save("radish/reel", [reel(i / 4) for i in range(4)], 296, 76, 1, 32)
