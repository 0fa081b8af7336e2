"""Things to hide behind in tactics missions, and small things lying about."""

from drawing.elements import circle, ellipse, group, line, mirrored, path, place, rect
from drawing.gradients import radial
from drawing.materials import INK

from .cell import tile
from .fittings import darker, disc, fish, lighter, paw, rod, rounded, slab, sock, solid

CARD = "#a87c4c"
WOOD = "#8c5c3c"
CHROME = "#9cb0c4"
PAPER = "#d0ccb8"


def tub(top: float, wide: float, narrow: float, colour: str) -> str:
    """The side of a round pot that tapers to the floor."""
    return line(f"M{-wide},{top}L{-narrow},21a{narrow},6 0 0 0 {2 * narrow},0L{wide},{top}Z", INK, 1.2, rounded(colour))


def cardboard_box() -> str:
    return (solid("M-21,-20l3,-11h36l3,11Z", CARD) + solid("M-21,-20h42l2,17h-46Z", darker(CARD, 0.68))
            + mirrored(solid("M21,-20l8,-6l1,16l-7,7Z", lighter(CARD, 0.12)), ellipse(4, -9, 1.8, 1.3, "#d8f078"))
            + slab(-23, -3, 46, 29, darker(CARD, 0.12), 1) + solid("M-23,-3h46l3,10h-52Z", lighter(CARD, 0.18))
            + rect(-3.5, -2.3, 7, 8.7, "#dcc490")
            + line("M-16,21v-9m-3,3l3,-3l3,3M-8,21v-9m-3,3l3,-3l3,3", "#48301c", 1.2)
            + rect(5, 12, 13, 9, PAPER) + line("M7,15h9M7,18h6", "#585048", 0.8))


def armchair() -> str:
    velvet = "#4c8c74"
    return (mirrored(slab(16, 20, 6, 7, WOOD)) + solid("M-21,4V-22q0,-11 11,-11q10,-4 20,0q11,0 11,11V4Z", velvet)
            + line("M-12,-22l12,12l12,-12M-12,-10l12,-12l12,12", darker(velvet, 0.3), 0.8)
            + "".join(circle(x, y, 1.3, darker(velvet, 0.55)) for x in (-12, 0, 12) for y in (-22, -10))
            + slab(-20, 10, 40, 13, darker(velvet, 0.25), 2) + slab(-17, -4, 34, 18, lighter(velvet, 0.16), 5)
            + mirrored(slab(16, -12, 12, 35, velvet, 5), disc(22, 6, 6.4, 5.6, lighter(velvet, 0.1)))
            + line("M19,14l1,7M22,13l1,8M25,14l0.6,6", PAPER, 0.7))


def potted_plant() -> str:
    def leaf(turn: float, scale: float, colour: str) -> str:
        return place(solid("M0,0C-11,-10 -9,-24 0,-34C9,-24 11,-10 0,0Z", colour),
                     line("M0,-2v-27M0,-10l-4,-5M0,-10l4,-5M0,-18l-4,-5M0,-18l4,-5", lighter(colour, 0.3), 0.6),
                     y=-1, turn=turn, scale=scale)

    return (tub(4, 18, 13, "#b06848") + disc(0, 4, 20, 8, "#c07c58") + ellipse(0, 3, 16, 5, "#2c1c18")
            + "".join(leaf(turn, 0.92, "#34784c") for turn in (-68, 70, -24, 26)) + leaf(0, 1.08, "#489858")
            + leaf(-48, 0.9, "#58a860") + leaf(46, 0.92, "#58a860") + leaf(8, 0.62, "#7cc070"))


def books() -> str:
    art = ""
    for i, (x, width, colour) in enumerate(((-26, 52, "#4c6ca8"), (-21, 46, "#a04c48"), (-25, 45, "#4c8c64"),
                                            (-18, 41, "#b09048"))):
        y = 17 - i * 10
        pages = rect(x + 2.5, y + 2.3, width - 3, 5.4, PAPER) + line(f"M{x + 5},{y + 5}h{width - 7}", "#8c8878", 0.5)
        spine = line(f"M{x + 6},{y + 2}v6M{x + width - 6},{y + 2}v6M{x + 15},{y + 5}h14", "#e4cc84", 1.2)
        art += slab(x, y - 16, width, 17, lighter(colour, 0.1)) + slab(x, y, width, 10, darker(colour, 0.1))
        art += pages if i % 2 else spine
    return art + rect(-13, -25.5, 31, 9, "none", stroke="#644818", stroke_width=0.8) + fish(2, -21, "#644818", 0.7)


def laundry_basket() -> str:
    weave = "".join(f"M{-23 + i},{i * 5 - 2}q{23 - i},11 {46 - 2 * i},0" for i in range(5))
    stakes = "".join(f"M{x},0L{x * 0.8},{26 - abs(x) * 0.15}" for x in range(-18, 19, 6))
    return (tub(-8, 25, 19, "#b8985c") + line(weave + stakes, "#604824", 0.9) + disc(0, -9, 27, 11, "#ccac6c")
            + ellipse(0, -10, 22, 7.5, "#382814")
            + solid("M-21,-9q-2,-15 11,-16q8,-8 16,2l2,18q-18,4 -29,-4Z", "#6c94c8")
            + solid("M-4,-3q-3,-15 10,-19q16,-2 16,13q-9,7 -26,6Z", "#d0d0dc")
            + line("M-14,-12q2,-7 8,-8M5,-8q1,-7 8,-9", "#48587c", 0.8) + sock(-9, -6, "#b85850", 4, 0.75))


def side_table() -> str:
    cup = (disc(0, 1, 8, 3.4, "#b8c8e0") + rod("M5,-7q6,1 0,5", "#d8e0f0", 1)
           + solid("M-6,-9q0,10 6,10t6,-10Z", "#d8e0f0") + disc(0, -9, 6, 2.2, "#684028"))
    candle = (disc(0, 0, 5.5, 2.6, "#b89c50") + slab(-2.4, -13, 4.8, 13, PAPER)
              + path("M0,-22q5,8 0,8t0,-8Z", "#8ce8ff"))
    return (mirrored(rod("M16,0v17", darker(WOOD, 0.4), 3), rod("M21,8q3,8 0,18", WOOD, 4))
            + slab(-23, 0, 46, 14, darker(WOOD, 0.15)) + rect(-14, 5, 28, 6.5, "none", stroke="#3c2418")
            + circle(0, 8.3, 1.6, "#e4cc84") + slab(-27, -23, 54, 26, lighter(WOOD, 0.08), 4)
            + ellipse(0, -10, 19, 9, "#a8a4a8", stroke="#a8a4a8", stroke_width=3, stroke_dasharray="1.6 1.4")
            + place(cup, x=8, y=-8) + place(candle, x=-11, y=-12))


def pet_carrier() -> str:
    bars = "".join(f"M{x},-3v23" for x in range(-12, 13, 6)) + "M-16,3h32M-16,15h32"
    return (slab(-26, -27, 52, 40, "#c4bca4", 10) + slab(-26, -11, 52, 37, "#b0a890", 8)
            + solid("M-26,9h52v9q0,8 -8,8h-36q-8,0 -8,-8Z", "#4878b0")
            + mirrored(line("M15,-22h5M15,-18h6", "#585444", 1.3), slab(23, 6, 5, 6, "#34507c"))
            + rod("M-9,-19v-8q0,-3 3,-3h12q3,0 3,3v8", "#4878b0", 3)
            + rect(-17, -4, 34, 25, "#0c101c", rx=5, stroke=CHROME, stroke_width=1.6) + line(bars, CHROME, 1))


def trolley() -> str:
    return (mirrored(disc(22, 24, 3.6, 3.6, "#343c4c")) + slab(-24, 5, 48, 14, darker(CHROME, 0.35))
            + slab(-17, 6, 17, 9, "#d0d8dc", 3) + slab(4, 5, 13, 10, "#5c94c0")
            + mirrored(rod("M24,-22v42", CHROME, 2.4)) + slab(-27, -24, 54, 25, CHROME, 3)
            + rect(-23, -20.5, 46, 16, darker(CHROME, 0.3), rx=2) + slab(-19, -27, 10, 17, "#a87434", 3)
            + slab(-17, -32, 6, 5, PAPER) + rect(-18.4, -21, 8.8, 6, PAPER)
            + place(line("M8,0h8M-8,0h-5m0,-2.6v5", "#e8f0f8", 1.2), slab(-8, -2.6, 17, 5.2, "#8ce0c0"),
                    x=7, y=-13, turn=-22))


def scales() -> str:
    ticks = "".join(place(line("M0,-8v2", "#344050", 0.8), turn=turn) for turn in range(-120, 121, 30))
    return (slab(-5, -14, 10, 14, darker(CHROME, 0.3)) + solid("M-17,-4h34l7,26q0,4 -4,4h-40q-4,0 -4,-4Z", "#c0c8b8")
            + place(disc(0, 0, 12, 12, CHROME), circle(0, 0, 9.6, "#f0f0e0"), ticks, line("M0,0l7,3", "#c83830", 1.4),
                    circle(0, 0, 1.5, INK), y=11)
            + solid("M-28,-21q3,14 28,14t28,-14Z", darker(CHROME, 0.15)) + disc(0, -21, 28, 9.5, lighter(CHROME, 0.3))
            + ellipse(0, -20.5, 23, 6.5, darker(CHROME, 0.22)) + paw(0, -20.5, lighter(CHROME, 0.3), scale=0.9))


def diet_food() -> str:
    kibble = "".join(disc(x, y, 2.2, 1.8, "#9c6c3c") for x, y in ((21, 26), (26, 23), (15, 27)))
    return (solid("M-19,-27h38q2,10 5,26q2,14 0,26q-24,4 -48,0q-2,-12 0,-26q3,-16 5,-26Z", "#c8b46c")
            + path("M-23.8,12q24,5 47.6,0v8q-24,5 -47.6,0Z", "#4c8c58") + slab(-21, -32, 42, 7, "#ac9450")
            + line("M-18,-28h36", "#584820", 0.7, stroke_dasharray="2 2") + disc(0, -5, 15, 14, "#ece8d4")
            + path("M-11,-5l6,-5v10ZM7,-5l5,-4v8Z", "#48606c")
            + line("M-5,-5h13M-2,-9v8M1.5,-8.5v7M5,-7.5v5", "#48606c", 1.2) + kibble)


def pedal_bin() -> str:
    return (tub(-16, 21, 19, CHROME) + line("M-18.5,17q18.5,10 37,0", "#344050", 1.2) + disc(0, -15, 23, 9, "#d0b848")
            + disc(0, -19, 23, 10, lighter(CHROME, 0.15)) + ellipse(0, -20, 16, 6, "none", stroke=darker(CHROME, 0.25))
            + rod("M-5,-21q5,-7 10,0", CHROME, 1.8) + line("M-13,-3v17M-5,-1v17M4,-1v17M12,-3v17", "#344050", 1.2)
            + slab(-7, 24, 14, 4.5, "#48546c"))


def waiting_chair() -> str:
    plastic = "#5c8cc8"
    return (mirrored(rod("M15,-16V18", darker(CHROME, 0.3), 2.2), rod("M19,8l3,18", CHROME, 2.6))
            + slab(-22, -33, 44, 24, plastic, 8) + rect(-8, -27, 16, 4, darker(plastic, 0.7), rx=2)
            + slab(-24, -2, 48, 18, darker(plastic, 0.3), 6) + slab(-24, -7, 48, 19, lighter(plastic, 0.12), 6)
            + place(slab(-8, -5.5, 16, 11, PAPER, 0.5), paw(0, 0, "#8c5c3c", scale=0.7), x=6, y=2, turn=-12))


def clutter() -> list[str]:
    def page(x: float, y: float, turn: float) -> str:
        return place(slab(-7, -9, 14, 18, "#a8a8a4", 0.3), line("M-4,-5h8M-4,-2h8M-4,1h8M-4,4h5", "#585c68", 0.7),
                     x=x, y=y, turn=turn)

    yarn = (line("M-8,8C4,20 22,14 14,4S0,-6 10,-14t12,0", "#6c94c8", 1.1) + disc(-11, 4, 6.5, 6.5, "#6c94c8")
            + line("M-16,1q6,0 10,6M-16,5q4,0 7,4M-12,-2q4,1 7,5", "#2c4470", 0.7))
    prints = "".join(paw(x, y, "#141420", 40, 0.9) for x, y in ((-18, 14), (-3, 11), (-2, -5), (14, -8), (15, -20)))
    mouse = (line("M8,3q9,4 10,-3t7,-4", "#b08c8c", 1) + solid("M-11,4Q0,-10 8,0q2,5 -3,5Z", "#9094a4")
             + disc(-3, -3, 2.8, 2.8, "#b08c8c") + circle(-6.5, 1.5, 0.8, INK))
    pills = "".join(place(slab(-4, -1.8, 8, 3.6, "#b8bcc0", 1.8), rect(0, -1.2, 3.2, 2.4, "#5c94c0", rx=1),
                          x=x, y=y, turn=turn) for x, y, turn in ((-10, 6, 20), (2, 14, -50), (11, -4, 80)))
    return [group(art, opacity=0.65) for art in (yarn, prints, page(-7, -3, -20) + page(7, 5, 16),
                                                 place(mouse, x=-4, y=6, turn=-15), sock(-4, -8, "#8c7cb0", -40, 0.8),
                                                 pills)]


def build() -> None:
    shadow = ellipse(0, 20, 31, 11, radial(f"0.55 {INK} 0.65, 1 {INK} 0"))
    house = cardboard_box, armchair, potted_plant, books, laundry_basket, side_table
    clinic = pet_carrier, trolley, scales, diet_food, pedal_bin, waiting_chair
    tile("houseCover", [shadow + draw() for draw in house], height=72)
    tile("clinicCover", [shadow + draw() for draw in clinic], height=72)
    tile("floorClutter", clutter())
