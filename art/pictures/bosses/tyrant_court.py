"""The Crimson Tyrant's later bodies (a rose, the dot and a sun), his mounted guns, and the seals behind his attacks."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.elements import around, circle, glow, group, hoop, line, path, place
from drawing.gradients import radial
from drawing.materials import BLOOD, BONE, BRASS, CRIMSON, GOLD, GUN, INK, JADE, LEMON, STEEL
from drawing.paths import star
from drawing.png import save
from drawing.shapes import arc, box, cog, oval, resample, sym, taper, trace
from drawing.sprite import Sprite, part, save_sprites
from pictures.ships.fittings import crystal, eye, hose, lamp, lamps, neon

VELVET = CRIMSON._replace(ramp="#16020c #50061c #98102c #d82840 #ff7880 #ffe8e0", plating=0, gloss=0.25)
CROWN = "M-20,12 -26,-14 -12,-2 0,-20 12,-2 26,-14 20,12Z"


def herald(c: Canvas, t: float) -> None:
    """A trumpet with a banner on either side."""
    for side in c.both():
        flap = 2.5 * wave(t, side * 0.2)
        banner = trace(f"5,-26 32,-30 {33 + flap},14 {20 + flap},4 {8 + flap},16")
        c.plate(banner, VELVET, 0.5)
        c.line(banner + banner[:1], "#edc63c", 1.3)
        c.fill("12,-6 10,-17 15,-12 19,-20 23,-12 28,-17 26,-6", "#fff09a")
        c.plate(taper("0,-27 38,-32", 5, 2), GOLD)
    c.hull("0,-40 4,-40 4,10~ 7,30~ 21,40 0,42", GOLD, 0.9)
    c.plate(oval(0, 40, 21, 6), BRASS, 0.6)
    c.fill(oval(0, 41, 16, 3.6), INK)
    c.halo(0, 41, 15, LEMON, 0.5 + 0.5 * pulse(t))
    eye(c, 0, -24, 9, BLOOD, t, GOLD)


def pointer(c: Canvas, _: float) -> None:
    """A sceptre that is also a laser pointer."""
    c.plate(box(0, 14, 11, 52, 2), STEEL, 0.9)
    for y in (14, 24):
        c.plate(box(0, y, 15, 4, 1), GOLD, 0.8)
    c.hull("0,32 7,32 11,44 5,42 0,46", GOLD, 0.7)
    for _side in c.both():
        c.plate("8,-6 24,-4~ 27,-28 19,-18 14,-31 6,-16", GOLD, 0.5)
    crystal(c, 0, -27, 20, 10, 0, CRIMSON)
    eye(c, 0, -3, 12, BLOOD, socket=GOLD)
    lamp(c, 0, 45, 4, BLOOD)


def _petals(c: Canvas, count: int, scale: float, tone: float, start: float) -> None:
    for _ in c.around(count, start):
        with c.at(scale=scale):
            half = "0,20 26,30~ 58,72~ 40,102~ 12,102 0,114"
            c.hull(half, VELVET, 0.8, tone, dark="0,20 30,34~ 42,62 16,74~ 0,66", seams="0,40 0,92|10,50 24,70~ 24,88")
            c.line(sym(half), "#e8b83c", 1.5)
            c.plate(sym("0,94 24,96~ 45,84 38,103~ 12,102 0,114"), VELVET, 0.9, tone + 0.16)


def outer_petals(c: Canvas, _: float) -> None:
    for _turn in c.around(7, 180 / 7):
        c.hull("0,60 24,104~ 0,148", JADE, 0.5, -0.05, dark="0,60 24,104~ 0,148")
    _petals(c, 7, 1.05, -0.1, 0)


def inner_petals(c: Canvas, _: float) -> None:
    _petals(c, 5, 0.8, 0.02, 0)


def briar(c: Canvas) -> None:
    stem = "70,10 150,70~ 214,10~ 196,-62~ 150,-50~ 166,-20"
    for i, (x, y) in enumerate(resample(trace(stem), 14)[2:-1]):
        with c.at(x, y, i * -28 + i % 2 * 180):
            c.plate("-5,0 5,0 4,12~ -3,21", BONE, 0.6)
    hose(c, stem, 15, 4, JADE, 16)
    eye(c, 166, -20, 8, BLOOD, socket=GOLD)


def _dot(c: Canvas, radius: float) -> None:
    c.halo(0, 0, radius * 1.9, BLOOD, 0.9)
    c.fill(oval(0, 0, radius + 1.5), "#30020a")
    c.fill(oval(0, 0, radius), radial("0 #fff, 0.2 #ffd0b8, 0.45 #ff4030, 0.85 #c00818, 1 #ff6a50"))


def dot(c: Canvas, t: float) -> None:
    for i in c.around(4):
        c.fill(sym(f"0,0 5,14 0,{52 + 10 * wave(t, i / 2)}"), "#ffb0a0", 0.8)
    _dot(c, 21)


def sun(c: Canvas, _: float) -> None:
    _dot(c, 66)
    for radius in (30, 44, 57):
        c.line(arc(radius, 0, 360), "#ffd8c0", 0.8, 0.45)
    for _side in c.both():
        c.fill("7,-4 46,-26 44,8~ 18,10~", "#28020a")
        c.fill("13,-2 41,-18 39,4~ 20,6~", LEMON.main)
        c.fill("27,-11 31,-3~ 27,5 24,-3~", INK)
    c.fill(sym("0,29 10,34 17,26 26,30 38,18 28,46~ 0,50"), "#28020a")


def wheel(c: Canvas, _: float) -> None:
    """A Catherine wheel of twelve rockets."""
    for _turn in c.around(12):
        c.plate(taper("0,70 0,136", 9, 4), GOLD)
        with c.at(0, 128, 62):
            c.halo(0, 30, 20, LEMON, 0.9)
            c.fill("-4,16 4,16 0,44", LEMON.hot)
            c.plate(box(0, 0, 14, 34, 2), VELVET, 0.9, inlay=(BONE, "-8,-8 8,-3 8,3 -8,-2|-8,5 8,10 8,15 -8,10"))
            c.hull("0,-33 10,-15 0,-15", GOLD, 0.7)
    for _turn in c.around(12, 15):
        crystal(c, 0, 100, 36, 14, 0, CRIMSON)
    c.plate(cog(80, 88, 24), GOLD, 0.3, trim=1.5)
    c.plate(oval(0, 0, 72), GUN, 0.2)
    lamps(c, arc(78, 0, 345), 24, 1.8, BLOOD)
    neon(c, arc(70, 0, 360), LEMON, 1.2)


def crown_seal() -> str:
    gold = "#5c3c14"
    return (glow(0, 0, 340, "#500812", 0.8, 1.2) + hoop(334, gold, 3) + hoop(326, gold, 1) + hoop(258, gold, 2)
            + around(20, place(path(CROWN, gold), y=-290, scale=1.2)) + line(star(12, 256, 182), gold, 1.5))


def rose_window() -> str:
    lead = "#5c1c28"
    lancet = "M0,-140 C-56,-200 -44,-280 0,-330 C44,-280 56,-200 0,-140Z"
    panes = line(lancet, lead, 3, "#2c0812") + circle(0, -250, 22, "#10281c", stroke=lead, stroke_width=2)
    return hoop(334, lead, 4) + around(16, panes) + place(around(16, circle(0, -308, 13, "#3c2410")), turn=11.25)


def sight() -> str:
    red = "#68141c"
    return (glow(0, 0, 340, "#48040c", 0.8, 1.2) + group(*(hoop(r, red, 2) for r in (200, 268, 334)))
            + around(72, line("M0,-334 v14", red, 2)) + around(4, path("M-14,-334 H14 L0,-180Z", red)))


def seal_heart() -> str:
    gold = "#5c3418"
    return hoop(176, gold, 2) + around(3, line(star(2, 174, 174), gold, 1.5)) + around(12, circle(0, -150, 6, gold))


def build() -> None:
    save_sprites("bosses", [
        Sprite("tyrantHerald", herald, 6),
        Sprite("tyrantPointer", pointer),
        Sprite("tyrantOuterPetals", outer_petals),
        Sprite("tyrantInnerPetals", inner_petals),
        part("tyrantBriar", briar),
        Sprite("tyrantSpark", dot, 4),
        Sprite("tyrantFace", sun),
        Sprite("tyrantWheel", wheel),
    ], palette=256)
    for name, art in (("tyrantCrowns", crown_seal()), ("tyrantWindow", rose_window()), ("tyrantSight", sight())):
        save("bosses/" + name, art, 680, 680, 1, 64)
    save("bosses/tyrantSeal", seal_heart(), 360, 360, 1, 32)
