"""The warden's four forms: a padlock, a keyring, a cage and a reaper, all behind one lantern-eyed mask."""

from collections.abc import Callable

from drawing.canvas import Canvas
from drawing.cycles import pulse
from drawing.gradients import linear, radial
from drawing.materials import (AZURE, BLOOD, BONE, BRASS, CRIMSON, CYAN, GOLD, GUN, INK, LEMON, MINT, RUST, STEEL, TEAL,
                               Light)
from drawing.shapes import arc, box, cog, oval, sym
from drawing.sprite import Sprite, part, save_sprites, stages
from pictures.ships.fittings import (chain, crack, eye, fangs, glow, horn, hose, lamp, lamps, neon, rivets, slit, vent,
                                     wound)


def mask(c: Canvas, phase: int) -> None:
    """It loses its jaw, then half of its face, then all but the brow."""
    c.plate(sym("0,-38 28,-36~ 32,4~ 18,40 0,46"), GUN, 0.5, works=True)
    for _ in c.both():
        fangs(c, "0,22 17,19", 3, 13, 5)
    if phase == 1:
        c.hull("0,14 24,10 19,38 8,46 0,56", BONE, 0.5, 0.06)
        for _ in c.both():
            c.line("3.5,27 3,43|10,26 9,39|16,24 14.5,33", INK, 2.6)
    for side in c.both():
        if phase < 3 or (phase == 3 and side > 0):
            cheek = "0,-30 30,-30 35,-4 27,8 27,26 16,18 0,23"
            c.plate(cheek, BONE, 0.5, 0.08, seams="18,4 20,20", dark="28,-30 26,4 36,10 38,-30")
            rivets(c, "28,-14 27,-2", 3, 0.8)
    if phase > 2:
        neon(c, "-24,-18 -27,-2 -22,12|-19,28 -8,38 8,38 19,28", BLOOD, 1.3)
    c.plate(oval(0, -4, 21), GUN, 0.4)


def visor(c: Canvas) -> None:
    for _ in c.both():
        c.line("8,-20 13,-4~ 8,11", INK, 1.8)
    c.hull("0,-50 7,-38 22,-40 36,-50 34,-24 18,-20 0,-13", BONE, 0.7, 0.03, seams="22,-40 19,-21")
    c.fill(oval(0, -32, 3.2), INK)
    c.fill("-1.2,-31 1.2,-31 2.6,-22 -2.6,-22", INK)


def _lantern(c: Canvas, x: float, y: float, light: Light) -> None:
    with c.at(x, y):
        c.halo(0, 0, 22, light, 0.6)
        glow(c, sym("0,-10 9,-10 7,10 0,10"), light)
        c.line("-3.4,-10 -2.6,10|3.4,-10 2.6,10", INK, 1.2)
        c.hull("0,-19 4,-16 12,-9 0,-8", BRASS, 0.6, 0.1)
        c.hull("0,9 9,9 4,14 0,19", BRASS, 0.6, 0.1)


def padlock(c: Canvas) -> None:
    hose(c, arc(44, 80, 280, 0, -26), 15, 15, STEEL, 9)
    for _ in c.both():
        hose(c, "60,-20 84,-46~ 100,-28", 11, 5, BRASS, 7)
        horn(c, "88,-34 96,-42~ 94,-56", 7)
    c.hull("0,-40 62,-42 74,-28 74,36 54,52 0,58", GUN, 0.3, works=True)
    for _ in c.both():
        c.plate("26,-44 64,-46 77,-30 77,6 26,6", TEAL, 0.6, -0.08, trim=2, dark="64,-46 68,-26 68,6 80,6 80,-46")
        c.plate("24,10 77,10 75,38 62,60 52,48 20,54", BRASS, 0.5, trim=2, seams="46,10 44,52|62,10 62,58")
        vent(c, 55, -18, 17, 22, MINT)
        rivets(c, "42,-38 62,-39 71,-28 71,0", 8)
        chain(c, "76,10 56,42~ 18,42", 9, 3.6)
        c.plate(oval(74, 9, 6), BRASS)


def lantern(c: Canvas) -> None:
    chain(c, "99,-30 99,8", 6, 3)
    _lantern(c, 99, 24, MINT)


def keyring(c: Canvas) -> None:
    for _ in c.both():
        hose(c, "34,-28 84,-36~ 86,-62~ 58,-76", 20, 0, BONE, 9)
    c.hull("0,-44 66,-44 76,0 68,46 0,50", GUN, 0.3, works=True)
    for _ in c.both():
        for y, x in ((22, 70), (0, 78), (-24, 84)):
            c.plate(
                f"22,{y - 18} {x - 16},{y - 26}~ {x},{y + 4} {x - 6},{y + 28} {x - 20},{y + 16} 22,{y + 20}", RUST, 0.6,
                0.08, trim=1.5,
            )
            rivets(c, f"42,{y + 11} {x - 18},{y + 9}", 4)
        vent(c, 55, -28, 9, 20, LEMON, 95)


def key(c: Canvas) -> None:
    with c.at(92, -8):
        c.plate("0,44 18,44 18,51 11,51 11,56 18,56 18,64 8,64 8,69 0,69", GOLD, 0.4)
        c.plate(box(0, 42, 8, 66, 3), GOLD, seams="-5,22 5,22|-5,26 5,26")
        c.plate(cog(13, 17, 8), GOLD, 0.5)
        eye(c, 0, 0, 7, LEMON)


def gear(c: Canvas, _: float) -> None:
    c.plate(cog(60, 71, 16), BRASS, 0.12, 0.05, trim=1.5)
    c.plate(oval(0, 0, 52), GUN, 0.1, works=True)
    lamps(c, arc(56, 0, 337.5), 16, 1.5, LEMON)


def cage(c: Canvas) -> None:
    bell = "0,-62 60,-60~ 72,-10 74,46 0,50"
    c.hull(bell, GUN, 0.3)
    c.fill(sym("0,-54 54,-52~ 66,-8 68,42 0,44"), linear(f"0 {INK}, 0.6 {CYAN.deep}, 1 {CYAN.main}"))
    for _ in c.both():
        eye(c, 52, 6, 8, CYAN, socket=None)
        for x in (30, 44, 59, 72):
            horn(c, f"{x},44 {x + 2},{78 - x * 0.2}", 8, STEEL)
            hose(c, f"{x * 0.3},-60 {x},-52~ {x},44", 4.4, 4.4, BRASS, 4)
        c.plate("30,-28 70,-32 96,-44 86,-20 30,-16", AZURE, 0.5, trim=1.2)
        lamps(c, "46,-23 78,-27", 3, 1.5, CYAN)
    c.hull("0,38 80,34 78,48 0,54", AZURE, 0.6, trim=1.3)
    c.hull("0,-80 6,-68 30,-64~ 46,-46 0,-50", AZURE, 0.7, trim=1.3)
    rivets(c, "-72,42 0,47 72,42", 16)


def anchor(c: Canvas) -> None:
    chain(c, "92,-38 94,6", 7, 3)
    with c.at(94, 10):
        c.hull("0,-6 3,-6 3,30 11,28~ 12,20 8,20 17,6 19,34~ 0,46", STEEL, 0.6, 0.12)
        c.plate(box(0, 4, 18, 5, 1.5), BRASS)
        lamp(c, 0, 35, 2.2, CYAN)


def reaper(c: Canvas) -> None:
    for _ in c.both():
        c.plate(
            "10,-30 72,-30 76,54 64,42 56,70 44,48 32,76 20,52 0,66 0,0", CRIMSON, 0.4, 0.1, trim=1,
            dark="62,-10 64,42 56,70 54,0|40,0 44,48 32,76 32,0",
        )
        for x, y in ((48, -40), (64, -34)):
            horn(c, f"{x},{y} {x + 6},{y - 14}~ {x + 4},{y - 32}", 10)
        chain(c, "68,6 52,42~ 16,40", 9, 3.2)
        for y in (16, 4, -8):
            hose(c, f"34,{y} 66,{y - 16}~ 76,{y + 16}", 8, 1, BONE, 5)
        c.plate("30,-44 62,-50~ 92,-44 82,-32~ 86,-10 72,-20 62,-10 52,-18 34,-8", STEEL, 0.7, trim=1.5)
        eye(c, 64, -31, 5.5, BLOOD, socket=GOLD)
    c.hull("0,-82 14,-62~ 52,-44~ 46,16 22,50 0,60", CRIMSON, 0.5, trim=1.5)
    c.fill(sym("0,-64 12,-52~ 43,-40~ 39,14 19,45 0,53"), INK, 0.85)


def scythe(c: Canvas) -> None:
    hose(c, "78,0 98,-52", 7, 6, BRASS, 8)
    c.plate(
        "90,-54 104,-66 124,-24~ 116,36~ 82,68 104,24~ 104,-20~", STEEL, 0.5, 0.14,
        dark="104,-66 116,-20~ 110,30~ 82,68 80,-60",
    )
    neon(c, "104,-42 114,-10~ 106,26", BLOOD, 1.2)
    eye(c, 99, -52, 4, BLOOD, socket=BRASS)


def _form(number: int, body: Callable[[Canvas], None], light: Light) -> list[Sprite]:
    def core(c: Canvas, t: float) -> None:
        eye(c, 0, 0, 16, light, socket=None, pupil=0)
        c.fill(oval(0, 1, 13), radial(f"0 #fff, 1 {light.hot} 0"), 0.4 + 0.6 * pulse(t))

    name = f"warden{number}"
    return [
        part(f"{name}Body", body),
        part(f"{name}Crack", lambda c: crack(c, 34, 8, -70, 36, light)),
        Sprite(f"{name}Wound", lambda c, _: wound(c, 0, 0, 14, 15, light)),
        Sprite(f"{name}Eye", core, 4),
    ]


def build() -> None:
    save_sprites("bosses", [
        *stages("wardenMask", mask, 4),
        part("wardenVisor", visor),
        Sprite("wardenPupil", lambda c, _: slit(c, 15)),
        *_form(1, padlock, MINT),
        part("warden1Lantern", lantern),
        *_form(2, keyring, LEMON),
        part("warden2Key", key),
        Sprite("warden2Gear", gear),
        *_form(3, cage, CYAN),
        part("warden3Anchor", anchor),
        *_form(4, reaper, BLOOD),
        part("warden4Scythe", scythe),
    ])
