"""Drawings that carry a number."""

from collections.abc import Sequence

from device.ui.area import Area
from device.ui.colours import CREAM, INK
from device.ui.controls import caption
from device.ui.stage import Stage
from device.ui.typesetting import SMALLEST


def tile(stage: Stage, area: Area, points: int | str) -> None:
    area = area.square()
    stage.art(area, "tile")
    stage.text(area.at(0.5, 0.47, area.w), str(points), max(SMALLEST, area.w * 0.62), INK)


def hut(stage: Stage, area: Area, name: str) -> None:
    """Only the numbered huts show their name."""
    area = area.square()
    stage.art(area, "hut")
    if name.isdigit():
        sign = area.at(0.5, 0.3, max(17, area.w * 0.36))
        stage.disc(sign, CREAM)
        stage.text(sign, name, sign.w * 0.82, INK)


def picture(stage: Stage, area: Area, name: str) -> None:
    """Any drawing by name, "tile 3" and "hut 8" among them."""
    match name.split():
        case ["tile", points]:
            tile(stage, area, points)
        case ["hut", number]:
            hut(stage, area, number)
        case _:
            caption(stage, area, name, "")


def row(stage: Stage, area: Area, names: Sequence[str], most: float = 1e6, gap: float = 0) -> None:
    """Drawings as large as fits, in further rows if that lets them be larger."""
    for place, name in zip(area.tiles(len(names), most, gap), names, strict=True):
        picture(stage, place, name)
