"""The picture cards that teach the rules."""

from enum import Enum

from device.app.looks import LOOKS
from device.engine.commands import Do
from device.shell.game_screens import Card
from device.shell.lessons.page import LessonsScene, Teach
from device.ui import pieces
from device.ui.area import FINGER, Area
from device.ui.colours import GREEN
from device.ui.controls import BACK, Knob, backdrop, button, card, frame, prompt
from device.ui.pager import pager
from device.ui.stage import Stage
from device.ui.words import _


def lessons(stage: Stage, scene: LessonsScene) -> None:
    look = LOOKS[scene.game]
    games = [Knob(other.emblem, Teach(name), lit=other is look) for name, other in LOOKS.items()]
    lesson = look.lessons[scene.cards.entries[0]]
    area = frame(stage, look.scenery, BACK, *games)
    _teach(stage, pager(stage, area, scene.cards, _(lesson.title)), lesson)


def tip(stage: Stage, topic: Enum) -> None:
    """Stands in front of the screen that first needs the rule. Any tap puts it away."""
    look = next(look for look in LOOKS.values() if topic in look.lessons)
    lesson = look.lessons[topic]
    stage.target(stage.area, Do.GOT_IT)
    area = prompt(stage, backdrop(stage, look.scenery), _(lesson.title), "icon-help")
    answer, area = area.right(FINGER + 12) if area.wide else area.bottom(FINGER + 12)
    _teach(stage, area, lesson)
    button(stage, answer, Do.GOT_IT, "icon-check", fill=GREEN)


def _teach(stage: Stage, area: Area, lesson: Card) -> None:
    room = card(stage, area).inset(4)
    words, room = room.bottom(80 if area.wide else 150)
    stage.text(words, _(lesson.text), 18)
    side = min(room.w / max(map(len, lesson.pictures)), room.h / len(lesson.pictures), 110)
    rows = room.middle(room.w, (side + 12) * len(lesson.pictures)).rows(len(lesson.pictures), 0)
    for row, names in zip(rows, lesson.pictures, strict=True):
        pieces.row(stage, row, names, side - 4, gap=4)
