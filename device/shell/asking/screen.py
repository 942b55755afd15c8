"""A question with a yes and a no."""

from device.engine.commands import Do
from device.engine.prompt import N_, Saying
from device.shell.asking.page import Asking, AskingScene
from device.ui import people
from device.ui.colours import RED
from device.ui.controls import backdrop, button, caption, card, say
from device.ui.stage import Stage
from device.ui.words import _

_YES = {
    Asking.REMOVE_GAME: Saying(N_("Remove"), ("icon-bin",)),
    Asking.REMOVE_PLAYER: Saying(N_("Remove"), ("icon-bin",)),
    Asking.MERGE: Saying(N_("Yes"), ("icon-check",)),
    Asking.SWITCH_OFF: Saying(N_("Switch off"), ("icon-power",)),
}


def asking(stage: Stage, scene: AskingScene) -> None:
    answers, area = say(stage, backdrop(stage, "night").middle(420, 340)).bottom(110, 8)
    room = card(stage, area)
    if not scene.people:
        stage.art(room, "moon")
    for place, person in zip(room.tiles(len(scene.people), 130), scene.people, strict=True):
        caption(stage, place, people.face(person), people.name(person))
    no_place, yes_place = answers.columns(2, 8)
    yes, (art,) = _YES[scene.asking]
    button(stage, no_place, Do.BACK, "icon-back", _("No"))
    button(stage, yes_place, Do.YES, art, _(yes), fill=RED)
