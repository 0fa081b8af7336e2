"""Floors and walls of the haunted house and the vet's surgery."""

from random import Random

from drawing.colour import blend
from drawing.cycles import wave
from drawing.elements import circle, clipped, ellipse, group, line, path, place, rect, sheet
from drawing.gradients import linear
from drawing.materials import INK
from drawing.paths import polygon, star
from drawing.shapes import arc, resample

from .cell import CELL, FRAME, Exposed, joined, repeated, tile
from .fittings import darker, lighter, paw, slab

FACE_TOP = 4


def grid(strength: float = 0.45) -> str:
    return (sheet(CELL, CELL, "none", stroke=INK, stroke_width=1.6, opacity=strength)
            + line("M-28.6,29V-28.6H29", "#c0d8ff", 0.8, opacity=0.09))


def floorboards(seed: int) -> str:
    random = Random(seed)
    art = sheet(FRAME, FRAME, "#252638")
    for y in range(-30, 30, 15):
        wood = blend("#393a52 #444058 #3e435c", random.random())
        art += rect(-31, y + 0.4, FRAME, 14.2, wood) + rect(-31, y + 0.4, FRAME, 0.7, lighter(wood, 0.06))
        for _ in range(5):
            grain = f"M{random.uniform(-50, 10)},{y + random.uniform(2.5, 12.5)}q12,{random.uniform(-2, 2)} 24,0t22,0"
            art += line(grain, random.choice((darker(wood, 0.2), lighter(wood, 0.05))), 0.55)
        x = random.uniform(-20, 20)
        if random.random() < 0.2:
            art += line(f"M{x},{y + 1}v13", "#252638", 0.8) + "".join(
                circle(x + dx, y + dy, 0.6, "#282430") for dx in (-2.5, 2.5) for dy in (4, 11))
        elif random.random() < 0.2:
            art += ellipse(x, y + 7, 4.5, 2.2, "none", stroke=darker(wood, 0.22), stroke_width=0.6) + ellipse(
                x, y + 7, 2, 1, darker(wood, 0.3))
    return art + grid()


def lino(seed: int) -> str:
    random = Random(seed)
    art = sheet(FRAME, FRAME, "#2e5252")
    art += "".join(rect(x, x, 31, 31, blend("#335a58 #365e5a", random.random())) for x in (-31, 0))
    art += "".join(ellipse(random.uniform(-29, 29), random.uniform(-29, 29), random.uniform(0.4, 1.3), 0.5,
                           random.choice(("#6c9c90", "#183438")), opacity=0.35) for _ in range(70))
    wear = {1: line("M8,-20l8,11M12,-22l8,11M16,-23l7,9", "#6c9c90", 0.6, opacity=0.35),
            4: line("M-29,12l8,2l4,6l7,1l3,8M-17,20l-4,5", "#1c383c", 0.7, opacity=0.7)}
    return art + wear.get(seed, "") + grid()


def rug(sides: Exposed) -> str:
    def field(inset: float, colour: str) -> str:
        return rect(*sides.box(inset), colour)

    motif = (path(star(4, 19, 10), "#5c3448") + line(star(4, 19, 10), "#7c5c54", 0.8) + path(star(4, 8, 4), "#303858")
             + circle(0, 0, 1.6, "#8c7058") + place(path(star(4, 8, 4), "#303858"), x=30, y=30))
    fringe = line("".join(f"M{x + 1.5},-29v4" for x in range(-33, 33, 3)), "#8c8078", 1)
    beads = "".join(place(path(star(2, 2.4, 2.4), "#8c7058"), x=x, y=-20) for x in range(-30, 31, 10))
    tassels = "".join(place(fringe, turn=turn) for turn in sides.turns() if turn % 180)
    _, top, _, height = sides.box(4)
    return (clipped(rect(-31, top, FRAME, height, INK), tassels) + field(3.2, "#1c1624") + field(4, "#5c3448")
            + field(6, "#303858")
            + clipped(field(7, INK), *(place(beads, turn=turn) for turn in sides.turns()))
            + field(13.4, "#7c5c54") + field(14.4, "#4a2a3e") + clipped(field(14.4, INK), repeated(motif))
            + clipped(field(4, INK), grid(0.3)))


def wall(sides: Exposed, top: str, rim: str, face: str) -> str:
    def cap(inset: float, colour: str) -> str:
        x, y, width, height = sides.box(inset)
        return rect(x, y, width, height - sides.down * (CELL / 2 - FACE_TOP), colour)

    hatching = line("".join(f"M{x - 40},40l80,-80" for x in range(-60, 61, 15)), lighter(top, 0.025), 4)
    art = (sheet(FRAME, FRAME, INK) + cap(0.3, rim) + cap(2, darker(rim, 0.45)) + cap(5.5, darker(top, 0.5))
           + cap(7, top) + clipped(cap(7, INK), hatching))
    if sides.down:
        ends = sides.left * rect(-31, FACE_TOP, 2, 27, INK) + sides.right * rect(29, FACE_TOP, 2, 27, INK)
        art += (clipped(rect(-31, FACE_TOP, FRAME, 27, INK), face)
                + rect(-31, FACE_TOP, FRAME, 27, linear(f"0 {INK} 0.5, 0.25 {INK} 0, 0.9 {INK} 0.15, 1 {INK} 0.8"))
                + ends)
    return art


def wallpaper() -> str:
    paper = "".join(rect(x - 4.5, 0, 9, 31, "#60588c") + place(path(star(4, 3.2, 1.3), "#a098bc"), x=x + 10, y=11)
                    + circle(x + 10, 18, 1, "#a098bc") + circle(x, 14, 0.9, "#a098bc") for x in range(-40, 41, 20))
    return sheet(FRAME, FRAME, "#504878") + paper + slab(-40, 22.5, 80, 9, "#6c5860")


def wall_tiles() -> str:
    tiles = "".join(rect(x + 0.4, y + 0.4, 9.2, 6.2, "#34747c" if y == 11 else "#6c9c94", rx=0.8)
                    + line(f"M{x + 1.6},{y + 1.6}h4", "#d8f4e8", 0.6, opacity=0.5)
                    for x in range(-40, 40, 10) for y in (4, 11, 18))
    return (sheet(FRAME, FRAME, "#3c6060") + tiles + paw(5, 14.6, "#b0dcd0", scale=0.5)
            + slab(-40, 25, 80, 7, "#34545c"))


def shoreline(sides: Exposed, inset: float) -> str:
    """It wobbles in step with the grid, so that it meets its neighbours."""
    x, y, width, height = sides.box(inset)
    radius = 20 - inset
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    outline = [point for i, centre in enumerate(((left, bottom), (left, top), (right, top), (right, bottom)))
               for point in arc(radius, 90 * i, 90 * i + 90, *centre)]
    return polygon((u + 0.9 * wave(v / 30), v + 0.9 * wave(u / 30)) for u, v in resample(outline + outline[:1], 200))


def puddle(sides: Exposed) -> str:
    ripples = group(line("M-19,-10q4,-3 8,0t8,0M3,13q4,-3 8,0t8,0", "#8cd0f0", 1),
                    ellipse(12, -9, 7, 3, "none", stroke="#8cd0f0", stroke_width=0.7),
                    ellipse(12, -9, 3, 1.2, "none", stroke="#8cd0f0", stroke_width=0.7),
                    line("M-17,10h7M-12,14h3", "#d8f4ff", 1), opacity=0.5)
    depths = (1, "#101c30"), (2.4, "#74b0d4"), (3.6, "#2c6ca0"), (7, "#245c94"), (11, "#1e5088")
    return "".join(path(shoreline(sides, inset), colour) for inset, colour in depths) + ripples


def build() -> None:
    tile("houseFloor", [floorboards(seed) for seed in range(6)])
    tile("clinicFloor", [lino(seed) for seed in range(6)])
    joined("houseRug", rug)
    joined("houseWall", lambda sides: wall(sides, "#1a1932", "#9498cc", wallpaper()))
    joined("clinicWall", lambda sides: wall(sides, "#10222a", "#8cc4bc", wall_tiles()))
    joined("puddle", puddle)
