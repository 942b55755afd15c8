"""The rules of ZomBee that have a picture card."""

from enum import Enum

from device.games.zombee.rules.dice import Throw
from device.games.zombee.rules.pieces import Face


class Lesson(Enum):
    ROLL = "zombee.roll"
    LOCK = "zombee.lock"
    COUNT = "zombee.count"
    ASK = "zombee.ask"
    STING = "zombee.sting"
    TOURNAMENT = "zombee.tournament"


def lesson_for(throw: Throw) -> Lesson:
    return Lesson.LOCK if Face.ZOMBEE in throw.faces else Lesson.ROLL
