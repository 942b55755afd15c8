"""The hand that shows what the box is waiting for."""

from math import pi, sin

from device.engine.commands import Command
from device.ui.area import Area
from device.ui.stage import Stage

_SECONDS = 1.5


def after_press(stage: Stage, area: Area, pressed_at: float | None) -> None:
    """A press that has nothing to roll only makes the hand knock there."""
    share = stage.progress(pressed_at, _SECONDS)
    if share < 1:
        hand(stage, area.moved(0, -10 * abs(sin(3 * pi * share)) // 1))


def at_action(stage: Stage, action: Command | None) -> None:
    for target in stage.targets:
        if target.action == action:
            hand(stage, target.area.right(target.area.side)[0].moved(0, stage.bob()))


def hand(stage: Stage, area: Area) -> None:
    stage.art(area.at(0.5, 0.5, 44).moved(area.side * 0.3, area.side * 0.1), "hand", turn=24)
