"""A question with a yes and a no."""

from device.engine.commands import Do
from device.engine.prompt import N_
from device.shell.asking.page import Asking, AskingScene
from device.ui import people
from device.ui.colours import RED
from device.ui.controls import backdrop, button, card
from device.ui.stage import Stage
from device.ui.words import _

# The question, the word for yes, and its picture.
_QUESTIONS = {
    Asking.REMOVE_GAME: (N_("Remove this game for good?"), N_("Remove"), "icon-bin"),
    Asking.REMOVE_PLAYER: (N_("Remove {name} from the hall of fame?"), N_("Remove"), "icon-bin"),
    Asking.SWITCH_OFF: (N_("Switch the box off?"), N_("Switch off"), "icon-power"),
}


def asking(stage: Stage, scene: AskingScene) -> None:
    question, yes, art = _QUESTIONS[scene.asking]
    answers, area = backdrop(stage, "night").middle(400, 290).bottom(110, 8)
    words, picture = card(stage, area).bottom(66)
    if scene.people:
        people.faces(stage, picture, [person.badge for person in scene.people])
    else:
        stage.art(picture, "moon")
    name = people.name(scene.people[0]) if scene.people else ""
    stage.text(words, _(question).format(name=name), 22)
    no_place, yes_place = answers.columns(2, 8)
    button(stage, no_place, Do.BACK, "icon-back", _("No"))
    button(stage, yes_place, Do.YES, art, _(yes), fill=RED)
