"""The pounce's spirit, gem and icon, and the beacon that a fallen partner waits in."""

from drawing.colour import blend
from drawing.cycles import loop, pulse
from drawing.elements import circle, ellipse, glow, group, hoop, line, mirrored, path, place
from drawing.filters import bloomed, blurred
from drawing.gradients import linear, radial
from drawing.paths import arc_path, polygon, star
from drawing.png import save
from drawing.shapes import polar, sym, taper
from pictures.emblems import CAT_HEAD, paw

INK = "#04121a"


def aura() -> str:
    """A roaring head, whose open jaws leave the middle clear for the ship."""
    head = polygon(sym("0,-72 16,-73~ 30,-66 46,-84~ 66,-92 74,-66~ 65,-42 78,-22 70,-22 88,4 75,1 86,30 69,22 70,52 "
                       "55,41 46,68 36,58 22,80~ 0,82"))
    eye = path("M13,-37 Q26,-54 49,-53 Q42,-32 13,-37Z M31,-50 Q27,-43 31,-37 Q35,-43 31,-50Z", "#fff",
               fill_rule="evenodd")
    stripes = "".join(path(polygon(taper(spine, width)), "#fff", opacity=0.6) for spine, width in (
        ("12,-70 13,-60~ 7,-50", 6), ("68,-30 58,-28~ 48,-22", 7), ("72,-8 62,-10~ 51,-8", 7), ("68,16 60,10~ 50,9", 6),
        ("44,-62 54,-72~ 62,-82", 11)))
    fangs = path(polygon(taper("30,-9 35,8~ 28,27", 11)) + polygon(taper("24,60 30,50~ 28,36", 8)), "#fff")
    jaws = line("M0,-22 Q10,-8 28,-11 Q44,-10 43,14 Q42,44 26,61 Q14,68 0,68 M10,-40 Q9,-33 15,-28", "#fff", 2)
    whiskers = "".join(path(polygon(taper(f"34,{y} 66,{y - 8}~ 96,{y * 3 + 36}", 2)), "#fff", opacity=0.7)
                       for y in (-20, -16, -12))
    face = mirrored(eye, stripes, fangs, jaws, whiskers) + path("M-10,-31 H10 L0,-21Z", "#fff")
    return (path(head, radial("0.3 #fff 0, 0.7 #fff 0.14, 1 #fff 0.45"))
            + blurred(4, line(head, "#fff", 6, opacity=0.6))
            + line(head, "#fff", 2.2) + bloomed(2.5, face))


def gem(t: float) -> str:
    """A cut stone that turns by one facet over the strip."""
    waist = [(*polar(10, 60 * (i + t)), 60 * (i + t)) for i in range(-1, 5)]
    facets = ""
    for (x0, z0, turn), (x1, z1, _) in zip(waist, waist[1:]):
        if z0 + z1 > 0:
            light = pulse(turn / 360)
            a, b = (x0, -3 + z0 * 0.15), (x1, -3 + z1 * 0.15)
            facets += line(polygon([a, b, (0, 12)]), "#fff6c0", 0.4, blend("#8a6400 #d8a800 #ffe23c", light))
            facets += line(polygon([a, b, (x1 * 0.55, -9), (x0 * 0.55, -9)]), "#fff6c0", 0.4,
                           blend("#d8a800 #ffe650 #fffbd8", light))
    glint = place(path(star(4, 6, 1), "#fff"), x=-4, y=-6, scale=round(0.4 + 0.7 * pulse(t), 2))
    return glow(0, 0, 16, "#ffe040", 0.9, 1.2) + facets + glint


def beacon() -> str:
    fur = linear("0 #ffe9b8, 1 #e0a050")
    face = (mirrored(ellipse(4.4, 0.6, 2.2, 2.8, INK), circle(3.8, -0.4, 0.8, "#fff"),
                     path("M8.8,-8.2 5.4,-5.4 9.2,-3.6Z", "#a85a34"), line("M0,5.6 Q1.4,7.8 3,6.4", INK, 0.6))
            + path("M-1.3,4 H1.3 L0,5.6Z", "#a85a34"))
    paws = mirrored(place(ellipse(0, 0.5, 10, 11, fur, stroke=INK, stroke_width=2),
                          place(paw("#a85a34"), scale=0.6), x=11, y=8, turn=20, scale=0.4))
    cat = ellipse(0, 11, 8, 8, "#eef4ff", stroke=INK, stroke_width=1) + place(
        line(CAT_HEAD, INK, 1, fur), face, y=-3, scale=1.1) + paws
    bubble = circle(0, 0, 22, radial("0.6 #9fe8ff 0.05, 0.9 #9fe8ff 0.35, 1 #fff 0.8")) + bloomed(
        1.5, hoop(22, "#c8f4ff", 1.2))
    shine = group(line(arc_path(18.5, 200, 245), "#fff", 2), line(arc_path(18.5, 20, 45), "#fff", 1), opacity=0.8)
    return circle(0, 0, 22, "#0a2848", opacity=0.7) + cat + bubble + shine


def build() -> None:
    save("effects/pounceAura", place(aura(), y=-22), 208, 248)
    save("effects/pounceGem", loop(gem, 6), 32, 32)
    save("effects/beacon", beacon(), 56, 56)
    save("ui/pawIcon", place(paw("#fff"), y=0.8, scale=1.15), 28, 28)
