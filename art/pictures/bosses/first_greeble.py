"""The First Greeble: a porcelain corner with one eye, which unfolds into a moth and then into a wheel of hands."""

from drawing.canvas import Canvas
from drawing.cycles import wave
from drawing.elements import group, place
from drawing.gradients import radial
from drawing.materials import BLOOD, GOLD, INK, LEMON, MINT, STEEL, Light, Material
from drawing.png import save
from drawing.shapes import Point, Shape, ahead, arc, box, curve, heading, mix, oval, resample, taper, trace
from drawing.sprite import Sprite, part, save_sprites
from pictures.portraits.cats import portrait
from pictures.ships.fittings import eye, lamp, neon

PORCELAIN = Material("#14102c #4a4478 #a09cc4 #e8e2f0 #fffaf4 #ffffff", "#b8fff0", 0.5)
NIGHT = Material("#04030e #0e0c2c #1c1c54 #343c88 #7088c8 #e0f0ff", "#90ffe0", 0.3)
LUNA = Material("#081828 #1c5060 #58a8a0 #b0ecd0 #ecfff0 #ffffff", "#ffffff", 0.2)
MOON = Light("#ffffff", "#b8c8ff", "#282870")
GILT, SILK = "#e8c468", "#d8e0ff"


def almond(width: float, height: float) -> Shape:
    return trace(f"{-width},0 0,{-2 * height}~ {width},0 0,{2 * height}~")


def open_eye(c: Canvas, x: float, y: float, width: float, angle: float = 0) -> None:
    with c.at(x, y, angle):
        c.plate(almond(width * 1.22, width * 0.68), GOLD, 0.6)
        c.fill(almond(width, width * 0.52), "#0a0620")
        with c.inside(almond(width, width * 0.52)):
            eye(c, 0, 0, width * 0.52, LEMON, socket=None)


def bone(c: Canvas, joints: Shape, root: float, tip: float) -> None:
    """A doll's limb, with a gilt ball at each joint."""
    widths = [root + (tip - root) * i / (len(joints) - 1) for i in range(len(joints))]
    for i in range(len(joints) - 1):
        c.plate(taper(joints[i:i + 2], widths[i], widths[i + 1] * 0.8), PORCELAIN)
    for joint, width in zip(joints[1:-1], widths[1:]):
        c.plate(oval(*joint, width * 0.58, sides=16), GOLD)


def hand(c: Canvas, curl: float = 6) -> None:
    """Hangs from a wrist at the origin. Its fingers are a joint too long."""
    for x, y, angle, length in ((-9, 26, 20, 13), (-3, 30, 6, 17), (3, 30, -6, 18), (9, 27, -19, 15), (11, 12, -62, 9)):
        joints = [(float(x), float(y))]
        for k in range(3):
            joints.append(ahead(length, angle + curl * k * (1 if x > 0 else -1), *joints[-1]))
        bone(c, joints, 6.4, 1.6)
    c.hull("0,-2 6,-2 15,14~ 12,30 0,33", PORCELAIN, 0.8)
    c.plate(box(0, -2, 16, 5, 1.5), GOLD)
    open_eye(c, 0, 17, 8)


def arm(c: Canvas, joints: str, scale: float) -> None:
    points = trace(joints)
    bone(c, points, 13, 6)
    with c.at(*points[-1], heading(*points[-2:]), scale):
        hand(c)


def mask(c: Canvas, _: float) -> None:
    """A ceiling and two walls, which can also be seen as a box."""
    c.halo(0, 0, 104, MOON, 0.55)
    for i in c.around(3):
        face = "0,0 -62,-36 0,-72 62,-36"
        c.plate(face, PORCELAIN, 0.25, (0.14, -0.1, 0)[i], trim=2)
        c.line("-46,-36 0,-63 46,-36", GILT, 1.3)
        c.line("-13,-46 0,-36~ 13,-46|-9,-43 -12,-38|0,-41 0,-35|9,-43 12,-38", "#38305c", 1.4)
        c.plate(taper("0,0 0,80", 7, 2), GOLD)
    c.plate(almond(52, 29), GOLD, 0.5)
    c.fill(almond(45, 24), radial("0 #282068, 1 #06030f"))


def gaze(c: Canvas, _: float) -> None:
    """An iris set off centre, so that turning it makes it look about."""
    c.halo(0, 5, 28, LEMON, 0.5)
    eye(c, 0, 5, 17, LEMON, socket=None, pupil=0.16)


def veil(c: Canvas) -> None:
    """A cobweb, worn as a train."""
    hem = [ahead(150 - abs(angle) * 0.22, angle) for angle in range(-72, 73, 18)]

    def thread(a: Point, b: Point, share: float) -> Shape:
        start, end = mix((0, 0), a, share), mix((0, 0), b, share)
        return curve(start, mix((0, 0), mix(start, end, 0.5), 0.86), end, 8)

    for a, b in zip(hem, hem[1:]):
        c.fill([(0, 0), *thread(a, b, 0.94)], "#6068c8", 0.3)
        for share in (0.5, 0.62, 0.74, 0.85, 0.94):
            c.line(thread(a, b, share), SILK, 0.8, 0.75)
    for end in hem:
        c.line([(0, 0), end], SILK, 1, 0.9)
        lamp(c, *end, 2.4, MOON)


def halo(c: Canvas, _: float) -> None:
    for i in c.around(36):
        c.line(f"0,98 0,{112 if i % 3 else 128}", GILT, 1.2, 0.9)
        if i % 3 == 0:
            lamp(c, 0, 128, 2.2, MOON)
    neon(c, arc(98, 0, 360), MOON, 1.4)
    c.line(arc(104, 0, 360), GILT, 0.8)


def _wing(c: Canvas, outline: str, spot: Point, size: float) -> None:
    rim = trace(outline)
    c.plate(rim, NIGHT, 0.3, 0.1)
    panel = [mix(rim[0], point, 0.87) for point in rim]
    c.plate(panel, LUNA, 0.5, 0.04)
    with c.inside(panel):
        c.fill(oval(*rim[0], 130), radial("0 #201860, 0.45 #4048a8 0.6, 1 #4048a8 0"))
    for point in resample(rim, 22)[3:-3]:
        c.line([rim[0], mix(rim[0], point, 0.87)], "#283868", 0.8, 0.6)
        c.fill(oval(*mix(rim[0], point, 0.935), 2.6, sides=12), "#fff4d0")
    c.line(rim + rim[:1], GILT, 1.6)
    c.plate(oval(*spot, size * 1.4, size * 1.15), NIGHT, 0.3)
    open_eye(c, *spot, size, -18)


def forewing(c: Canvas) -> None:
    _wing(c, "14,-8 90,-112~ 244,-122 236,-66~ 204,-44~ 190,14~ 100,18~", (150, -54), 25)


def hindwing(c: Canvas) -> None:
    _wing(c, "12,4 120,-6~ 176,44~ 150,96~ 116,112~ 150,196 96,160~ 78,110~ 36,84~", (102, 54), 18)


def feeler(c: Canvas) -> None:
    spine = resample(trace("12,-52 24,-112~ 78,-138"), 20)
    for i, (a, b) in enumerate(zip(spine[3:], spine[4:])):
        for side in (-60, 60):
            c.line([a, ahead(4 + 13 * wave(i / 32), heading(a, b) + side, *a)], "#fff0c0", 1.3)
    c.plate(taper(spine, 4, 1), GOLD)


def abdomen(c: Canvas) -> None:
    for i in range(5, -1, -1):
        c.plate(oval(0, 56 + i * 11, 24 - i * 3.4, 12), PORCELAIN, 0.9, -0.02 * i)
        lamp(c, 0, 62 + i * 11, 1.8, MINT)


def hands(c: Canvas, _: float) -> None:
    """Eleven hands, for the eleven thumbs."""
    for _turn in c.around(11):
        arm(c, "0,50 12,84 0,114", 0.82)


def eye_ring(c: Canvas, _: float) -> None:
    c.plate(oval(0, 0, 96), NIGHT, 0.2, trim=2)
    c.line(arc(96, 0, 360), GILT, 2)
    for _turn in c.around(12):
        open_eye(c, 0, 79, 15)


def great_eye(c: Canvas, _: float) -> None:
    c.plate(oval(0, 0, 63), GOLD, 0.3)
    c.plate(oval(0, 0, 58), PORCELAIN, 1, 0.12)
    for i in c.around(14):
        c.line(f"0,57 {i % 3 * 3 - 3},50~ 2,44 -2,38", GILT, 0.9)


def great_gaze(c: Canvas, _: float) -> None:
    c.fill(oval(0, 13, 38), INK)
    eye(c, 0, 13, 35, LEMON, socket=None, pupil=0.14)


def pointing_hand(c: Canvas, t: float) -> None:
    """The hand that held the laser pointer, and still does."""
    c.halo(0, -6, 56, MOON, 0.45)
    c.plate(box(0, 22, 9, 58, 2), STEEL, 0.9)
    with c.at(0, -42, scale=1.15):
        hand(c, 15 + 5 * wave(t))
    lamp(c, 0, 52, 4.4, BLOOD)


def face() -> str:
    c = Canvas()
    halo(c, 0)
    for _ in c.both():
        arm(c, "120,150 100,110 74,84", 1)
    mask(c, 0)
    gaze(c, 0)
    for _ in c.both():
        with c.at(66, 104, 160, 1.1):
            hand(c)
    return portrait("#343078", "#060414", place(group(c.svg()), y=-6, scale=0.56))


def build() -> None:
    save_sprites("bosses", [
        Sprite("greebleMask", mask),
        Sprite("greebleGaze", gaze),
        Sprite("greebleHalo", halo),
        part("greebleVeil", veil),
        part("greebleHighArm", lambda c: arm(c, "30,-30 84,-104 150,-92", 0.85)),
        part("greebleMidArm", lambda c: arm(c, "40,-8 126,-52 176,-8", 0.95)),
        part("greebleLowArm", lambda c: arm(c, "36,16 110,8 128,52", 0.85)),
        part("greebleForewing", forewing),
        part("greebleHindwing", hindwing),
        part("greebleFeeler", feeler),
        part("greebleAbdomen", abdomen),
        Sprite("greebleHands", hands),
        Sprite("greebleEyeRing", eye_ring),
        Sprite("greebleGreatEye", great_eye),
        Sprite("greebleGreatGaze", great_gaze),
        Sprite("greebleHand", pointing_hand, 4),
    ], palette=256)
    save("avatars/firstGreeble", face(), 112, 112)
