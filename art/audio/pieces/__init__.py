"""The scores, by the name of the file that each becomes."""

from . import beetroot, ground, guardian, intermission, kale, mars, maw, parsnip, radish, raid, seance, surgery, title

PIECES = {
    piece.__name__.rpartition(".")[2].capitalize(): piece.compose
    for piece in (title, radish, parsnip, kale, beetroot, mars, guardian, maw, intermission, ground, raid, seance, surgery)
}
