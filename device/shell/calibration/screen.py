"""A target to touch."""

from device.shell.calibration.page import CalibrationScene
from device.ui.area import FINGER
from device.ui.colours import GOLD
from device.ui.controls import backdrop, card
from device.ui.stage import Stage
from device.ui.widgets import Direct
from device.ui.words import _


def calibration(stage: Stage, scene: CalibrationScene) -> None:
    backdrop(stage, "night")
    stage.target(stage.area, Direct.FEEL)
    text = _("That missed. Once more!") if scene.missed else _("Touch the middle of the target.")
    stage.text(card(stage, stage.area.at(0.5, 0.3, 250, 52)), text)
    stage.art(stage.area.at(*scene.target, FINGER), "icon-target", GOLD)
