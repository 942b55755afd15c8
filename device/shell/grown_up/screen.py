"""The sum, over a pad of digits."""

from device.engine.commands import Do, Type
from device.shell.grown_up.page import GrownUpScene
from device.ui.colours import CREAM, GOLD, GREEN, INK, TEAL
from device.ui.controls import BACK, button, card, frame, key, say
from device.ui.stage import Stage
from device.ui.widgets import Gesture

_DIGITS = "1234567890"


def grown_up(stage: Stage, scene: GrownUpScene) -> None:
    stage.typing = True
    asked, pad = say(stage, frame(stage, "night", BACK), "lock").top(76)
    large, small = scene.factors
    words = f"{large} \N{MULTIPLICATION SIGN} {small} = {scene.typed or '?'}"
    stage.text(card(stage, asked), words, 40, GOLD)
    *places, erase, done = pad.grid(len(_DIGITS) + 2, 6 if stage.area.wide else 3)
    for place, digit in zip(places, _DIGITS, strict=True):
        stage.text(key(stage, place, Type(digit), CREAM, Gesture.DRUM), digit, 32, INK)
    button(stage, erase, Do.ERASE, "icon-backspace", fill=TEAL, gesture=Gesture.DRUM)
    button(stage, done, Do.YES, "icon-check", fill=GREEN)
