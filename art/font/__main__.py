"""Builds fonts/Starclaw.ttf."""

import os
import unicodedata
from typing import Any

import fontforge  # type: ignore[import]

from drawing.png import ROOT

from . import glyphs
from .pen import Contour, moved, outline, span

ASCENT = 950
DESCENT = 250
DIGIT_ADVANCE = 670
SPACE_ADVANCE = 300
BEARING = 54
# Applied to every finished glyph, bearings and all.
WIDEN = 1.07
# Diagonals and open sides bring their own white space.
LEFT_BEARINGS = dict.fromkeys("AVWXYvwx/\\", 16) | dict.fromkeys("TJft", 28) | {"j": -30, "a": 46, "I": 68, "i": 62}
RIGHT_BEARINGS = (
    dict.fromkeys("AKVWXYkvwx/\\", 16) | dict.fromkeys("CEFLTRcflrt", 32) | {"e": 48, "I": 68, "i": 62}
)
ACCENTED = [chr(code) for code in range(0xC0, 0x180)] + list("ȘșȚț")


def accented(letter: str) -> tuple[str, list[Contour]]:
    """The base letter and the accent placed on it."""
    base, mark = list(unicodedata.normalize("NFD", letter))
    if mark in glyphs.MARKS_ABOVE:
        base = {"i": "ı", "j": "ȷ"}.get(base, base)
    left, right = span(outline(glyphs.GLYPHS[base]))
    middle = (left + right) / 2
    if mark in glyphs.MARKS_ABOVE:
        stem = {"L": 40, "l": 0, "h": 0, "ȷ": 100, "J": 340}.get(base, middle)
        height = 780 if base in "hl" else 755 if base.isupper() else 610
        return base, moved(outline(glyphs.MARKS_ABOVE[mark]), stem, height)
    if mark == "\u0328":
        return base, moved(outline(glyphs.OGONEK), right - (110 if base == "U" else 10))
    cedilla = mark == "\u0327" and base in "CcSsTt"
    return base, moved(outline(glyphs.CEDILLA if cedilla else glyphs.COMMA_BELOW), middle)


def add_glyph(font: Any, letter: str, base: str, extra: list[Contour]) -> None:
    body = outline(glyphs.GLYPHS[base])
    left, right = span(body)
    if base in glyphs.DIGITS:
        shift, advance = (DIGIT_ADVANCE - left - right) / 2, float(DIGIT_ADVANCE)
    else:
        # An accent may use up the bearings and a little more, but must not run into the next letter.
        outer_left, outer_right = span(body + extra)
        overhang = -BEARING if letter in "Ĳĳ" else 20
        shift = max(LEFT_BEARINGS.get(base, BEARING) - left, -outer_left - 30)
        advance = shift + max(right + RIGHT_BEARINGS.get(base, BEARING), outer_right - overhang)
    glyph = font.createChar(ord(letter))
    pen = glyph.glyphPen()
    for contour in moved(body + extra, shift):
        first, *rest = [(round(x * WIDEN), round(y)) for x, y in contour]
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    del pen  # FontForge finishes the glyph when its pen goes.
    glyph.removeOverlap()
    glyph.round()
    glyph.width = round(advance * WIDEN)


def add_kerning(font: Any) -> None:
    font.addLookup("kern", "gpos_pair", (), (("kern", (("DFLT", ("dflt",)), ("latn", ("dflt",)))),))
    font.addLookupSubtable("kern", "pairs")
    for lefts, rights, change in glyphs.KERNING:
        for left in lefts:
            for right in rights:
                font[ord(left)].addPosSub("pairs", font[ord(right)].glyphname, change)


def new_font() -> Any:
    font = fontforge.font()
    font.encoding = "UnicodeBmp"
    font.fontname = font.familyname = font.fullname = "Starclaw"
    font.copyright = "The Starclaw authors"
    font.version = "1.0"
    font.appendSFNTName("English (US)", "UniqueID", "Starclaw 1.0")
    font.ascent, font.descent = 800, 200  # Their sum is the em; the line's extent follows.
    line = {
        "hhea_ascent": ASCENT, "os2_typoascent": ASCENT, "os2_winascent": ASCENT,
        "hhea_descent": -DESCENT, "os2_typodescent": -DESCENT, "os2_windescent": DESCENT,
    }
    for name, value in line.items():
        setattr(font, name + "_add", 0)
        setattr(font, name, value)
    font.hhea_linegap = font.os2_typolinegap = 0
    font.os2_capheight, font.os2_xheight = 700, 540
    return font


def main() -> None:
    os.environ["SOURCE_DATE_EPOCH"] = "1700000000"  # Fixes the file's time stamps.
    font = new_font()
    for space in " \u00a0":
        font.createChar(ord(space)).width = SPACE_ADVANCE
    for letter in glyphs.GLYPHS:
        add_glyph(font, letter, letter, [])
    for letter, (base, strokes) in glyphs.STRUCK.items():
        add_glyph(font, letter, base, outline(strokes))
    for letter in ACCENTED:
        if letter not in glyphs.GLYPHS and letter not in glyphs.STRUCK:
            add_glyph(font, letter, *accented(letter))
    add_kerning(font)
    # SDL_ttf reads the old kern table when it is built without HarfBuzz.
    font.generate(str(ROOT / "fonts/Starclaw.ttf"), flags=("opentype", "old-kern", "no-FFTM-table"))


main()
