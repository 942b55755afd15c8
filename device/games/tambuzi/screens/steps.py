"""What to do with the real pieces, as a list of pictures and words."""

from collections.abc import Sequence

from device.engine.prompt import N_
from device.ui import pieces
from device.ui.area import FINGER, Area
from device.ui.controls import card
from device.ui.stage import Stage
from device.ui.words import _

Step = tuple[str, str]

TAKE_A_TILE = ("tile", N_("Outside? Take the lowest tile"))
TURN_A_HUT = (
    ("turn-hut", N_("Turn over a hut with no number")),
    ("monkey", N_("Its animal goes to the monkey")),
    ("on-mats", N_("All others onto their mats")),
)
ADD_UP = ("drop", N_("Only three animals left? Add up!"))


def listed(stage: Stage, area: Area, steps: Sequence[Step]) -> None:
    for place, (art, words) in zip(area.rows(len(steps)), steps, strict=True):
        picture, room = card(stage, place).inset(0, -2).left(min(FINGER, place.h))
        pieces.picture(stage, picture, art)
        stage.text(room, _(words), 17, align="left")
