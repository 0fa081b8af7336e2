"""The toolkit that every picture is drawn with. Lengths are view pixels, with y down and (0, 0) in the middle.

To add a sprite:

1. Draw it in a file under pictures/, and save it from that file's build():

       def wasp(c: Canvas, t: float) -> None:  # t runs from 0 up to 1 over the frames.
           for _ in c.both():
               c.plate(f"4,-6 22,{-12 + 3 * wave(t)} 16,6~ 4,8", STEEL)
           c.hull("0,-16 9,-10~ 7,10 0,20", JADE)

       def build() -> None:
           save_sprites("enemies", [Sprite("wasp", wasp, frames=6)])

2. Run `art/build pictures ships/FILE`, which writes gfx/enemies/wasp.png. No list of files needs to know about it.
3. Name the PNG in a sprites.json under data/, and commit it with its source.

Lit hulls and limbs: draw `shapes` in `materials` on a `canvas`, and save them with `sprite`. Ready-made eyes, guns and
engines are in pictures/ships/fittings.py.
Flat art and scenery: join `elements` made of `paths`, and write them with `png.save`. `cartoon` inks figures, and
`mesh` shades 3D solids. Ready-made skies, planets and rocks are in pictures/scenery/space.py.
Both kinds share `colour`, `gradients`, `filters` and `cycles`.
"""
