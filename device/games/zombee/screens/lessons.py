"""How to play ZomBee."""

from enum import Enum

from device.games.zombee.pages.lessons import Lesson
from device.shell.game_screens import Card
from device.ui.words import N_

LESSONS: dict[Enum, Card] = {
    Lesson.ROLL: Card(
        N_("Three rolls"),
        N_("Roll up to three times. Tap a die to keep it. Three drops earn you a honey."),
        (("hand", "die-bee", "icon-arrow", "kept"), ("die-drop",) * 3 + ("icon-arrow", "honey")),
    ),
    Lesson.LOCK: Card(
        N_("The ZomBee is locked"),
        N_("A ZomBee die rolls again only together with a Zzz: one Zzz for each."),
        (
            ("die-zombee", "lock"),
            ("die-zombee", "icon-plus", "die-zzz", "icon-arrow", "icon-again"),
        ),
    ),
    Lesson.COUNT: Card(
        N_("Who turns a chip?"),
        N_("For each ZomBee die, you turn a chip. For each bee, the others do, one after another."),
        (
            ("die-zombee", "icon-arrow", "face-tiger", "chip-back"),
            ("die-bee", "icon-arrow", "face-zebra", "face-rhino", "chip-back"),
        ),
    ),
    Lesson.ASK: Card(
        N_("The question mark"),
        N_("Found one? Pick another player, who must turn an extra chip at once."),
        (("chip-ask", "icon-arrow", "hand", "face-zebra", "chip-back"),),
    ),
    Lesson.STING: Card(
        N_("Ouch!"),
        N_("Find the ZomBee and you lose a honey. The last player with honey wins."),
        (("chip-zombee", "icon-arrow", "icon-minus", "honey"), ("honey", "icon-arrow", "trophy")),
    ),
    Lesson.TOURNAMENT: Card(
        N_("Tournament"),
        N_("Each game starts with one honey, and its winner gets a slime drop. Two of those win."),
        (("honey", "icon-arrow", "slime"), ("slime", "slime", "icon-arrow", "trophy")),
    ),
}
