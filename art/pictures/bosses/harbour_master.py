"""The Harbour Master: a lighthouse in a captain's cap, afloat on a paddle tug, with its anchors and buoys."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.materials import AZURE, BLOOD, BRASS, CRIMSON, CYAN, GOLD, GUN, INK, LEMON, RUST, STEEL, TEAL, WHITE
from drawing.shapes import arc, box, oval, sector, sym
from drawing.sprite import Sprite, part, save_sprites
from pictures.ships.fittings import chain, crack, eye, fangs, glow, hose, lamp, lamps, rivets, wound


def tower(c: Canvas) -> None:
    c.hull("0,-62 25,-62 40,30 0,30", WHITE, 0.9, inlay=(CRIMSON, "0,-44 50,-44 50,-26 0,-26|0,-8 50,-8 50,10 0,10"))
    glow(c, sym("0,-25 5,-24~ 5,-10 0,-10"), LEMON)
    c.halo(0, -84, 58, LEMON, 0.5)
    glow(c, box(0, -84, 54, 38, 3), LEMON)
    eye(c, 0, -83, 15, CYAN, socket=BRASS)
    for _ in c.both():
        c.line("21,-102 21,-66|27,-102 27,-66", INK, 2)
        c.plate("0,-66 14,-72~ 30,-62~ 50,-70 42,-48~ 14,-50~ 0,-58", WHITE, 0.8, seams="8,-62 24,-55~ 42,-60")
    c.hull("0,-134 30,-134~ 46,-120 30,-106 0,-106", WHITE, 0.7)
    c.hull("0,-112 31,-112 36,-101 16,-95~ 0,-95", GUN, 0.7, 0.1)
    c.line("-29,-108 29,-108", "#edc63c", 2)
    c.plate(oval(0, -120, 6), GOLD)


def tug(c: Canvas) -> None:
    for _ in c.both():
        with c.at(62, 6, 10):
            c.plate(box(0, -20, 22, 52, 2), GOLD, inlay=(GUN, "-14,-48 14,-48 14,-34 -14,-34"), seams="-12,-20 12,-20")
        c.plate("30,-2 92,2 98,26 30,30", WHITE, 0.3, -0.08)
        lamps(c, "48,12 84,14", 4, 2.6, LEMON)
    c.hull(
        "0,30 60,28~ 122,12 116,62~ 50,92~ 0,108", AZURE, 0.55, -0.06, trim=2,
        inlay=(CRIMSON, "0,88 60,76 120,48 120,120 0,120"), seams="0,30 0,106|0,44 60,42~ 118,26",
        dark="84,20 74,90 130,70 130,10",
    )
    c.fill(sym("0,58 30,56~ 60,46 44,78~ 0,86"), INK)
    glow(c, sym("0,62 28,60~ 50,54 38,74~ 0,81"), CYAN)
    for _ in c.both():
        fangs(c, "58,47 30,56~ 0,58", 5, 15, 9, -90)
        rivets(c, "8,37 60,35~ 114,20", 12)
        with c.at(86, 48):
            bands = "0,0 -7,-16 7,-16|0,0 -7,16 7,16|0,0 16,-7 16,7|0,0 -16,-7 -16,7"
            c.plate(oval(0, 0, 13), WHITE, inlay=(CRIMSON, bands))
            c.fill(oval(0, 0, 6), INK)


def paddle(c: Canvas, _: float) -> None:
    for _i in c.around(10):
        c.plate(box(0, 22, 4, 40), BRASS)
        c.plate(box(0, 40, 13, 14, 2), CRIMSON, 0.4, 0.1)
    c.plate(sector(27, 33, 0, 359), STEEL)
    eye(c, 0, 0, 8, CYAN, socket=GOLD)


def derrick(c: Canvas) -> None:
    c.line("36,-52 184,-62", "#8294b0", 1.2)
    chain(c, "184,-60 184,-14", 7, 3)
    c.plate("84,8 180,-68 188,-58 98,22", GOLD, 0.2, -0.1,
            seams="92,4 106,12 108,-10 124,-4 126,-24 141,-18 144,-38 158,-33 162,-52")
    c.plate(oval(184, -62, 8), STEEL)
    lamp(c, 184, -62, 3, BLOOD)
    hose(c, "184,-16 184,-6 196,0~ 186,14~ 174,2", 6, 2, STEEL, 2)


def leak(c: Canvas) -> None:
    wound(c, 16, -2, 12, 15, CYAN)
    crack(c, -50, 34, 60, 44, CYAN)
    crack(c, -8, -44, 20, 36, CYAN)


def tentacle(c: Canvas) -> None:
    hose(c, "60,60 110,130~ 176,110~ 196,50~ 166,44~ 168,66", 26, 3, TEAL, 20)
    lamps(c, "96,96 116,120~ 170,104~ 184,70", 7, 2.4, CYAN)


def anchor(c: Canvas, _: float) -> None:
    with c.at(0, -30):
        c.plate(sector(5, 10, 0, 359), GOLD)
    c.hull("0,-22 5,-22 6,26 22,24~ 26,10 19,11 33,-8 38,14 33,11 28,36~ 0,44", STEEL, 0.6, 0.16)
    c.plate(box(0, -16, 40, 7, 2), RUST, tone=0.1)
    eye(c, 0, 4, 8, LEMON, socket=GOLD)


def buoy(c: Canvas, t: float) -> None:
    c.hull("0,-24 8,-24 17,8 0,8", WHITE, 0.8, inlay=(CRIMSON, "0,-14 20,-14 20,-4 0,-4"))
    c.hull("0,4 28,4 28,26~ 0,30", CRIMSON, 0.8, 0.1, trim=1.3)
    eye(c, 0, 15, 8, LEMON, socket=BRASS)
    lamp(c, 0, -28, 6, LEMON, 0.5 + 0.5 * pulse(t))


def compass(c: Canvas, _: float) -> None:
    """A backdrop: a compass rose in a ring of waves."""
    for radius in (236, 222):
        swell = [arc(radius + 8 * wave(k / 10, radius / 4), k * 1.5, k * 1.5)[0] for k in range(241)]
        c.line(swell, "#246880", 2, 0.55)
    for radius in (200, 188, 96):
        c.line(arc(radius, 0, 360), "#246880", 1.5, 0.55)
    for _i in c.around(72):
        c.line("0,188 0,200", "#246880", 1.5, 0.55)
    for count, start, reach in ((8, 22.5, 120), (4, 45, 160), (4, 0, 214)):
        for _i in c.around(count, start):
            c.fill(f"0,0 22,36 0,{reach}", "#1c5068", 0.6)
            c.fill(f"0,0 -22,36 0,{reach}", "#0c2838", 0.7)


def build() -> None:
    save_sprites("bosses", [
        part("harbourTower", tower),
        part("harbourTug", tug),
        Sprite("harbourPaddle", paddle),
        part("harbourDerrick", derrick),
        part("harbourLeak", leak),
        part("harbourTentacle", tentacle),
        Sprite("harbourAnchor", anchor),
        Sprite("harbourBuoy", buoy, 6),
    ], palette=255)
    save_sprites("bosses", [Sprite("harbourCompass", compass)], palette=16)
