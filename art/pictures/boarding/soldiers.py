"""The Greebles that walk upright."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.materials import BONE, BRASS, GOLD, GUN, LEMON, LIME, STEEL
from drawing.shapes import Point, box, oval
from drawing.sprite import Sprite, save_sprites
from pictures.ships.fittings import barrel, horn, hose, lamp, rivets, vent

from .greeble_parts import face, stalk
from .limbs import Foot, key, limb, sausage
from .paint import CHROME, FAR, RED, SKIN, solid

# A goose step, about the point between the feet.
MARCH = (
    Foot(13, -7.5, -12), Foot(7, -6), Foot(0, -6), Foot(-7, -6), Foot(-13, -10, 25), Foot(-7, -15, 35),
    Foot(12, -19, -30), Foot(21, -17, -55),
)
STOMP = (Foot(10, -8), Foot(3, -8), Foot(-4, -8), Foot(-11, -8), Foot(-5, -15, 14), Foot(8, -15, -12))


def _marching_leg(c: Canvas, hip: Point, foot: Foot, tone: float) -> None:
    solid(c, limb(hip, (foot.x, foot.y), 11.5, 1, 7.5, 5.5), SKIN, tone=0.08 + tone)
    with c.at(foot.x, foot.y, foot.tilt):
        solid(c, "-4.6,-5 4.6,-5 4,-1 12,-2~ 12,5 -5,5", CHROME, 0.7, tone, inlay=(GUN, "-7,3 14,3 14,6 -7,6"))


def trooper(c: Canvas, t: float) -> None:
    bob = 1.6 * wave(t * 2, 0.15)
    with c.at(0, 42):
        _marching_leg(c, (1, -27 + bob), key(MARCH, t + 0.5), FAR)
        _marching_leg(c, (-3, -27 + bob), key(MARCH, t), 0)
    with c.at(-1, bob):
        solid(c, sausage("-16,-9 -17,5", 11, 11), BRASS, tone=0.2)
        vent(c, -18, -2, 4, 10, LIME)
        solid(c, "-10,-15 10,-15 18,4~ 12,16 0,21~ -13,16 -16,0~", RED, seams="7,-12 11,2~ 8,18")
        solid(c, sausage("-13,10 0,14~ 13,10", 4, 4), GUN, tone=0.2)
        solid(c, box(8, 11.4, 6, 6, 1.5), GOLD, 0.5)
        with c.at(1, -28, 3 * wave(t * 2), 0.98):
            stalk(c, (-10, -10), 17, -42, 3.6, t * 2)
            face(c, t, stalks=False)
            with c.at(0, -9 + wave(t * 2, -0.1), -7):
                horn(c, "0,-8 0,-20", 5.4, GOLD)
                helmet = "-16,5 -16,-11~ 13,-12~ 14,-1 19,1 -6,0"
                solid(c, helmet, CHROME, inlay=(RED, "-18,-1 -6,-4 20,-3 20,6 -18,6"))
    solid(c, "-6,-11 10,-10 10,-4 -6,0", BRASS, 0.5, 0.15)
    barrel(c, 14, -8, 30, 7.4, LIME, -90, STEEL)
    solid(c, box(13, -8, 17, 10, 2.5), BRASS, 0.6, 0.22)
    lamp(c, 15, -8.4, 2.2, LIME, 0.5 + 0.5 * pulse(t))
    solid(c, limb((-5, -8 + bob), (11, 0), 10.5, -1, 7, 5.6), SKIN)
    solid(c, oval(11.5, -0.5, 4.2), SKIN, tone=0.16)
    solid(c, "-13,-6 -13,-16~ 1,-16~ 1,-6", GOLD)


def _stomping_leg(c: Canvas, hip: Point, foot: Foot, tone: float) -> None:
    solid(c, limb(hip, (foot.x, foot.y), 11, 1, 14, 11), GUN, tone=0.3 + tone)
    with c.at(foot.x, foot.y, foot.tilt):
        solid(c, "-10,-6 7,-6 9,-1 16,1 16,7 -12,7", BRASS, 0.5, 0.2 + tone, seams="-12,4 16,4|8,-1 8,7")


def bulwark(c: Canvas, t: float) -> None:
    bob = 1.4 * wave(t * 2, 0.1)
    with c.at(0, 50):
        _stomping_leg(c, (4, -27 + bob), key(STOMP, t + 0.5), FAR)
        _stomping_leg(c, (-12, -27 + bob), key(STOMP, t)._replace(x=key(STOMP, t).x - 10), 0)
    with c.at(0, bob):
        for x, top in ((-33, -38), (-25, -46)):
            solid(c, box(x, top + 16, 7, 32, 1), CHROME, seams=f"{x - 4},{top + 4} {x + 4},{top + 4}")
            c.halo(x, top - 2, 7, LIME, pulse(t, x / 16))
        body = "-26,-32 -8,-27~ 20,-26 33,-4~ 22,24 -2,31~ -26,24 -42,-6~"
        solid(c, body, BRASS, 0.7, 0.1, inlay=(RED, "-40,10 0,17~ 36,10 36,32 -40,32"))
        solid(c, oval(6, -27, 20, 6), GUN, tone=0.15)
        with c.at(6, -40, 2 * wave(t), 0.95):
            face(c, t)
        rivets(c, "-28,8 -2,14~ 22,9", 8)
        vent(c, -24, -1, 8, 9, LIME, power=0.5 + 0.5 * pulse(t))
        hose(c, "-14,4 -12,30~ 12,31", 6, 6, GOLD, 9)
    for y, kick in ((-16, pulse(t)), (32, pulse(t, 0.5))):
        barrel(c, 12 - 2 * kick, y, 38, 13, LIME, -90, STEEL)
    shield = "16,-7 33,-8 37,8~ 33,24 16,23"
    stripes = "|".join(f"14,{y} 40,{y - 8} 40,{y - 2} 14,{y + 6}" for y in (-2, 10, 22))
    solid(c, shield, GOLD, 0.4, inlay=(GUN, stripes))
    with c.at(-13, -16 + bob, -10, 0.92):
        horn(c, "-8,-6 -17,-12~ -17,-24", 7, BONE)
        solid(c, "-16,6 -17,-13~ 17,-15~ 18,6 0,11~", RED, inlay=(GOLD, "-18,3 0,7~ 20,3 20,12 -18,12"))
        lamp(c, 1, -2, 2.8, LEMON)


def build() -> None:
    save_sprites("crew", [
        Sprite("greebleTrooper", trooper, 8),
        Sprite("greebleBulwark", bulwark, 6),
    ], palette=256)
