"""What a patrol protects and collects."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import radial
from drawing.materials import AZURE, BRASS, CYAN, GOLD, GUN, INK, JADE, LEMON, LIME, MINT, STEEL, WHITE, Material
from drawing.shapes import ahead, arc, box, oval, sym
from drawing.sprite import Sprite, save_sprites

from .fittings import glow, lamp, neon, rivets, thruster, vent

MILK = Material("#242c48 #7480a4 #cdd4e4 #faf8f0 #ffffff #ffffff")
GINGER = Material("#30140a #84461a #cc8a3c #f0bc70 #ffe6b8 #ffffff", "#fff0d0", 0.1)
MINT_LEAF = Material("#042014 #0c5a28 #2ca040 #6cdc58 #c0fa90 #ffffff", "#e0ffd0", 0.2)


def tanker(c: Canvas, t: float) -> None:
    for side in c.both():
        thruster(c, 13, -73, 11, CYAN, pulse(t, side / 4))
        thruster(c, 36, -45, 8, CYAN, pulse(t, 0.5))
        c.plate("20,-66 38,-84 39,-64 28,-48", WHITE, 0.4, 0.05)
        c.plate("28,-67 36,-77 36,-65 30,-57", AZURE, 0.4)
        c.plate("24,-38 38,-34 38,2 24,16", GUN, 0.3, works=True)
        with c.at(36, -20):
            c.hull("0,-24 6,-22 7.5,8~ 4,26~ 0,28", WHITE, seams="0,-16 8,-16", inlay=(AZURE, "0,13 8,11 8,30 0,30"))
            vent(c, 0, -2, 4, 14, CYAN)
            lamp(c, 0, 22, 1.4, MINT, 0.3 + 0.7 * pulse(t))
    c.plate(box(0, -67, 46, 10, 3), STEEL, 0.5, 0.1)
    bottle = "0,-66 22,-66 29,-66~ 29,-57 29,16 29,34~ 15,52~ 14,66 14,78 0,78"
    c.hull(bottle, MILK, 0.75, 0.06, inlay=(AZURE, "0,-33 30,-35 30,5 0,7"))
    c.line("-21,-52 -21,-41|-21,14 -21,28~ -13,42", "#fff", 2.6, 0.9)
    for y in (-57.0, -35.0, 6.0):
        c.plate(f"-30,{y - 2} 0,{y + 1}~ 30,{y - 2} 30,{y + 2} 0,{y + 5}~ -30,{y + 2}", GOLD if y > -50 else STEEL)
    rivets(c, "-22,-61 22,-61", 7, 0.7)
    c.plate(oval(0, -13, 14.5), MILK, 0.2, 0.15)
    for x, y, r in ((0, -8.5, 5.4), (-8, -14, 2.5), (-3.2, -19.4, 2.7), (3.2, -19.4, 2.7), (8, -14, 2.5)):
        c.plate(oval(x, y, r * (1.15 if r > 3 else 0.92), r), AZURE, tone=-0.05)
    for i in range(5):
        lamp(c, i * 8 - 16, -45, 1.5, CYAN, 0.3 + 0.7 * pulse(t, -i / 5))
    for _ in c.both():
        c.plate("3,27 11,15 12,32", AZURE, 0.5, 0.1)
    c.hull("0,23 12,23~ 14,38~ 6,47~ 0,47", AZURE, tone=0.08)
    glow(c, sym("0,35 10,32 8,41~ 0,43"), CYAN)
    c.plate(box(0, 74, 34, 7, 3), MILK, tone=0.05)
    c.plate(box(0, 84, 33, 13, 3), GOLD, 0.7, seams="|".join(f"{x},78 {x},87" for x in range(-12, 13, 4)))
    lamp(c, 0, 90, 1.8, CYAN, 0.5 + 0.5 * pulse(t))


def leaf(c: Canvas) -> None:
    """A toothed catnip leaf, 20 long, that points up from the origin."""
    c.hull(
        "0,-1 4,0.5 7,-2.4 6.2,-3.6 8.2,-6 6.6,-7 7.6,-10.4 5.4,-10.8 5.6,-14 3.4,-14.2 2.8,-17.2 1.4,-17 0,-20",
        MINT_LEAF, 0.6, 0.08, seams="0,-1 0,-16|0,-3 4.6,-5.6|0,-7 4,-10|0,-11 2.4,-13.4", dark="0,0 0,-20 1.4,-8",
    )


def sprig(c: Canvas) -> None:
    c.plate("-1,5 1,5 0.8,10~ 3,12.4 1,13 -1.4,10~", JADE, tone=0.2)
    for _ in c.both():
        with c.at(0.5, 7, 66, 0.64):
            leaf(c)
    with c.at(0, 6.5, scale=0.96):
        leaf(c)


def crate(c: Canvas, t: float) -> None:
    c.halo(0, 0, 22, LIME, 0.6 + 0.4 * pulse(t))
    c.plate(box(0, 0, 32, 32, 3), BRASS, 0.25, 0.14, trim=2)
    c.plate(box(0, 0, 24, 24, 2), GUN, 0.2, -0.1)
    c.halo(0, 0, 14, LIME, 0.3 + 0.4 * pulse(t))
    for i in c.around(4):
        c.plate("8,17.5 8,13 13,8 17.5,8 17.5,15 15,17.5", WHITE, 0.5, 0.08)
        lamp(c, 13.6, 13.6, 1.3, MINT, 0.3 + 0.7 * pulse(t, -i / 4))
    with c.at(0, 0, 6 * wave(t), 0.84):
        sprig(c)


def kitten_pod(c: Canvas, t: float) -> None:
    for _ in c.both():
        c.plate("8,11 16,8 19,20 11,18", AZURE, 0.5, 0.1)
        c.plate("5,-14 16,-20.5 16.5,-5", WHITE, 0.5, 0.1)
        c.fill("10,-14 14.6,-17.4 14.8,-10", "#3c7cd8")
    c.plate(oval(0, 1, 17.5), WHITE, 0.5, 0.1)
    c.plate(oval(0, 1, 14.6), GOLD, 0.3)
    port = oval(0, 1, 13)
    c.fill(port, radial("0 #3c9cdc, 1 #0a2458"))
    with c.inside(port), c.at(0, 3.4, 8 * wave(t)):
        for _ in c.both():
            c.plate("2,-6 8.6,-12 9.6,-1", GINGER, 0.4, 0.1)
            c.fill("5,-6 7.8,-9.4 8.2,-4", "#e8a0a0")
        c.plate(oval(0, 1, 10.4, 8.6), GINGER, 0.5, 0.14)
        c.fill(oval(0, 5, 4.8, 3.4), "#fff6e6")
        c.line("0,-6.6 0,-3.6|-2.4,-6.2 -2,-4.2|2.4,-6.2 2,-4.2", "#a85c1c", 0.9)
        for x in (-4.6, 4.6):
            if t > 0.85:
                c.line(f"{x - 2.2},0.4 {x},2.4~ {x + 2.2},0.4", INK, 1)
            else:
                c.fill(oval(x, 0.4, 2.6, 3), INK)
                c.fill(oval(x - 0.8, -0.7, 1.05), "#fff")
                c.fill(oval(x + 0.9, 1.7, 0.5), CYAN.hot)
        c.fill("-1.3,3 1.3,3 0,4.6", "#d8707c")
        c.line("-2.4,5.6 -1,7~ 0,4.8 1,7~ 2.4,5.6", INK, 0.6)
    c.line(arc(11.4, 110, 150, 0, 1), "#fff", 1.1, 0.7)
    lamp(c, 0, -16.5, 2, MINT, 0.3 + 0.7 * pulse(t))


def buoy(c: Canvas, t: float) -> None:
    c.fill(oval(0, 0, 28), radial(f"0.3 {CYAN.main} 0, 0.68 {CYAN.main} {0.5 + 0.2 * pulse(t)}, 1 {CYAN.main} 0"))
    c.line(arc(19, 0, 360), "#1c78c0", 8)
    for _ in c.around(20, t * 18):
        strand = [ahead(15.8 + 6.4 * k * k * (3 - 2 * k), 34 * k) for k in (i / 10 for i in range(11))]
        for colour, width in ((CYAN.deep, 3.7), (CYAN.main, 2.7), (CYAN.hot, 0.8)):
            c.line(strand, colour, width)
    neon(c, f"-10,11 -12,{-2 + 2 * wave(t)}~ -2,{10 - 2 * wave(t)}~ 0,3", CYAN, 1.1)
    c.halo(0, 0, 12, LEMON, 0.3 + 0.4 * pulse(t))
    with c.at(angle=30):
        c.plate(oval(0, 0, 6), GOLD, tone=0.12, seams="-6,-2 0,-4~ 6,-2|-6,0.6 0,-1.4~ 6,0.6|-3,1 -2,6|0,0 1,6|3,1 4,5")


def build() -> None:
    save_sprites("patrol", [
        Sprite("milkTanker", tanker, 4, (90, 190)),
        Sprite("catnipCrate", crate, 6, (44, 44)),
        Sprite("kittenPod", kitten_pod, 8, (44, 44)),
        Sprite("navBuoy", buoy, 8, (56, 56)),
        Sprite("catnip", lambda c, _: sprig(c), 1, (28, 28)),
    ])
