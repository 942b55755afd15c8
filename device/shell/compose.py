"""Lays out a whole view: its scene's screen, and what goes over or beside any screen."""

from device.app.looks import LOOKS
from device.engine.commands import Hint
from device.engine.idle import Light
from device.match.refusal import Reason
from device.shell.game_screens import Saying
from device.shell.lessons import screen as lessons
from device.shell.screens import SCREENS
from device.ui import words
from device.ui.area import GAP, Area
from device.ui.colours import GOLD, INK, NIGHT, PLUM, RED
from device.ui.controls import PROMPT, banner
from device.ui.stage import Stage
from device.ui.widgets import Direct, Dots, Gesture, Text
from device.ui.words import N_, _

SCENES = {kind: screen for look in LOOKS.values() for kind, screen in look.screens.items()}
SCENES |= SCREENS

REFUSALS: dict[Reason, Saying] = {
    Hint.HOLD: Saying(N_("Keep your finger on it."), ("hand", "icon-hourglass")),
    Hint.NOT_YOUR_TURN: Saying(N_("Wait for your turn."), ("icon-hourglass",)),
    Hint.NAME_TAKEN: Saying(N_("Another player has that name."), ("icon-person",)),
    Hint.NAME_FULL: Saying(N_("The name cannot be longer."), ("icon-pencil",)),
    Hint.NOTHING_MISSING: Saying(N_("First tap what is missing."), ("hand", "dice")),
    Hint.CAPPED: Saying(N_("The volume is at its limit."), ("icon-cap",)),
    **{reason: saying for look in LOOKS.values() for reason, saying in look.refusals.items()},
}
_NOT_NOW = Saying(N_("Not just now."), ("icon-cross",))


def compose(stage: Stage) -> None:
    view = stage.view
    if view.light >= Light.DARK:
        return
    words.speak(view.settings.language)
    if view.tip:
        lessons.tip(stage, view.tip)
    else:
        SCENES[type(view.scene)](stage, view.scene)
    if view.refusal:
        _refusal(stage, REFUSALS.get(view.refusal, _NOT_NOW))
    if view.troubled and not view.at_home:
        sign = Area(stage.area.x, stage.area.y, 22, 22)
        stage.disc(sign, GOLD)
        stage.art(sign.inset(4).moved(0, -1), "icon-warning", INK)


def stand_ins(stage: Stage, area: Area) -> None:
    """The matrix and the button, beside the screen in a window."""
    stage.panel(area, NIGHT, 0)
    matrix, button = area.inset(8).rows(2)
    stage.panel(matrix.square(), PLUM, 8)
    stage.widgets.append(Dots(matrix.square().inset(3), stage.view.picture))
    down = stage.target(button, Direct.PRESS, Gesture.DRUM) is not None
    label, button = button.bottom(30)
    stage.disc(button.square(), GOLD if stage.view.lamp else PLUM)
    stage.art(button.square().inset(12), "buzzer-down" if down else "buzzer")
    stage.text(label, _("Space or Enter"), 12)


def _refusal(stage: Stage, saying: Saying) -> None:
    area = stage.prompt_area or stage.area.inset(GAP).top(PROMPT)[0]
    stage.widgets = [w for w in stage.widgets if not (isinstance(w, Text) and w.area.meets(area))]
    banner(stage, area, _(saying.text), saying.pictures, RED)
