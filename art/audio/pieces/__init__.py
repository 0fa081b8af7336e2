"""The scores, by the name of the file that each becomes."""

from . import (beetroot, ground, guardian, hive, intermission, kale, mars, maw, parsnip, radish, raid, seance, seer,
               surgery, title)

PIECES = {
    piece.__name__.rpartition(".")[2].capitalize(): piece.compose
    for piece in (title, radish, parsnip, kale, beetroot, mars, guardian, maw, hive, seer, intermission, ground, raid,
                  seance, surgery)
}
