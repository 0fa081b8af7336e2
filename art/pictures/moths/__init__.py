"""The pictures of the example mod in mods/moths."""

FOLDER = "mods/moths/gfx"
