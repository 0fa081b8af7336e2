"""The battleship in the Parsnip belt's yard. Its hull is in sections that overlap, bow down; its guns are enemies."""

from collections.abc import Callable

from drawing.canvas import Canvas
from drawing.cycles import pulse
from drawing.materials import BONE, BRASS, CRIMSON, GOLD, GUN, INK, LEMON, LIME, MINT, STEEL, WHITE, Material
from drawing.shapes import box, cog, oval, sector
from drawing.sprite import Sprite, save_sprites
from pictures.scenery.space import backdrop, distant

from .fittings import barrel, eye, fangs, glow, horn, hose, lamp, neon, rivets, thruster, vent

ARMOUR = Material("#0c0408 #2c0c14 #54161c #7e2c26 #a85c44 #d0a888", "#a87860", 0.25, 0.8)
DECK = Material("#070a14 #161e30 #2c3850 #4a5a74 #78889c #a8b4c4", "#6c94a8", 0.2, 0.9)


def socket(c: Canvas, x: float, y: float, radius: float) -> None:
    """The ring that a gun sits in."""
    with c.at(x, y):
        c.plate(cog(radius + 4, radius + 8, round(radius / 2)), BRASS, 0.15, -0.14)
        c.plate(oval(0, 0, radius), GUN, 0.15, works=True)


def scales(c: Canvas, x: float, top: float, count: int, slope: float = 0) -> None:
    """Armour down the flank, each plate lapping the one ahead of it."""
    for i in reversed(range(count)):
        with c.at(x - slope * i, top + i * 80, slope * 0.65):
            horn(c, "24,34 58,26~ 66,-18", 17)
            c.plate("-40,-44 26,-50 42,-26 38,38 4,58 -40,42", ARMOUR, 0.45, 0.04, trim=2,
                    dark="8,-52 50,-52 50,60 4,60", inlay=(BRASS, "-42,26 4,42 40,22 40,28 4,48 -42,32"))
            rivets(c, "-31,-26 -31,18", 5, 1.2)


def spine(c: Canvas, top: float, count: int) -> None:
    for i in reversed(range(count)):
        with c.at(0, top + i * 34):
            c.hull("0,-18 20,-22 30,-8 14,10 0,26", BONE, 0.7, -0.14, dark="0,-18 0,26 32,0 32,-24")


def bow(c: Canvas) -> None:
    for _ in c.both():
        horn(c, "70,130 150,250~ 84,372", 46)
        fangs(c, "126,70 44,290", 8, 34, 17, -90)
    c.hull("0,-380 200,-380 196,-200 130,70 46,290 0,330", GUN, 0.06, works=True)
    c.hull("0,-372 146,-372 138,-190 84,50 0,110", DECK, 0.1, trim=3, seams="0,-120 122,-120")
    for _ in c.both():
        hose(c, "44,-376 46,-290~ 84,-250", 10, 10, BRASS, 18)
        neon(c, "134,-360 127,-192 78,36", MINT, 1.6, 0.6)
        scales(c, 196, -330, 5, 17)
        vent(c, 62, -128, 22, 40, MINT, 10, 0.5)
        socket(c, 100, -320, 24)
        socket(c, 56, -30, 24)
    spine(c, -370, 3)
    spine(c, -130, 6)
    socket(c, 0, -215, 54)
    c.hull("0,90 60,50 124,44 116,110 50,270 0,376", ARMOUR, 0.5, 0.06, trim=3,
           seams="0,210 70,190|0,250 54,236|0,290 36,280")
    c.hull("0,70 14,110 10,300 0,380", BONE, 0.8, -0.1)
    for _ in c.both():
        glow(c, "30,160 56,112~ 96,96 84,146~", LEMON, 0.75)
        c.fill("63,110 70,130~ 63,150 56,130~", INK)
        c.plate("18,160 44,92 110,74 104,94 56,110", BONE, 0.6, -0.12)


def waist(c: Canvas) -> None:
    c.hull("0,-300 206,-300 206,300 0,300", GUN, 0.06, works=True)
    for _ in c.both():
        for y in (-200, 110):
            c.plate(box(98, y + 40, 112, 236, 16), DECK, 0.15, trim=3)
        for x in (24, 38):
            hose(c, f"{x},-300 {x},300", 10, 10, BRASS if x == 24 else STEEL, 50)
        neon(c, "146,-262 146,-58|146,48 146,252", MINT, 1.6, 0.6)
        scales(c, 196, -250, 7)
        c.plate("110,-50 230,-74 292,-40 292,40 230,74 110,50", DECK, 0.3, 0.06, trim=3,
                inlay=(GOLD, "150,-70 160,-70 160,70 150,70|168,-70 172,-70 172,70 168,70"))
        vent(c, 92, 0, 40, 56, MINT, power=0.45)
        socket(c, 232, 0, 44)
        socket(c, 98, 200, 24)
        socket(c, 98, -200, 24)
        for y in (-120, -96, 96, 120):
            c.plate(box(98, y, 64, 17, 4), GUN, 0.4, 0.1, seams=f"82,{y - 8} 82,{y + 8}|114,{y - 8} 114,{y + 8}")
    spine(c, -280, 17)


def flight_deck(c: Canvas) -> None:
    c.hull("0,-290 206,-290 206,290 0,290", GUN, 0.06, works=True)
    for _ in c.both():
        scales(c, 196, -240, 7)
        c.plate("70,-220 250,-250 300,-190 300,150 240,240 100,240 70,200", DECK, 0.1, -0.03, trim=4)
        c.fill(box(190, 60, 96, 310, 8), INK, 0.55)
        neon(c, "140,-90 140,210|240,-90 240,210", LEMON, 1.2, 0.45)
        for y in range(-20, 200, 44):
            c.line(f"166,{y} 190,{y + 18} 214,{y}", "#a8843c", 5, 0.7)
        c.plate(box(190, -150, 120, 110, 18), ARMOUR, 0.3, trim=3)
        for y in range(-170, 170, 56):
            vent(c, 274, y, 14, 30, MINT, power=0.4)
        socket(c, 104, 170, 24)
    c.hull("0,-270 50,-270 78,-200 78,100 44,270 0,280", ARMOUR, 0.35, trim=3)
    spine(c, -260, 16)
    socket(c, 0, 60, 54)


def stern(c: Canvas) -> None:
    for _ in c.both():
        thruster(c, 66, -300, 70, MINT, 0.6)
        thruster(c, 176, -250, 60, MINT, 0.4)
        c.plate("170,140 300,-10 340,-230 290,-150 170,-110", ARMOUR, 0.3, trim=3, dark="340,-230 230,30 300,0")
    c.hull("0,-260 130,-260 214,-200 206,420 0,420", GUN, 0.06, works=True)
    for _ in c.both():
        c.plate(box(176, -140, 80, 150, 20), DECK, 0.8, seams="136,-180 216,-180|136,-100 216,-100")
        c.plate(box(66, -190, 96, 140, 22), DECK, 0.8, seams="18,-220 114,-220|18,-170 114,-170")
        scales(c, 196, -30, 6)
    c.hull("0,-170 100,-150 156,-50 156,240 110,400 0,414", DECK, 0.15, trim=4)
    for _ in c.both():
        hose(c, "50,0 130,50~ 130,150", 13, 13, BRASS, 20)
        neon(c, "144,-44 144,236 102,388", MINT, 1.6, 0.6)
        socket(c, 190, 100, 44)
        socket(c, 96, 300, 24)
        vent(c, 92, 200, 34, 54, MINT, power=0.45)
    spine(c, 150, 8)
    c.hull("0,-170 60,-150 112,-70 104,40 50,130 0,170", ARMOUR, 0.4, 0.06, trim=3, seams="0,100 74,80")
    socket(c, 0, -20, 72)


def turret(c: Canvas, t: float) -> None:
    """Three big guns."""
    for x, length in ((-21, 62), (21, 62), (0, 74)):
        barrel(c, x, 18, length, 14, LEMON, sleeve=BRASS)
    c.plate(box(0, -22, 100, 13, 4), STEEL, 0.8)
    c.hull("0,-46 26,-44 42,-20 42,16 32,36 0,38", WHITE, 0.4, -0.1, trim=1.6, dark="26,-46 46,-20 46,40 26,38",
           inlay=(CRIMSON, "0,18 44,10 44,20 0,28"))
    vent(c, 0, -34, 26, 8, LEMON)
    eye(c, 0, -6, 13, LEMON, t, BRASS)


def flak(c: Canvas, t: float) -> None:
    for _ in c.both():
        barrel(c, 7, 6, 28, 6.5, LIME)
    c.hull("0,-19 14,-17 21,0 14,15 0,17", GOLD, 0.7, trim=1)
    eye(c, 0, -1, 8, LIME, t)


def organ(c: Canvas, t: float) -> None:
    """A ring of short pipes, which turns."""
    for _ in c.around(8):
        barrel(c, 0, 18, 28, 11, MINT)
    c.plate(oval(0, 0, 28, sides=8), WHITE, 0.5, -0.08, trim=1.4)
    for _ in c.around(4):
        c.plate(sector(16, 24, -24, 24), GOLD, 0.5)
    lamp(c, 0, 0, 11, MINT, 0.8 + 0.2 * pulse(t))


def hangar(c: Canvas, t: float) -> None:
    c.hull("0,-36 34,-36 46,-22 46,34 34,38 0,38", WHITE, 0.35, -0.1, trim=1.6,
           inlay=(GOLD, "36,-40 42,-40 42,40 36,40"))
    glow(c, box(0, 16, 60, 34, 6), LIME, 0.5 + 0.4 * pulse(t))
    fangs(c, "-28,-1 28,-1", 6, 15, 8, -90)
    for _ in c.both():
        eye(c, 17, -21, 7, LIME, t)


def bridge(c: Canvas, t: float) -> None:
    """The captain, who is mostly eye."""
    for _ in c.both():
        horn(c, "40,-24 86,-34~ 78,-84", 20)
        barrel(c, 46, 20, 44, 11, LEMON, -18, BRASS)
        c.plate("20,-40 56,-40 72,-6 60,34 24,44", CRIMSON, 0.6, 0.08, trim=1.6)
        vent(c, 56, -4, 10, 24, LEMON, power=0.7 + 0.3 * pulse(t))
    c.hull("0,-58 28,-54 46,-20 42,30 18,58 0,68", WHITE, 0.7, -0.06, trim=2)
    eye(c, 0, 8, 28, LEMON, t, GOLD)
    c.hull("0,-66 30,-62 46,-40 32,-28 0,-24", GUN, 0.7, 0.14)
    c.hull("0,-32 36,-34 38,-22 0,-12", GOLD, 0.5)
    lamp(c, 0, -47, 5, LEMON)


def section(name: str, draw: Callable[[Canvas], None], width: int, height: int) -> None:
    canvas = Canvas()
    draw(canvas)
    backdrop(name, distant("#090a14", 0.3, canvas.svg()), width, height, 1.25, palette=96)


def build() -> None:
    section("parsnipBow", bow, 560, 800)
    section("parsnipWaist", waist, 600, 640)
    section("parsnipFlightDeck", flight_deck, 620, 600)
    section("parsnipStern", stern, 700, 880)
    save_sprites("enemies", [
        Sprite("parsnipTurret", turret),
        Sprite("parsnipFlak", flak),
        Sprite("parsnipOrgan", organ),
        Sprite("parsnipHangar", hangar, 2),
        Sprite("parsnipBridge", bridge, 4),
    ], palette=256)
