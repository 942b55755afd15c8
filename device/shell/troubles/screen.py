"""Says what is wrong with the box: a plain headline, and the detail for whoever mends it."""

from enum import Enum

from device.engine.commands import Do
from device.engine.inputs import Part
from device.engine.prompt import N_
from device.engine.troubles import Mishap, Trouble
from device.match.snapshot import Notice
from device.shell.troubles.page import TroubleScene, TroublesScene
from device.ui.area import FINGER, Area
from device.ui.colours import GOLD, GREEN
from device.ui.controls import BACK, backdrop, button, caption, card, frame
from device.ui.pager import pager
from device.ui.stage import Stage
from device.ui.words import _

_HEADLINES: dict[Enum, tuple[str, str]] = {
    Part.BUTTON: (N_("The button is not working."), "icon-button"),
    Part.LAMP: (N_("The button's lamp is not working."), "icon-lamp"),
    Part.MATRIX: (N_("The matrix is not working."), "icon-matrix"),
    Part.SPEAKER: (N_("There is no sound."), "icon-mute"),
    Part.SCREEN: (N_("The screen is not working."), "icon-screen"),
    Part.DISK: (N_("Games are not being saved."), "icon-disk"),
    Part.POWER: (N_("The box cannot switch itself off."), "icon-power"),
    Notice.SET_ASIDE: (N_("Something saved was damaged. The rest is still here."), "icon-disk"),
    Notice.NEWER: (N_("A newer bongobox saved these games. Nothing is saved now."), "icon-disk"),
    Mishap.CONFIG: (N_("The config file has a mistake. You can still play."), "icon-wrench"),
    Mishap.SOUND_FILE: (N_("One of your own sounds was skipped."), "icon-speaker"),
    Mishap.GAME_FILE: (N_("One of your own files has a mistake."), "icon-pencil"),
    Mishap.PAGE: (N_("Something went wrong. Your game is safe."), "icon-warning"),
}
_LONGEST_DETAIL = 400


def trouble(stage: Stage, scene: TroubleScene) -> None:
    answer, area = backdrop(stage, "night").bottom(FINGER)
    _explain(stage, area, scene.trouble)
    button(stage, answer.middle(220, FINGER), Do.NEXT, "icon-check", _("Got it"), fill=GREEN)


def troubles(stage: Stage, scene: TroublesScene) -> None:
    area = pager(stage, frame(stage, "night", BACK), scene.troubles, _("What is wrong"))
    if scene.troubles.entries:
        _explain(stage, area, scene.troubles.entries[0])
    else:
        caption(stage, card(stage, area).middle(220, 140), "kept", _("All is well again."))


def _explain(stage: Stage, area: Area, wrong: Trouble) -> None:
    headline, icon = _HEADLINES[wrong.about]
    room = card(stage, area).inset(6)
    head, detail = room.top(76) if wrong.detail else (room, room)
    picture, words = head.left(FINGER, 10)
    stage.art(picture, icon, GOLD)
    stage.text(words, _(headline), 22, GOLD, "left")
    printable = "".join(filter(str.isprintable, wrong.detail))
    stage.text(detail, printable[:_LONGEST_DETAIL], 17, align="left")
