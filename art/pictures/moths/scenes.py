"""The garden, the porch and the parlour at night, from above, and the ending. They are dark, so that bullets show."""

import random
from collections.abc import Callable

from drawing.canvas import Canvas
from drawing.colour import blend
from drawing.elements import around, circle, ellipse, glow, group, hoop, line, path, place, rect, sheet
from drawing.gradients import fading, radial
from drawing.paths import star
from drawing.png import save

from . import FOLDER
from .cast import MOTHS, bulb, firefly

WIDTH, HEIGHT = 800, 900


def tiled(art: str) -> str:
    """What runs off the top comes in at the bottom."""
    return "".join(place(art, y=y) for y in (-HEIGHT, 0, HEIGHT))


def leaf(colour: str) -> str:
    return path("M0,0Q24,30 0,74Q-24,30 0,0Z", colour, stroke="#030a0c") + line("M0,4V62", "#061416", 1.2)


def garden() -> str:
    dice = random.Random(1)
    art = ""
    for _ in range(900):
        x, y, tone = dice.uniform(-400, 400), dice.uniform(-450, 450), dice.random()
        art += line(f"M{x:.0f},{y:.0f}q2,-9 {dice.uniform(-8, 8):.0f},-17", blend("#0b2020 #173a30", tone), 1.6)
    for i in range(6):
        stone = ellipse(3, 6, 62, 48, "#040b0e") + ellipse(0, 0, 60, 46, fading("#25323e #172029"))
        art += place(stone, x=50 * (-1) ** i, y=150 * i - 375, turn=dice.uniform(-25, 25))
    for i in range(44):
        plant = "".join(place(around(7, leaf(blend("#0a2024 #1e5046", (k + dice.random()) / 3))), turn=26 * k,
                              scale=1.2 - 0.3 * k) for k in range(3))
        plant += around(5, ellipse(0, 7, 5, 7, "#44558a")) + circle(0, 0, 3, "#8a8450") if i % 3 == 0 else ""
        art += place(plant, x=(-1) ** i * dice.uniform(280, 420), y=i * HEIGHT / 44 - 450, turn=dice.uniform(0, 90),
                     scale=dice.uniform(0.6, 1.1))
    return sheet(WIDTH, HEIGHT, "#081618") + tiled(art)


def boards(colours: str) -> str:
    dice = random.Random(2)
    art = ""
    for x in range(-400, 400, 80):
        start = dice.uniform(-450, 0)
        for y in (start, start + 450):
            art += rect(x + 1.5, y + 1.5, 77, 447, blend(colours, dice.random()), rx=3)
            for _ in range(9):
                grain = f"M{x + dice.uniform(8, 72):.0f},{y + dice.uniform(5, 190):.0f}q{dice.uniform(-9, 9):.0f},120 0,250"
                art += line(grain, "#000", 1.2, opacity=0.22)
            art += "".join(circle(x + dx, y + dy, 2.4, "#0a0a10") for dx in (18, 62) for dy in (16, 434))
    return sheet(WIDTH, HEIGHT, "#05050a") + tiled(art)


def porch() -> str:
    dice = random.Random(3)
    ivy = "".join(place(leaf(blend("#0c2426 #1c4a40", dice.random())), x=(-1) ** i * dice.uniform(345, 410),
                        y=i * 7.5 - 450, turn=dice.uniform(0, 360), scale=0.7) for i in range(120))
    return boards("#161c2c #242c42") + tiled(ivy + glow(-300, 0, 420, "#c89040", 0.25))


def parlour() -> str:
    petals = around(12, path("M0,40Q34,90 0,150Q-34,90 0,40Z", "#14222e", stroke="#4a3620", stroke_width=2))
    medallion = path(star(12, 200, 165), "#200c14", stroke="#4a3620", stroke_width=3) + petals + hoop(28, "#4a3620", 5)
    art = "".join(place(medallion, y=y) for y in (-225, 225))
    for side in (-1, 1):
        art += rect(290 * side - 30, -450, 60, HEIGHT, "#111c28")
        art += "".join(line(f"M{290 * side + dx},-450v{HEIGHT}", "#4a3620", 3) for dx in (-30, 30))
        art += "".join(place(path(star(4, 22, 9), "#40301e"), x=290 * side, y=y) for y in range(-425, 450, 50))
        art += "".join(place(medallion, x=195 * side, y=y, scale=0.25) for y in (-450, 0))
    return boards("#1a110e #281a14") + sheet(660, HEIGHT, "#2a1018") + tiled(art)


def drawn(draw: Callable[[Canvas, float], None], t: float) -> str:
    canvas = Canvas()
    draw(canvas, t)
    return canvas.svg()


def ending() -> str:
    """The moths leave for the moon, behind the firefly."""
    dice = random.Random(4)
    art = sheet(1280, 720, fading("#060a24 #16285a #3a5a80"))
    art += "".join(circle(dice.uniform(-640, 640), dice.uniform(-360, 150), dice.uniform(0.5, 1.6), "#dce8ff")
                   for _ in range(220))
    art += glow(300, -160, 420, "#c8dcff", 0.7) + circle(300, -160, 140, radial("0 #fffdf0, 0.8 #f0ecd8, 1 #c8d0d8"))
    art += "".join(circle(300 + x, y - 160, r, "#b8c0cc", opacity=0.4)
                   for x, y, r in ((-55, -40, 30), (30, 55, 38), (60, -55, 18), (-60, 55, 14), (5, -85, 11)))
    art += path("M-640,170Q-300,90 0,190T640,150V360H-640Z", "#0a1626")
    art += path("M330,200V110L310,110 420,30 460,60V35H485V78L530,110H510V200Z", "#060e1a")
    art += group(rect(365, 120, 34, 40, "#1c2c48"), rect(440, 120, 34, 40, "#1c2c48"))
    small = [drawn(MOTHS[name], 0) for name in ("miller", "tiger", "miller", "hawk")]
    for i in range(30):
        far = 1 - i / 30
        art += place(small[i % 4], x=-600 + 880 * far + dice.uniform(-40, 40), turn=dice.uniform(220, 270),
                     y=60 - 250 * far * far + dice.uniform(-130, 110) * (1.3 - far), scale=1.1 - 0.8 * far)
    art += place(drawn(MOTHS["luna"], 0), x=-340, y=-180, turn=255, scale=0.95)
    return art + glow(40, 20, 150, "#b0ff60", 0.5) + place(drawn(firefly, 3 / 7), x=60, y=5, turn=55, scale=2.4)


def build() -> None:
    for draw in (garden, porch, parlour):
        save(f"{FOLDER}/{draw.__name__}", draw(), WIDTH, HEIGHT, density=1, palette=96)
    save(f"{FOLDER}/ending", ending(), 1280, 720, density=1, palette=256)
    save(f"{FOLDER}/lamplight", glow(0, 0, 200, "#ffb850", 0.5), 400, 400, density=0.5)
    for name, figure, t, scale in (("wick", firefly, 3 / 7, 1.35), ("lunaPortrait", MOTHS["luna"], 0, 0.36),
                                   ("lampPortrait", bulb, 0, 0.9)):
        save(f"{FOLDER}/{name}", sheet(96, 96, "#101c34") + place(drawn(figure, t), scale=scale), 96, 96, palette=128)
