"""How to play ZomBee."""

from device.engine.prompt import N_, AnyLesson
from device.games.zombee.pages.lessons import Lesson
from device.shell.game_screens import Card
from device.ui.pieces import rows_of

LESSONS: dict[AnyLesson, Card] = {
    Lesson.ROLL: Card(
        N_("Three rolls"),
        rows_of(
            ("hand", "die-bee", "icon-arrow", "kept"), ("die-drop",) * 3 + ("icon-arrow", "honey")
        ),
    ),
    Lesson.LOCK: Card(
        N_("The ZomBee is locked"),
        rows_of(
            ("die-zombee", "lock"),
            ("die-zombee", "icon-plus", "die-zzz", "icon-arrow", "icon-again"),
        ),
    ),
    Lesson.COUNT: Card(
        N_("Who turns a chip?"),
        rows_of(
            ("die-zombee", "icon-arrow", "face-tiger", "chip-back"),
            ("die-bee", "icon-arrow", "face-zebra", "face-rhino", "chip-back"),
        ),
    ),
    Lesson.ASK: Card(
        N_("The question mark"),
        rows_of(("chip-ask", "icon-arrow", "hand", "face-zebra", "chip-back")),
    ),
    Lesson.STING: Card(
        N_("Ouch!"),
        rows_of(
            ("chip-zombee", "icon-arrow", "icon-minus", "honey"), ("honey", "icon-arrow", "trophy")
        ),
    ),
    Lesson.TOURNAMENT: Card(
        N_("Tournament"),
        rows_of(("honey", "icon-arrow", "slime"), ("slime", "slime", "icon-arrow", "trophy")),
    ),
}
