"""The matrix and the button, beside the screen in a window."""

from device.ui.area import Area
from device.ui.colours import GOLD, NIGHT, PLUM
from device.ui.stage import Stage
from device.ui.widgets import Direct, Dots, Gesture
from device.ui.words import _


def stand_ins(stage: Stage, area: Area) -> None:
    stage.panel(area, NIGHT, 0)
    matrix, button = area.inset(8).rows(2)
    stage.panel(matrix.square(), PLUM, 8)
    stage.widgets.append(Dots(matrix.square().inset(3), stage.view.picture))
    down = stage.target(button, Direct.PRESS, Gesture.DRUM) is not None
    label, button = button.bottom(30)
    stage.disc(button.square(), GOLD if stage.view.lamp else PLUM)
    stage.art(button.square().inset(12), "buzzer-down" if down else "buzzer")
    stage.text(label, _("Space or Enter"), 12)
