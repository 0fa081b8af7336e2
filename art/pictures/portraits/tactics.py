"""Portraits for the comms panel, with the same heads as the figures."""

from drawing.cartoon import solid
from drawing.elements import line, mirrored, place
from drawing.png import save
from pictures.tactics.lodger import lodger_figure
from pictures.tactics.mage_parts import Mage
from pictures.tactics.mages import EMBER, FROST, SPARK
from pictures.tactics.pose import Pose, View
from pictures.tactics.vet import vet_figure

from .cats import SHOULDERS, portrait

SITTING = Pose(View.FRONT, 0)


def bust(mage: Mage, tilt: float) -> str:
    lapels = mirrored(line("M24,32 Q14,48 0,58", mage.cuff, 6))
    staff = place(mage.staff(SITTING), mage.magic(SITTING), x=39, y=44, turn=3, scale=1.6)
    return (place(solid(SHOULDERS, mage.robe, lapels, width=1.5), x=-5, y=5)
            + place(mage.head(SITTING), x=-6, y=15, turn=tilt, scale=0.88) + staff)


def build() -> None:
    faces = {
        "ember": portrait("#a04c1c", "#1c080c", bust(EMBER, -4)),
        "frost": portrait("#2464a0", "#06102a", bust(FROST, 4)),
        "spark": portrait("#a08850", "#1c1030", bust(SPARK, -6)),
        "lodger": portrait("#70401c", "#0c081c", place(lodger_figure(SITTING), y=26, scale=1.35)),
        "vet": portrait("#1c7058", "#0c081c", place(vet_figure(SITTING), y=29, scale=1.48)),
    }
    for name, art in faces.items():
        save(f"coven/{name}Face", art, 112, 112)
