"""One face of a die, a spinner or a bag's piece."""

from pathlib import Path

from device.games.kits.rules.pieces import Bag, Colour, Countdown, Dice, Face, Piece, Spinner
from device.match.history import Person
from device.ui import people
from device.ui.area import Area
from device.ui.colours import INK
from device.ui.stage import Stage
from device.ui.widgets import SMALLEST, Photo

_PIPPED = range(1, 7)


def face(stage: Stage, area: Area, shown: Face, *, pips: bool = False) -> None:
    area = area.square()
    if isinstance(shown, Person):
        stage.art(area, people.face(shown))
    elif pips and shown in _PIPPED:
        stage.art(area, f"pips-{shown}")
    else:
        stage.art(area, "plain-die")
        inside = area.inset(area.w * 0.13)
        if isinstance(shown, Colour):
            stage.art(inside, f"shape-{shown}")
        elif isinstance(shown, Path):
            stage.widgets.append(Photo(inside, shown))
        else:
            size = inside.w * (0.8 if len(str(shown)) < 3 else 0.5)
            stage.text(inside, str(shown), max(SMALLEST, size), INK)


def has_pips(die: tuple[Face, ...]) -> bool:
    """A die with a seven shows figures on all its faces."""
    return all(each in _PIPPED for each in die if isinstance(each, int))


def emblem(piece: Piece) -> str:
    if isinstance(piece, Countdown):
        return "alarm" if piece.hidden else "sand-timer"
    return {Dice: "pips-5", Spinner: "spinner", Bag: "bag"}.get(type(piece), "star")
