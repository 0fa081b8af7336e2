"""The scores, by the name of the file that each becomes."""

from . import (beetroot, greeble, ground, guardian, hive, intermission, kale, mars, maw, parsnip, radish, raid, seance,
               seer, surgery, title, tyrant)

PIECES = {
    piece.__name__.rpartition(".")[2].capitalize(): piece.compose
    for piece in (title, radish, parsnip, kale, beetroot, mars, guardian, maw, hive, seer, tyrant, greeble,
                  intermission, ground, raid, seance, surgery)
}
