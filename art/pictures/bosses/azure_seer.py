"""Azure Seer: one great eye, ringed with crystal, that opens wider as it is hurt."""

from drawing.canvas import Canvas
from drawing.materials import AZURE, CYAN, DUSK, GOLD, GUN, ICE, STEEL, WHITE
from drawing.shapes import ahead, arc, box, oval, sector, trace
from drawing.sprite import Sprite, part, save_sprites, stages
from pictures.ships.fittings import (barrel, crack, crystal, eye, horn, hose, innards, lamp, lamps, neon, rivets, slit,
                                     vent, wound)

OPENING = "-92,0 -46,-52~ 46,-52~ 92,0 46,52~ -46,52~"


def flank(c: Canvas, phase: int) -> None:
    c.plate("44,-62 116,-56 136,0 116,56 44,62", STEEL, 0.25, works=True)
    innards(c, oval(104, 0, 27, 48), CYAN, 9)
    for up in (1, -1):
        with c.warped(lambda p: (p[0], p[1] * up)):
            if phase == 1 or (phase == 2 and up > 0):
                for y in (-34, -16):
                    horn(c, f"112,{y} 140,{y - 4}~ 152,{y - 32}", 16, WHITE)
                c.plate(
                    "52,-60 100,-62~ 138,-80 122,-48~ 130,-8 100,-8", AZURE, 0.55, trim=1.5,
                    dark="138,-80 104,-44 104,-8 140,-4", seams="84,-62 94,-36",
                )
                vent(c, 113, -27, 9, 18, CYAN, -14)
                rivets(c, "92,-58 120,-68", 5)
            else:
                c.plate("52,-60 100,-62~ 122,-72 114,-54 104,-56 102,-42 88,-34", AZURE, 0.45, trim=1.5)
                crystal(c, 116, -34, 38, 12, -128, ICE)
    c.plate("96,0 116,-13 154,0 116,13", GOLD, 0.4, dark="96,0 154,0 116,14")
    eye(c, 118, 0, 6, CYAN)


def eyeball(c: Canvas) -> None:
    c.plate(OPENING, GUN, 1, 0.02, works=True)
    with c.inside(OPENING):
        c.halo(0, 0, 95, CYAN, 0.6)
        for _ in c.both():
            for radius in (76, 64, 52):
                c.plate(sector(radius - 8, radius, 40, 140), WHITE, 0.8, (52 - radius) / 130)
            for angle in (70, 90, 110):
                neon(c, [ahead(42, angle), ahead(88, angle)], CYAN, 1)
    c.plate(oval(0, 0, 41), GUN, 0.3, 0.05)
    eye(c, 0, 0, 34, CYAN, socket=None, pupil=0)


def lids(c: Canvas, state: int) -> None:
    for up, gap in ((-1, 42 + state * 4), (1, 19 + state * 16)):
        with c.warped(lambda p: (p[0], p[1] * up)):
            c.hull(
                f"0,-74 14,-66 56,-68~ 104,0 90,0 48,{-gap}~ 0,{4 - gap}", AZURE, 0.7, 0.04, trim=1.5,
                seams="20,-68 16,-28|48,-62 38,-22|72,-44 60,-14",
            )
            for side in c.both():
                hose(c, f"0,{3 - gap} 48,{-gap - 1}~ 98,1", 6.5, 3, WHITE, 7)
                lamps(c, "30,-57 56,-50~ 74,-29", 3, 1.8, CYAN)
                if state > 1:
                    crack(c, 36 + side * up * 12, -44, -130, 22, CYAN)
    if state > 1:
        wound(c, -50, -48, 14, 9, CYAN)
        wound(c, 52, 47, 14, 9, CYAN)
    crystal(c, 0, -50, 30, 14, 180, ICE)
    c.hull("0,-68 9,-60 18,-62 10,-50 0,-44", GOLD, 0.6)


def cannon(c: Canvas) -> None:
    barrel(c, 0, 50, 68, 13, CYAN)
    for _ in c.both():
        c.plate("7,54 21,50 22,74 15,86 13,112 8,124 9,84", WHITE, 0.5, -0.06, inlay=(GOLD, "0,88 24,84 24,89 0,93"))
        neon(c, "15,60 15,76", CYAN, 1.2)
    c.plate(box(0, 55, 26, 17, 5), GOLD, 0.5)
    lamp(c, 0, 55, 4, CYAN)


def ring(c: Canvas, _: float) -> None:
    for _ in c.around(12):
        c.plate(sector(83, 91, 2, 28), GOLD, 0.7)
        neon(c, arc(87, 8, 22), CYAN, 1)
        crystal(c, 0, 76, 32, 13, 0, ICE)


def iris(c: Canvas, _: float) -> None:
    for _ in c.around(8):
        c.plate(sector(35, 40, 3, 42), GOLD, 0.7)
        crystal(c, 0, 30, 15, 7, 0, ICE)


def wing(c: Canvas) -> None:
    for length, width, angle in ((50, 15, -162), (50, 14, -20), (48, 18, -134), (47, 18, -48), (48, 20, -92)):
        crystal(c, 142, 0, length * (1 + abs(angle + 90) / 130), width, angle, ICE)
    c.plate(trace("134,-20 160,-16~ 160,16~ 134,20 148,0~"), DUSK, 0.7)
    lamp(c, 152, 0, 2.6, CYAN)


def satellite(c: Canvas, _: float) -> None:
    for _ in c.around(6):
        crystal(c, 0, 6, 18, 8, 0, ICE)
    eye(c, 0, 0, 8, CYAN, socket=GOLD, pupil=0.3)


def build() -> None:
    save_sprites("bosses", [
        *stages("blueFlank", flank),
        *stages("blueLids", lids, 2),
        part("blueEyeball", eyeball),
        part("blueCannon", cannon),
        part("blueWing", wing),
        Sprite("blueRing", ring),
        Sprite("blueIris", iris),
        Sprite("blueSatellite", satellite),
        Sprite("bluePupil", lambda c, _: slit(c, 34)),
    ])
