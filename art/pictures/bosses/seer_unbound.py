"""The Azure Seer once its shell has gone: a bare eye with wings of ice. Also its lesser eyes, mirrors and backdrops."""

import random

from drawing.canvas import Canvas
from drawing.elements import around, circle, glow as haze, hoop, line, mirrored, path, place
from drawing.gradients import linear
from drawing.materials import AZURE, CYAN, DUSK, GOLD, ICE, WHITE
from drawing.paths import hexagon, polyline, star
from drawing.png import save
from drawing.shapes import ahead, arc, oval, polar, sector, sym
from drawing.sprite import Sprite, part, save_sprites
from pictures.combat.bullets import RIM, VIOLET, cored
from pictures.ships.fittings import crystal, eye, horn, lamp, neon, slit

FROST = "#5878d8"


def orb(c: Canvas, _: float) -> None:
    for _ in c.around(12):
        horn(c, "0,44 6,58~ 0,72", 15, GOLD)
    c.plate(oval(0, 0, 54), WHITE)
    for _ in c.around(14):
        neon(c, "0,40 2,45 -1,51", CYAN, 0.7)
    eye(c, 0, 0, 38, CYAN, socket=AZURE, pupil=0)


def wing(c: Canvas) -> None:
    """It points down from the origin."""
    for side in c.both():
        for y, length, angle in ((48, 50, -34), (70, 56, -26), (94, 56, -17)):
            crystal(c, 2, y, length - 6 * (side < 0), 16, angle, ICE)
    crystal(c, 0, 100, 84, 22, 0, ICE)
    c.hull("0,36 9,44 19,98~ 6,120 0,134", AZURE, 0.7, trim=1.4)
    eye(c, 0, 96, 9, CYAN, socket=GOLD)


def dial(c: Canvas, _: float) -> None:
    for i in c.around(12):
        c.plate(sector(104, 111, 3, 27), GOLD, 0.7)
        if i % 2:
            crystal(c, 0, 98, 28, 10, 0, ICE)
        else:
            eye(c, 0, 108, 7, CYAN, socket=GOLD)


def watcher(c: Canvas, _: float) -> None:
    for angle in range(120, 241, 30):
        crystal(c, *ahead(14, angle), 30, 10, angle, ICE)
    c.hull("0,-25 24,-25~ 44,0 24,25~ 0,25", AZURE, 0.7, trim=1.6)
    c.hull("0,-16 18,-16~ 33,0 18,16~ 0,16", WHITE)
    crystal(c, 0, 20, 22, 11, 0, GOLD)
    eye(c, 0, 0, 14, CYAN, socket=None, pupil=0)


def pupil(c: Canvas, _: float) -> None:
    """It is off centre, so that turning it makes the eye look about."""
    with c.at(0, 4):
        slit(c, 11, 0.34)


def mirror(c: Canvas, _: float) -> None:
    c.hull("0,24 5,26 4,46 8,52 0,60", GOLD, 0.8)
    c.hull("0,-50 8,-38 20,-38 32,-18~ 32,14~ 14,32 0,36", GOLD, 0.5, trim=1.4)
    glass = sym("0,-32 22,-32~ 26,14~ 10,26 0,27")
    c.plate(glass, DUSK, 0.2)
    c.fill(glass, linear("0 #e8fcff, 0.45 #58b8f0, 1 #182c80"))
    with c.inside(glass):
        c.fill("-30,10 14,-36 26,-36 -30,24", "#fff", 0.55)
        c.fill("-24,28 30,-28 30,-23 -20,28", "#fff", 0.45)
    c.line(arc(11, -70, 70, 0, -6), "#182c80", 1.6)
    lamp(c, 0, -39, 3, CYAN)


def flake() -> str:
    arms = "".join(f"M0,0 L{x:.1f},{y:.1f}" for x, y in (polar(10, 60 * i + 30) for i in range(6)))
    return (line(arms, RIM, 6.4) + line(arms, VIOLET.body, 3.8) + cored(hexagon(5.6), VIOLET, 0.6, 0.1)
            + line(arms, "#fff", 1.3))


def iris() -> str:
    fibres = around(48, mirrored(line("M0,60 Q44,140 0,236", FROST, 1.2, opacity=0.34)))
    return haze(0, 0, 250, FROST, 0.3) + fibres + hoop(60, FROST, 4, opacity=0.4) + hoop(241, FROST, 7, opacity=0.3)


def snowflake() -> str:
    twigs = "".join(f"M0,{y} l{reach},{reach * 0.58:.0f}" for y, reach in ((70, 34), (110, 56), (150, 44), (186, 28)))
    arm = mirrored(line("M0,30 V230" + twigs, FROST, 4, opacity=0.3))
    arm += place(path(hexagon(14), FROST, opacity=0.35), y=232)
    plates = "".join(line(hexagon(radius), FROST, 1.5, opacity=0.3) for radius in (30, 70, 210))
    return haze(0, 0, 250, FROST, 0.28) + around(6, arm) + plates


def chart() -> str:
    """A map of the sky, with its constellations."""
    dice = random.Random(30)
    art = haze(0, 0, 250, FROST, 0.25) + around(12, line("M0,60 V246", FROST, 1, opacity=0.25))
    art += "".join(hoop(radius, FROST, 1.4, opacity=0.35) for radius in (60, 140, 226, 246))
    for sign in range(12):
        stars = [polar(90 + 28 * i + dice.uniform(-14, 14), sign * 30 + dice.uniform(3, 27)) for i in range(5)]
        art += line(polyline(stars), FROST, 1.3, opacity=0.5)
        art += "".join(place(path(star(4, 5, 1.4), FROST, opacity=0.55), x=x, y=y) for x, y in stars)
    return art + around(72, line("M0,228 V244", FROST, 1, opacity=0.35))


def clock() -> str:
    hands = "".join(place(path(f"M0,{-r} 13,{30 - r} 4,{44 - r} 5,30 -5,30 -4,{44 - r} -13,{30 - r}Z", FROST,
                               opacity=0.35), turn=turn) for r, turn in ((196, 54), (140, -56)))
    hours = around(12, path("M0,176 8,200 0,224 -8,200Z", FROST, opacity=0.4))
    rims = "".join(hoop(radius, FROST, width, opacity=0.35) for radius, width in ((244, 6), (228, 1.5), (166, 1.5)))
    return (haze(0, 0, 250, FROST, 0.28) + rims + hours + around(60, line("M0,229 V240", FROST, 1.6, opacity=0.4))
            + hands + circle(0, 0, 12, FROST, opacity=0.4))


def build() -> None:
    save_sprites("bosses", [
        Sprite("seerOrb", orb),
        part("seerWing", wing),
        Sprite("seerDial", dial),
        Sprite("seerWatcherBody", watcher),
        Sprite("seerWatcherPupil", pupil),
        Sprite("seerMirror", mirror),
    ], palette=256)
    save("bosses/seerFlake", flake(), 28, 28)
    for name, art in (("seerIris", iris()), ("seerSnow", snowflake()), ("seerChart", chart()), ("seerClock", clock())):
        save(f"bosses/{name}", art, 500, 500, 1, 48)
