"""How to play Tambuzi."""

from device.engine.prompt import N_, AnyLesson
from device.games.tambuzi.pages.lessons import Lesson
from device.shell.game_screens import Card
from device.ui.pieces import rows_of

LESSONS: dict[AnyLesson, Card] = {
    Lesson.PLACE: Card(
        N_("Take your places"),
        rows_of(("zebra", "icon-arrow", "monkey"), ("tiger", "icon-arrow", "mat")),
    ),
    Lesson.WALK: Card(
        N_("Outside? Press!"),
        rows_of(
            ("buzzer", "symbol-2", "icon-arrow", "hut", "hut"), ("zebra", "icon-shuffle", "tiger")
        ),
    ),
    Lesson.HUT: Card(
        N_("Into the hut"),
        rows_of(("symbol-hut", "zebra", "icon-arrow", "hut"), ("hut", "icon-arrow", "tiger")),
    ),
    Lesson.LIGHTNING: Card(N_("Lightning"), rows_of(("storm", "rhino", "icon-arrow", "tile 1"))),
    Lesson.TURN: Card(N_("One hut fewer"), rows_of(("turn-hut", "monkey", "on-mats"))),
    Lesson.POINTS: Card(
        N_("Who gets the drop?"),
        rows_of(
            ("tile 3", "icon-plus", "hut (8)", "icon-arrow", "drop"),
            ("drop", "drop", "icon-arrow", "trophy"),
        ),
    ),
}
