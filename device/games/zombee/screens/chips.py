"""The meadow of chips."""

from device.games.zombee.pages.chance import TapChip, Turned
from device.games.zombee.rules import chips
from device.games.zombee.rules.chips import FaceUp
from device.games.zombee.rules.pieces import PLACES, Chip
from device.ui.area import Area
from device.ui.stage import Stage
from device.ui.words import _

_TURN_SECONDS = 0.35


def meadow(stage: Stage, area: Area, face_up: FaceUp, turned: Turned | None) -> None:
    share = stage.progress(turned.at if turned else None, _TURN_SECONDS)
    cells = area.tiles(PLACES, gap=0)
    for at, (cell, chip) in enumerate(zip(cells, chips.meadow(face_up), strict=True)):
        stage.target(cell, TapChip(at))
        turning = share if chip and turned and turned.flip.at == at else 1
        name = chip if chip and turning > 0.5 else "back"
        stage.art(cell.inset(2), f"chip-{name}", stretch=(abs(2 * turning - 1), 1))


def odds(face_up: FaceUp) -> str:
    hidden = chips.face_down(face_up)
    if not hidden[Chip.ZOMBEE]:
        return ""
    return _("1 in {count}").format(count=sum(hidden.values()))
