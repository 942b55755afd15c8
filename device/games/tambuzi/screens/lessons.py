"""How to play Tambuzi."""

from enum import Enum

from device.games.tambuzi.pages.lessons import Lesson
from device.shell.game_screens import Card
from device.ui.words import N_

LESSONS: dict[Enum, Card] = {
    Lesson.PLACE: Card(
        N_("Take your places"),
        N_("The first animal goes to the monkey. Then take turns to put one on a free mat."),
        (("zebra", "icon-arrow", "monkey"), ("tiger", "icon-arrow", "mat")),
    ),
    Lesson.WALK: Card(
        N_("Outside? Press!"),
        N_(
            "Walk one hut for each dot. Swap with a rival on the mat. "
            "If nobody swaps, press again, fast!"
        ),
        (("buzzer", "symbol-2", "icon-arrow", "hut", "hut"), ("zebra", "icon-shuffle", "tiger")),
    ),
    Lesson.HUT: Card(
        N_("Into the hut"),
        N_("The hut sign lets you in, safe from swaps. Whoever lived there goes outside."),
        (("symbol-hut", "zebra", "icon-arrow", "hut"), ("hut", "icon-arrow", "tiger")),
    ),
    Lesson.LIGHTNING: Card(
        N_("Lightning"),
        N_("Nobody knows when it comes. The animal outside leaves the board with the lowest tile."),
        (("storm", "rhino", "icon-arrow", "tile 1"),),
    ),
    Lesson.TURN: Card(
        N_("One hut fewer"),
        N_(
            "Turn over a hut with no number. Its animal goes to the monkey, the rest to their mats."
        ),
        (("turn-hut", "monkey", "on-mats"),),
    ),
    Lesson.POINTS: Card(
        N_("Who gets the drop?"),
        N_(
            "Add your tiles and huts. Most points get a drop; in a tie, the highest hut. "
            "Two drops win."
        ),
        (
            ("tile 3", "icon-plus", "hut 8", "icon-arrow", "drop"),
            ("drop", "drop", "icon-arrow", "trophy"),
        ),
    ),
}
