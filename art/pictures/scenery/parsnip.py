"""Parsnip belt: amber dust, a far sun, rock fields and what the miners left behind."""

from random import Random

from drawing.elements import circle, ellipse, glow, group, place
from drawing.filters import blurred, roughened
from drawing.gradients import falloff
from drawing.mesh import Mesh, Surface, box, lathe, moved, picture, rock, turned

from .space import backdrop, banded, cloud, distant, filaments, globe, haze, rock_field, sky

STEEL = Surface("#0a0a0e #1c1d24 #3e3c3e #70665a", "#0a0503", "#b8a060", 0.04, 0.08)
PAINT = Surface("#120c05 #32220c #5e4016 #866028", "#0a0503", mottle=0.1)
AIR = "#2a1a0c"
STONE = "#0e0907 #1f150f #46321f #7c5e3a"


def sun() -> str:
    random = Random(2)
    ray = falloff("#d8a860", 1.4)
    rays = (place(ellipse(0, 0, random.uniform(140, 290), random.uniform(3, 14), ray, opacity=0.16),
                  turn=random.uniform(0, 180)) for _ in range(26))
    return (glow(0, 0, 300, "#a8702c", 0.8, power=2.2) + group(*rays)
            + ellipse(0, 0, 298, 6, ray, opacity=0.6) + glow(0, 0, 120, "#e8c078", 0.85)
            + blurred(2.5, circle(0, 0, 36, "#d4b880"))
            + place(globe(44, banded(44, "#1c120a #382412", 1, 4), "#e8c078", "#1a0f08", 0.16), x=30, y=30))


def truss(length: int, width: float) -> Mesh:
    """A lattice girder that runs along x from the origin."""
    mesh = [face for side in (-1, 1) for face in box((length / 2, side * width / 2, 0), (length, 3.5, 6), PAINT)]
    for i in range(int(length / width)):
        mesh += moved(turned(box((0, 0, 0), (width * 1.35, 2, 2), PAINT), z=45 if i % 2 else -45), x=(i + 0.5) * width)
    return mesh


def rig() -> str:
    """A bucket-wheel digger, still bolted to its asteroid."""
    wheel = lathe([(34, -5), (34, 5), (44, 5), (44, -5)], 18, STEEL) + lathe([(10, -8), (10, 9), (0, 12)], 8, PAINT)
    for i in range(9):
        wheel += turned(box((22, 0, 0), (28, 3, 3), STEEL) + box((50, 0, 0), (14, 15, 14), PAINT, 0.6), z=40 * i)
    mesh = lathe([(52, -14), (52, 0), (42, 8), (0, 8)], 14, STEEL) + box((0, 0, 22), (66, 42, 28), PAINT, 0.85)
    mesh += box((-10, 0, 44), (28, 26, 18), STEEL, 0.8) + moved(truss(150, 18), x=26, z=22) + moved(wheel, x=180, z=32)
    mesh += turned(moved(truss(84, 13), x=20, z=22) + box((108, 0, 22), (24, 32, 22), STEEL), z=168)
    for x, y in ((-34, 50), (-6, 60), (22, 54)):
        mesh += moved(lathe([(12, -16), (12, 24), (7, 31), (0, 32)], 10, STEEL), x, y)
    stone = roughened(0.05, 2.4, picture(rock(130, Surface(STONE, mottle=0), Random(8))))
    return place(stone, x=-40, y=40) + place(picture(turned(mesh, x=32, z=-34)), x=-24, y=6)


def wreck() -> str:
    """An ore freighter with its back broken."""
    random = Random(6)

    def half(profile: list[tuple[float, float]]) -> Mesh:
        hull = [face for face in lathe(profile, 12, STEEL) if face[0][0][2] > random.uniform(10, 75)]
        for z in range(8, 80, 16):
            hull += lathe([(33, z), (38, z), (38, z + 4), (33, z + 4)], 12, PAINT)
        mesh = turned(hull, y=90) + truss(90, 14)
        for x in range(92, 170, 26):
            for y in (-46, 46):
                mesh += box((x, y, 4), (22, 24, 26), random.choice([STEEL, PAINT]))
        return mesh
    bow = half([(40, 0), (40, 170), (30, 204), (12, 226), (0, 228)]) + box((160, 0, 46), (40, 30, 22), STEEL, 0.7)
    stern = half([(40, 0), (40, 176), (28, 186), (0, 186)])
    for y in (-22, 22):
        stern += moved(turned(lathe([(12, 0), (11, 12), (20, 42), (16, 42), (0, 12)], 10, STEEL), y=90), 180, y, 8)
    mesh = turned(moved(bow, x=16), x=24, y=-14, z=-42) + turned(moved(stern, x=20), x=-20, y=-12, z=164)
    for _ in range(34):
        scrap = box((0, 0, 0), (random.uniform(4, 17), random.uniform(3, 11), random.uniform(1, 6)), STEEL)
        tumbled = turned(scrap, *(random.uniform(0, 180) for _ in "xyz"))
        mesh += moved(tumbled, random.gauss(14, 42), random.triangular(-50, 115, 40))
    return place(picture(mesh), x=18, y=28)


def build() -> None:
    sky("parsnipSky", "#0b0706", 8, "#ffd8a0 #fff0d8",
        cloud("0.0016 0.0034", 31, "#1c1008 #2a180c #46290f #6a4418", "0 0.35 0.75 0.9"),
        cloud("0.003", 12, "#0c1626 #0c1626 #142238 #243a54", "0 0.05 0.6 0.85"),
        filaments("0.003 0.007", 5, "#50280c #80541c #b88c48", "0 0.42 0.8"),
        cloud("0.0026 0.005", 9, "#50300f #50300f #50300f #66421a #150c07 #090504 #060303",
              "0 0 0.04 0.26 0.8 0.9 0.95"))
    backdrop("parsnipSun", sun(), 600, 600, 0.75)
    backdrop("parsnipFarRocks", rock_field(880, 380, 480, 17, "#140d08 #22170e #3a2918 #564026", 1), 880, 380)
    backdrop("parsnipRig", distant(AIR, 0.1, rig()), 440, 400, 1.5, palette=256)
    backdrop("parsnipWreck", distant(AIR, 0.16, wreck()), 460, 340, 1.5, palette=256)
    backdrop("parsnipRocks", rock_field(520, 340, 44, 44, "#0e0907 #1a120d #302216 #503c27", 4, -0.55), 520, 340)
    haze("parsnipHaze", 7, "#4a2c10 #8a6028", 0.34)
