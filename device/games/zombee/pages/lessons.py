"""The rules of ZomBee that have a picture card."""

from device.engine.prompt import AnyLesson, sentence
from device.games.zombee.rules.dice import Throw
from device.games.zombee.rules.pieces import Face


class Lesson(AnyLesson):
    ROLL = (
        "zombee.roll",
        sentence("Roll up to three times. Tap a die to keep it. Three drops earn you a honey."),
    )
    LOCK = (
        "zombee.lock",
        sentence("A ZomBee die rolls again only together with a Zzz: one Zzz for each."),
    )
    COUNT = (
        "zombee.count",
        sentence(
            "For each ZomBee die, you turn a chip. For each bee, the others do, one after another."
        ),
    )
    ASK = (
        "zombee.ask",
        sentence("Found one? Pick another player, who must turn an extra chip at once."),
    )
    STING = (
        "zombee.sting",
        sentence("Find the ZomBee and you lose a honey. The last player with honey wins."),
    )
    TOURNAMENT = (
        "zombee.tournament",
        sentence(
            "Each game starts with one honey, and its winner gets a slime drop. Two of those win."
        ),
    )


def lesson_for(throw: Throw) -> Lesson:
    return Lesson.LOCK if Face.ZOMBEE in throw.faces else Lesson.ROLL
