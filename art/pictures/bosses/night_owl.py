"""The Night Owl: a snowy owl in steel and ice, which has never blinked, and its spare lenses."""

from drawing.canvas import Canvas
from drawing.materials import BLOOD, CYAN, DUSK, GOLD, ICE, INK, LEMON, STEEL, WHITE, Light, Material
from drawing.shapes import oval, sector, sym
from drawing.sprite import Sprite, part, save_sprites
from pictures.ships.fittings import crack, eye, glow, horn, lamp, lamps


def feather(c: Canvas, x: float, y: float, angle: float, length: float, material: Material, tone: float = 0) -> None:
    with c.at(x, y, angle):
        outline = sym(f"0,0 8,2 15,{length * 0.8}~ 0,{length}")
        c.plate(outline, material, 0.5, tone, seams=f"0,4 0,{length * 0.85}")
        c.line(f"-6,{length * 0.62} 0,{length * 0.7} 6,{length * 0.62}", "#1e2850", 2, 0.7)


def wing(c: Canvas) -> None:
    for length, material in ((112, ICE), (78, DUSK), (46, WHITE)):
        for k in range(9, -1, -1):
            feather(c, 52 + 9.5 * k, -14 - 5.5 * k, -4 - 11 * k, length * (0.8 + 0.025 * k), material, 0.04)
    horn(c, "40,-6 80,-60~ 162,-78", 26, STEEL)
    lamps(c, "62,-28 92,-56~ 132,-70", 5, 2.4, CYAN)


def body(c: Canvas, _: float) -> None:
    for k in (-2, 2, -1, 1, 0):
        feather(c, 0, 56, 16 * k, 70, ICE)
    c.hull("0,-30 56,-30 72,50~ 26,84 0,88", DUSK)
    for row, count in reversed(list(enumerate((6, 5, 4, 3)))):
        for k in range(count):
            across = k - (count - 1) / 2
            feather(c, 18 * across, 4 + 16 * row, -5 * across, 32, WHITE)
    for _side in c.both():
        for spine in ("32,76 16,88~ 20,106", "34,76 36,92~ 33,112", "36,76 54,86~ 48,106"):
            horn(c, spine, 9, GOLD)
        feather(c, 40, -70, -128, 58, DUSK)
        feather(c, 34, -72, -148, 66, WHITE)
    c.hull("0,-88 60,-96~ 86,-40~ 60,14~ 0,16", DUSK, 0.8, 0.08)
    for _side in c.both():
        with c.at(36, -36):
            for _i in c.around(16):
                c.plate(sym("0,18 6,22 8,38~ 0,43"), WHITE, 0.4)
    c.hull("0,-32 12,-20 8,2~ 0,16", GOLD, 0.9)


def eyes(c: Canvas, light: Light, droop: float) -> None:
    for _ in c.both():
        c.plate(oval(36, -36, 29), GOLD, 0.5)
        glow(c, oval(36, -36, 24), light)
        c.fill(oval(35, -35, 12), INK)
        c.fill(oval(30, -41, 3.5), "#ffffff")
        if droop:
            with c.at(36, -36, -10):
                c.plate(sector(0, 25, 90, 270), DUSK, 0.7, droop)
        horn(c, "2,-40 30,-66~ 88,-80", 15, STEEL)


def bleary(c: Canvas) -> None:
    eyes(c, BLOOD, 0.1)
    crack(c, 10, 24, 20, 46, CYAN)


def lens(c: Canvas, _: float) -> None:
    c.plate(sym("0,24 5,24 7,44 0,47"), GOLD)
    c.plate(oval(0, 0, 29), GOLD, 0.4)
    c.plate(oval(0, 0, 24), ICE, 1, 0.05)
    eye(c, 0, 0, 13, CYAN, socket=None)
    for _i in c.around(4, 45):
        lamp(c, 0, 27, 2.4, CYAN)


def build() -> None:
    save_sprites("bosses", [
        part("owlWing", wing),
        part("owlEyes", lambda c: eyes(c, LEMON, 0)),
        part("owlBleary", bleary),
        Sprite("owlBody", body),
        Sprite("owlLens", lens),
    ], palette=255)
