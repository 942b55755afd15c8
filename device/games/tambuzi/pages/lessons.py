"""The rules of Tambuzi that have a picture card."""

from device.engine.prompt import AnyLesson, sentence


class Lesson(AnyLesson):
    PLACE = (
        "tambuzi.place",
        sentence("The first animal goes to the monkey. Then take turns to put one on a free mat."),
    )
    WALK = (
        "tambuzi.walk",
        sentence(
            "Walk one hut for each dot. Swap with a rival on the mat. If nobody swaps, press "
            "again, fast!"
        ),
    )
    HUT = (
        "tambuzi.hut",
        sentence("The hut sign lets you in, safe from swaps. Whoever lived there goes outside."),
    )
    LIGHTNING = (
        "tambuzi.lightning",
        sentence(
            "Nobody knows when it comes. The animal outside leaves the board with the lowest tile."
        ),
    )
    TURN = (
        "tambuzi.turn",
        sentence(
            "Turn over a hut with no number. Its animal goes to the monkey, the rest to their mats."
        ),
    )
    POINTS = (
        "tambuzi.points",
        sentence(
            "Add your tiles and huts. Most points get a drop; in a tie, the highest hut. Two "
            "drops win."
        ),
    )
