"""The Gilded Hive's queen once she has left her combs, with her guards, her bullets and her backdrops."""

from drawing.canvas import Canvas
from drawing.elements import around, circle, ellipse, glow as haze, hoop, line, masked, mirrored, path, place
from drawing.gradients import radial
from drawing.materials import BONE, BRASS, GOLD, GUN, LEMON, MINT, STEEL
from drawing.paths import hexagon, star
from drawing.png import save
from drawing.shapes import oval, polar, sym
from drawing.sprite import Sprite, part, save_sprites
from pictures.bosses.gilded_hive import head, wing
from pictures.combat.bullets import ORANGE, RIM, cored, rimmed
from pictures.ships.fittings import barrel, eye, glow, horn, hose, lamp, lamps, neon

ABDOMEN = "0,6 14,8 50,34~ 46,84~ 14,116 0,122"
AMBER = "#c88a1c"


def queen(c: Canvas) -> None:
    for _ in c.both():
        for leg, claw in (("20,-18 62,-2", "60,-6 86,20~ 72,56"), ("18,0 52,34", "50,30 76,66~ 54,104")):
            hose(c, leg, 8, 6, GUN, 6)
            horn(c, claw, 11, GOLD)
    horn(c, "0,106 0,156", 16, BONE)
    bands = "|".join(f"0,{y} 26,{y}~ 56,{y - 14} 56,{y - 4} 26,{y + 10}~ 0,{y + 10}" for y in (28, 52, 76, 100))
    c.hull(ABDOMEN, GOLD, inlay=(GUN, bands))
    with c.inside(sym(ABDOMEN)):
        c.halo(0, 62, 44, LEMON, 0.5)
    for x, y in [(0.0, 0.0)] + [polar(16, 60 * i) for i in range(6)]:
        c.plate(oval(x, 62 + y, 9.4, sides=6), GOLD, 0.35)
        glow(c, oval(x, 62 + y, 6.8, sides=6), LEMON)
    for _ in c.both():
        for angle in (-20, -48, -76, -104):
            with c.at(10, -22, angle):
                horn(c, "0,10 0,50", 20, BONE)
    c.hull("0,-44 30,-38~ 32,4~ 10,18 0,20", BRASS, 0.9, trim=1.5, seams="0,8 22,0")
    with c.at(0, -78):
        c.hull("0,-52 7,-22 20,-44 22,-16 42,-34 30,6 0,10", GOLD, 0.5, trim=1.4,
               dark="0,-52 7,-22 0,0|20,-44 22,-16 12,0")
        for _ in c.both():
            lamps(c, "20,-44 42,-34", 2, 3, MINT)
        lamp(c, 0, -52, 4, MINT)
    with c.at(0, -16, scale=0.86):
        head(c, 1)


def turret(c: Canvas, _: float) -> None:
    """A comb cell that guards the hive."""
    for _ in c.around(6):
        barrel(c, 0, 14, 28, 8, LEMON, sleeve=BRASS)
    c.plate(oval(0, 0, 31, sides=6), GOLD, 0.35, trim=2)
    c.plate(oval(0, 0, 22, sides=6), GUN, 0.3, works=True)
    eye(c, 0, 0, 12, MINT, socket=STEEL)


def pot(c: Canvas, _: float) -> None:
    for _ in c.both():
        wing(c, 20, -14, -24, 0.32, False)
    c.hull("0,-24 18,-24 38,-8~ 32,24~ 12,32 0,32", BRASS, inlay=(GUN, "0,16 40,10 40,17 0,23"))
    c.hull("0,-32 22,-32 24,-22 0,-20", STEEL, 0.6)
    glow(c, "-20,-24 20,-24 24,-6~ 14,2~ 11,-14~ 6,16~ -4,14~ -5,-14~ -13,-2~ -23,-8~", LEMON)
    neon(c, "-18,-27 18,-27", MINT, 1.3)
    glow(c, "0,30 8,42~ 0,47~ -8,42~", LEMON)


def bee() -> str:
    wings = mirrored(rimmed("M2,1 Q13,0 11,-8 Q4,-8 2,1Z", ORANGE, 1.1))
    return (wings + cored("M0,10 C7,8 6,-5 0,-12 C-6,-5 -7,8 0,10Z", ORANGE, 0.66, 1.4)
            + line("M-4.4,2.5 H4.4 M-3.4,-3 H3.4", RIM, 1.5))


def comb() -> str:
    cells = ""
    for row in range(-6, 7):
        for column in range(-5, 6):
            full = (row * 7 + column * 3) % 5 == 0
            wax = path(hexagon(23), AMBER, opacity=0.1 + 0.2 * full)
            cells += place(line(hexagon(28), AMBER, 2.2, opacity=0.5), wax, x=(column + row % 2 / 2) * 53.7,
                           y=row * 46.5)
    return masked(circle(0, 0, 300, radial("0.4 #fff, 1 #000")), cells)


def flower() -> str:
    petal = line("M0,90 Q40,170 0,246 Q-40,170 0,90Z M0,110 V220", AMBER, 1.6, fill="#50300a", opacity=0.42)
    seeds = "".join(circle(*polar(5.6 * i ** 0.5, 137.508 * i), 1.2 + i / 110, AMBER, opacity=0.45) for i in range(220))
    return haze(0, 0, 250, AMBER, 0.3) + around(16, petal) + place(around(16, petal), turn=11.25, scale=0.76) + seeds


def dance() -> str:
    """The figure of eight that a bee dances."""
    loops = "".join(ellipse(120, 0, 120 - 14 * i, 170 - 24 * i, "none", stroke=AMBER, stroke_width=2,
                            stroke_dasharray="9 7" if i % 2 else "none", opacity=0.42 - 0.05 * i) for i in range(6))
    blooms = "".join(place(path(star(6, 26, 12), AMBER, opacity=0.3), x=x, y=y)
                     for x, y in ((120, 0), (0, 190), (0, -190)))
    return haze(0, 0, 250, AMBER, 0.2) + mirrored(loops, blooms) + hoop(246, AMBER, 2, opacity=0.3)


def build() -> None:
    save_sprites("bosses", [
        part("hiveQueenBody", queen),
        part("hiveQueenWing", lambda c: wing(c, 24, -30, -20, 1.4, False)),
        Sprite("hiveTurret", turret),
        Sprite("hivePot", pot),
    ], palette=256)
    save("bosses/hiveBee", bee(), 26, 28)
    save("bosses/hiveWax", cored(hexagon(7), ORANGE, 0.52, 1.3), 18, 18)
    save("bosses/hiveComb", comb(), 600, 600, 1, 48)
    for name, art in (("hiveFlower", flower()), ("hiveDance", dance())):
        save(f"bosses/{name}", art, 500, 500, 1, 48)
