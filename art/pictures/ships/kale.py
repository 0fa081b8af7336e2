"""The Greebles of Kale's sea, glacier and cavern."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import linear, radial
from drawing.materials import (
    AZURE, BLOOD, BONE, BRASS, CRIMSON, CYAN, GOLD, GUN, ICE, INK, LEMON, MINT, RUST, STEEL, WHITE, Material,
)
from drawing.shapes import arc, box, cog, oval, rough, sym
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, chain, crystal, eye, fangs, glow, horn, lamp, lamps, neon, rivets, thruster, vent

FOAM = "#a8dce4"
PACK_ICE = Material("#061424 #14304a #2a4e68 #446e86 #6c98ac #a0c4d0", gloss=0.1)
DECK = Material("#04060c #0e1420 #1c2634 #303e4e #4c5e70 #788c9c", gloss=0.1, plating=0.6)
OXIDE = Material("#0c0408 #281014 #48201e #68362c #8c5844 #b08868", gloss=0.1, plating=0.6)


def flake(c: Canvas, t: float) -> None:
    for _ in c.around(6):
        for side in (-1, 1):
            crystal(c, 0, 22, 17, 6, side * 55, ICE)
        crystal(c, 0, 8, 36, 10, 0, WHITE)
    c.plate(oval(0, 0, 19, sides=6), AZURE, 0.4, trim=1.2)


def flake_eye(c: Canvas, t: float) -> None:
    eye(c, 0, 0, 10.5, BLOOD, t, BRASS)


def flake_tip(c: Canvas, t: float) -> None:
    for _ in c.around(3):
        crystal(c, 0, 0, 21, 12, 0, ICE)
        crystal(c, 0, 0, 13, 8, 60, WHITE)
    eye(c, 0, 0, 4.6, BLOOD, t)


def submarine(c: Canvas, t: float) -> None:
    for ring in (t / 2, t / 2 + 0.5):
        ripple = oval(0, 0, 28 + 22 * ring, 66 + 20 * ring)
        c.line(ripple + ripple[:1], FOAM, 2.4 - 1.5 * ring, 0.55 * (1 - ring))
    for _ in c.both():
        c.plate("4,-44 24,-58 25,-68 3,-62", CRIMSON, 0.4)
        c.plate("14,22 36,16 37,25 14,36", CRIMSON, 0.4)
    c.hull("0,-70 6,-62 21,-30~ 22,14 22,58~ 0,64", GOLD, 0.9, seams="0,-44 16,-44|0,-26 22,-26|0,26 22,26",
           inlay=(GUN, "0,42 24,38 24,70 0,70"))
    c.hull("0,-54 5,-50 6,36 0,39", GUN, 0.3, works=True)
    for _ in c.both():
        lamps(c, "14,-20 15,20", 4, 1.9, MINT)
        glow(c, oval(8, 53, 3.4, 4), BLOOD, 0.6 + 0.4 * pulse(t))
    c.hull("0,-26 12,-14~ 12,8 10,20~ 0,21", BONE, 0.7, trim=1)
    eye(c, 0, 4, 8, MINT, t, BRASS)


def periscope(c: Canvas, t: float) -> None:
    """The submarine while it is under water."""
    for scale in (1.15, 1, 0.85):
        with c.at(scale=scale):
            c.fill(sym("0,-70 22,-66 8,-54 21,-30~ 22,16 36,18 22,34 22,58~ 0,64"), "#000408", 0.35)
    for ring in (t / 2, t / 2 + 0.5):
        c.line(arc(6 + 34 * ring, 0, 360), FOAM, 1.8, 0.8 * (1 - ring))
    eye(c, 0, 0, 4, MINT, t, BRASS)


def icebreaker(c: Canvas, t: float) -> None:
    for _ in c.both():
        for i in range(5):
            wash = f"{4 + i * 5},{206 - i * 3} {96 + i * 9},150~ {104 + i * 14},{-60 - i * 26}"
            c.line(wash, FOAM, 5 - i, 0.2 - i * 0.03)
        for i in range(7):
            c.plate(rough(20 + 30 * i ** 0.65, 204 - i * 19, 13 - i, 10 - i / 2, i, 7), PACK_ICE, 0.2, 0.15)
        fangs(c, "8,192 56,160~ 84,96", 7, 17, 12, -90)
    c.hull("0,-180 74,-180~ 86,-120 90,50 86,150~ 0,200", OXIDE, 0.25, trim=3,
           inlay=(STEEL, "0,168 50,136 86,70 100,70 100,210 0,210"))
    c.hull("0,-168 64,-168~ 75,-116 78,46 72,120~ 0,162", DECK, 0.1, 0.1,
           seams="0,70 76,70|0,-60 76,-60|26,-166 26,140")
    c.hull("0,-150 30,-150 34,-40 24,60 0,70", DECK, 0.3, 0.2, works=True)
    for _ in c.both():
        chain(c, "10,140 30,96", 9, 2.6)
        rivets(c, "81,-118 84,50", 16)
        for x, y in ((58, 50), (58, -110)):
            c.plate(oval(x, y, 25), DECK, 0.2, -0.15, trim=1.5)
        c.plate(box(60, -30, 16, 52, 7), RUST, 0.7, -0.15, seams="52,-40 68,-40|52,-20 68,-20")
    for y in (-126, -84):
        c.plate(oval(0, y, 19, 16), OXIDE, 0.5, 0.15, trim=2)
        c.fill(oval(0, y, 12, 9), radial(f"0 {BLOOD.deep}, 1 {INK}"))


def wheelhouse(c: Canvas, t: float) -> None:
    for _ in c.both():
        c.plate("10,-14 42,-10 42,8 10,16", STEEL, 0.4, trim=1)
        lamp(c, 36, -1, 2.6, BLOOD, 0.5 + 0.5 * pulse(t))
        horn(c, "14,18 22,34~ 14,46", 8)
    c.hull("0,-32 22,-30 28,-10 24,18 0,28", WHITE, 0.6, trim=1.2, inlay=(CRIMSON, "0,-24 30,-24 30,-16 0,-16"))
    eye(c, 0, 3, 13, LEMON, t, BRASS)


def gun_ring(c: Canvas, t: float) -> None:
    c.plate(cog(19, 23, 10), BRASS, 0.3, trim=1)


def cannon(c: Canvas, t: float) -> None:
    for _ in c.both():
        barrel(c, 6.5, 4, 29, 7, LEMON)
    c.hull("0,-17 12,-15 17,-2 13,12 0,14", CRIMSON, 0.7, 0.08, trim=1)
    eye(c, 0, -2, 6, LEMON, t, STEEL)


def igloo(c: Canvas, t: float) -> None:
    c.plate(rough(0, 2, 50, 47, 4, 13, 0.2), PACK_ICE, 0.15, grain=0.3)
    c.plate(box(0, 28, 22, 20, 5), WHITE, 0.8, seams="-11,27 11,27|0,20 0,36")
    glow(c, box(0, 36, 12, 5, 2), LEMON)
    c.plate(oval(0, 0, 29), WHITE, 1)
    for radius, count in ((29, 14), (21, 10)):
        c.line(arc(radius - 8, 0, 360), "#46598a", 0.9)
        for _ in c.around(count):
            c.line(f"0,{radius - 8} 0,{radius}", "#46598a", 0.9)


def mortar(c: Canvas, t: float) -> None:
    barrel(c, 0, 2, 24, 11, BLOOD, sleeve=CRIMSON)
    eye(c, 0, 0, 8, BLOOD, t, BRASS)


def crater(c: Canvas, t: float) -> None:
    c.plate(rough(0, 2, 50, 47, 4, 13, 0.2), PACK_ICE, 0.15, grain=0.3)
    c.fill(oval(0, 0, 40), radial(f"0.4 {INK}, 1 {INK} 0"))
    for i in c.around(9):
        c.plate(rough(0, 22 + i % 3 * 3, 7, 5, i, 5), PACK_ICE, 0.3, 0.1)


def penguin(c: Canvas, t: float) -> None:
    thruster(c, 0, -21, 9, LEMON, pulse(t))
    for _ in c.both():
        c.plate("4,-18 13,-31 8,-28 5,-32 2,-20", GOLD, 0.5)
        with c.at(11, 5, 10 * wave(t)):
            c.plate("0,4 16,-2~ 20,-19 8,-12~ -2,-9", WHITE, 0.6, inlay=(GUN, "0,0 13,-4 18,-19 -2,-12"))
    c.hull("0,-23 16,-18~ 15,2 13,18~ 0,20", WHITE, 0.9, inlay=(GUN, "0,-25 9,-20 10,4 5,12 0,22"))
    c.hull("0,17 5,20 0,34", GOLD, 0.7, 0.1)
    c.hull("0,3 12,2 12,7 0,9", CRIMSON, 0.6, 0.1)
    eye(c, 0, 14, 5, LEMON, t)


def wall_gun(c: Canvas, t: float) -> None:
    c.plate(box(0, 0, 40, 78, 9), GOLD, 0.25, trim=1,
            inlay=(GUN, "|".join(f"-20,{y} 20,{y - 12} 20,{y - 5} -20,{y + 7}" for y in range(-38, 50, 14))))
    c.plate(oval(0, 0, 23), STEEL, 0.3, trim=1.5)


def gate_post(c: Canvas, t: float) -> None:
    """It can't be shot, so it is dull and has no eye."""
    for _ in c.both():
        c.plate("8,-9 27,-6 27,6 8,9", STEEL, 0.6, seams="18,-9 18,9|22,-9 22,9")
    c.hull("0,-36 9,-22 17,-12 17,12 9,22 0,36", DECK, 0.5, 0.25, trim=1,
           inlay=(OXIDE, "0,-36 20,-36 20,-16 0,-22|0,36 20,36 20,16 0,22"))
    lamp(c, 0, 0, 6, BLOOD)


def sledge(c: Canvas, t: float) -> None:
    """It flees up the field, with a golden tuna in a block of ice."""
    for _ in c.both():
        c.plate(box(36, -36, 60, 11, 2), GUN, 0.5, works=True)
        c.plate(box(36, 30, 60, 11, 2), GUN, 0.5, works=True)
        with c.at(66, 58, 180):
            thruster(c, 0, 0, 19, LEMON, 1 + pulse(t))
        c.plate("66,-88 77,-62~ 78,40 73,54 59,54 54,40 55,-62~", CRIMSON, 0.8, 0.06, trim=1.2)
        vent(c, 66, -30, 9, 26, LEMON, power=0.7 + 0.3 * wave(t))
    c.hull("0,-78 22,-70 42,-46 42,52 30,62 0,62", BRASS, 0.3, trim=2)
    c.plate(box(0, 2, 66, 102, 10), ICE, 0.2, -0.12, light="-33,-49 10,-49 -33,10")
    c.halo(0, 0, 46, LEMON, 0.5)
    for _ in c.both():
        c.plate("10,-12 27,6 12,2", GOLD, 0.5)
    c.hull("0,-42 18,-28~ 15,0 11,18~ 3,28 20,45 0,38", GOLD, 0.9, 0.1, seams="0,-18 8,-17 15,-22|0,-4 14,-8|0,8 12,4")
    for _ in c.both():
        c.fill(oval(7, -28, 2.2), INK)
    c.fill(box(0, 2, 66, 102, 10), linear("0 #fff 0.3, 0.4 #fff 0, 1 #98e4fa 0.25"))
    eye(c, 0, -62, 7, BLOOD, t)


def prism(c: Canvas, t: float) -> None:
    for i in c.around(3):
        horn(c, "-20,-14 -30,-34~ -8,-40", 8, BRASS)
    for i in c.around(3):
        c.plate("0,0 -39,-23 39,-23", (WHITE, ICE, AZURE)[i], 0.1, 0.1, light="0,0 -39,-23 -10,-23")
    for i in c.around(3):
        neon(c, "0,14 0,38", (BLOOD, LEMON, MINT)[i], 1.4, 0.5 + 0.5 * pulse(t, i / 3))
        lamp(c, 0, 42, 3.4, (BLOOD, LEMON, MINT)[i])
    eye(c, 0, 0, 10, CYAN, t, BRASS)


def geode(c: Canvas, t: float) -> None:
    c.plate(rough(0, 0, 45, 42, 9, 14, 0.2), BONE, 0.5, -0.14, grain=0.6)
    c.plate(rough(0, 0, 35, 33, 9, 14, 0.16), GUN, 0.1, -0.2)
    c.halo(0, 0, 36, LEMON, 0.5 + 0.4 * pulse(t))
    for i in c.around(12):
        crystal(c, 0, 34, 17 + i % 2 * 6, 12, 180, GOLD)
    eye(c, 0, 0, 10, BLOOD, t)


def build() -> None:
    save_sprites("enemies", [
        Sprite("kaleFlake", flake),
        Sprite("kaleFlakeEye", flake_eye, 4),
        Sprite("kaleFlakeTip", flake_tip),
        Sprite("kaleSub", submarine, 4),
        Sprite("kalePeriscope", periscope, 4),
        Sprite("kaleBreaker", icebreaker),
        Sprite("kaleWheelhouse", wheelhouse, 4),
        Sprite("kaleGunRing", gun_ring),
        Sprite("kaleCannon", cannon),
        Sprite("kaleIgloo", igloo),
        Sprite("kaleMortar", mortar),
        Sprite("kaleCrater", crater),
        Sprite("kalePenguin", penguin, 4),
        Sprite("kaleWallGun", wall_gun),
        Sprite("kalePost", gate_post),
        Sprite("kaleSledge", sledge, 3),
        Sprite("kalePrism", prism, 4),
        Sprite("kaleGeodeGun", geode, 4),
    ], palette=256)
