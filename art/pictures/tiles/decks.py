"""What a boarder stands on: walls and catwalks."""

from drawing.elements import circle, flipped, glow, group, line, masked, path, place, rect, sheet
from drawing.gradients import linear
from drawing.materials import INK

from .cell import FRAME, Exposed, joined, repeated
from .fittings import AMBER, COPPER, rivet, rod, rounded, slab


def surfacing(sides: Exposed, deep: str, bright: str) -> str:
    """Brings the wall's pattern out of the dark towards each exposed side."""
    light = rect(-31, -31, FRAME, FRAME, linear("0.2 #fff, 0.5 #fff 0.5, 0.8 #fff 0.12, 0.97 #fff 0"))
    reach = "".join(group(place(light, turn=turn), opacity=0.7 if turn else 1) for turn in sides.turns())
    return deep + (masked(reach, bright) if reach else "")


def trimmed(sides: Exposed, top: str, side: str, underside: str) -> str:
    """Lays trim, drawn along the top edge, on each exposed side. The floor goes on last, as it matters most."""
    return (sides.down * place(underside, turn=180) + sides.left * place(side, turn=270)
            + sides.right * place(side, turn=90) + sides.up * top
            + "".join(place(rect(-31, -31, FRAME, 1.3, INK), turn=turn) for turn in sides.turns()))


def band(depth: float, fill: str) -> str:
    """A strip along the top edge, and its shadow."""
    return rect(-31, depth - 31, FRAME, 6, linear(f"0 {INK} 0.9, 0.25 {INK} 0.5, 1 {INK} 0")) + rect(
        -31, -31, FRAME, depth, fill)


def armour(face: str, seam: str, edge: str) -> str:
    bolts = (circle(x, y, 1.3, edge) for x in (-23, 23) for y in (-23, 23))
    louvres = (line(f"M-9,{y}h18", seam, 2.6) + line(f"M-9,{y + 2}h18", edge, 0.6) for y in (-7, 0, 7))
    return group(sheet(FRAME, FRAME, seam), rect(-29, -29, 58, 58, face, rx=3), line("M-28,26V-28H26", edge, 0.9),
                 line("M-12,-18h24l6,6v24l-6,6h-24l-6,-6v-24Z", seam, 1.6),
                 line("M-11,19.4h23.6l6.8,-6.8V-11", edge, 0.7), *louvres, *bolts)


def hold_wall(sides: Exposed) -> str:
    top = (band(18, "#0a1c26") + rect(-31, -17.6, FRAME, 2.2, "#8c6c30") + glow(0, -16.5, 12, AMBER, 0.5)
           + rect(-7, -18, 14, 3, AMBER, rx=1.5)
           + rect(-31, -30, FRAME, 10, linear("0 #e2fff8, 0.18 #a6e8dc, 0.3 #56a8a8, 1 #2a6874"))
           + line("M-30,-27v7M30,-27v7", "#143c48", 1) + "".join(rivet(x, -24, "#bdeee6", 1) for x in (-22, 0, 22)))
    steel = band(10, linear("0.1 #9adcd6, 0.32 #44909a, 1 #235864")) + rivet(-22, -25, "#a0d8d4") + rivet(
        22, -25, "#a0d8d4")
    underside = band(10, linear("0.1 #74c0c0, 0.32 #347480, 1 #1a4450")) + line(
        "".join(f"M{x},-26.5v3.5" for x in range(-15, 16, 6)), "#0c222c", 2)
    body = surfacing(sides, armour("#08121a", "#060d14", "#0c1a23"), armour("#30707e", "#0a1c26", "#64b0b4"))
    return body + trimmed(sides, top, steel + rect(-10, -26.5, 20, 2.4, "#12323c", rx=1.2), underside)


def brickwork(face: str, grout: str, edge: str) -> str:
    bricks = (rect(x + 0.8, y + 0.8, 28.4, 13.4, face, rx=2.5) + line(f"M{x + 3},{y + 9}v-6h17", edge, 1)
              for row, y in enumerate(range(-45, 45, 15)) for x in range(-60 + row % 2 * 15, 45, 30))
    return sheet(FRAME, FRAME, grout) + "".join(bricks)


def laundry_wall(sides: Exposed) -> str:
    glaze = linear("0 #fbf8ff, 0.2 #d2d0fa, 0.4 #9c98e0, 1 #605cb0")
    top = (band(20, INK) + rect(-31, -17.5, FRAME, 5.5, rounded(COPPER, across=False))
           + slab(-3, -18.5, 6, 7.5, "#d09458", 1)
           + "".join(rect(x + 0.4, -30, 19.2, 11.5, glaze, rx=1.8) for x in range(-50, 50, 20)))
    copper = band(9, linear(f"0.1 #d8ac88, 0.4 {COPPER}, 1 #3c2028")) + slab(-4, -30.5, 8, 10, "#c08450", 1)
    body = surfacing(sides, brickwork("#0c0b1e", "#080817", "#100f27"), brickwork("#5450ac", "#14123a", "#908cdc"))
    return body + trimmed(sides, top, copper, copper)


def catwalk(sides: Exposed, span: str, cap: str) -> str:
    """The cap is drawn at the right end."""
    x, _, width, _ = sides.box(2)
    return (masked(rect(x, -31, width, FRAME, "#fff"), repeated(span, down=0)) + sides.right * cap
            + sides.left * flipped(cap))


def hold_platform(sides: Exposed) -> str:
    span = (rod("M-30,-24l10,8l10,-8l10,8l10,-8l10,8l10,-8", "#56a0a8", 1.8) + rect(-31, -17.5, FRAME, 3.5, INK)
            + rect(-31, -16.7, FRAME, 1.8, "#3c808c") + rect(-31, -31, FRAME, 8.5, INK)
            + rect(-31, -30, FRAME, 6.3, linear("0 #e2fff8, 0.3 #9ce0d6, 0.5 #56a8a8, 1 #2f707c"))
            + "".join(rect(x, -26.6, 7, 1.6, "#143c48", rx=0.8) for x in range(-26, 30, 15)))
    return catwalk(sides, span, end_cap("#4c9aa0", AMBER))


def laundry_platform(sides: Exposed) -> str:
    span = (rect(-31, -20.5, FRAME, 6, INK) + rect(-31, -19.6, FRAME, 4.2, rounded("#c47c48", across=False))
            + slab(-17, -25, 4, 10.5, "#d09458", 1) + slab(13, -25, 4, 10.5, "#d09458", 1)
            + rect(-31, -31, FRAME, 8.5, INK)
            + rect(-31, -30, FRAME, 6.3, linear("0 #fbf8ff, 0.3 #d2d0fa, 0.5 #9c98e0, 1 #605cb0"))
            + path("".join(f"M{x},-28h1v4.5h-1Z" for x in range(-25, 30, 10)), "#35317a"))
    return catwalk(sides, span, end_cap("#c08450", "#8cecff"))


def end_cap(metal: str, lamp: str) -> str:
    return (slab(20, -30.3, 9.6, 16, metal, 2) + circle(24.8, -22, 2.9, INK) + glow(24.8, -22, 6, lamp)
            + circle(24.8, -22, 2, lamp))


def build() -> None:
    joined("holdWall", hold_wall)
    joined("laundryWall", laundry_wall)
    joined("holdPlatform", hold_platform)
    joined("laundryPlatform", laundry_platform)
