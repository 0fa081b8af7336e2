"""Leo's shot, and his health and lives on the HUD."""

from drawing.canvas import Canvas
from drawing.gradients import linear
from drawing.materials import CYAN
from drawing.shapes import oval, sym
from drawing.sprite import Sprite, save_sprites

from .leo import head
from .paint import RED, solid


def shot(c: Canvas, _: float) -> None:
    bolt = sym("0,-18 2,-9 4.6,-14 4,-2 6,8 3.4,14 0,18")
    c.fill(bolt, linear(f"0 #1c78f0 0.1, 0.5 #20a8ff 0.8, 1 {CYAN.main} 0.9"))
    with c.at(0, 2.5, scale=0.76, sx=0.85):
        c.fill(bolt, linear(f"0 {CYAN.main} 0.3, 0.45 {CYAN.hot}, 1 #fff"))


def heart(c: Canvas, _: float) -> None:
    solid(c, sym("0,-7 3,-14~ 14,-14~ 16,-1~ 6,8~ 0,14"), RED, tone=0.2)
    with c.at(-7.4, -6.4, -35):
        c.fill(oval(0, 0, 3.4, 1.9), "#fff", 0.85)


def life(c: Canvas, _: float) -> None:
    with c.at(-1, 4.6, scale=0.8):
        head(c)


def build() -> None:
    save_sprites("crew", [
        Sprite("leoShot", shot, 1, (12, 36)),
        Sprite("heart", heart, 1, (32, 32)),
        Sprite("lifeIcon", life, 1, (36, 36)),
    ], palette=256)
