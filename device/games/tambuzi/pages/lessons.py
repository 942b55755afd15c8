"""The rules of Tambuzi that have a picture card."""

from enum import Enum


class Lesson(Enum):
    PLACE = "tambuzi.place"
    WALK = "tambuzi.walk"
    HUT = "tambuzi.hut"
    LIGHTNING = "tambuzi.lightning"
    TURN = "tambuzi.turn"
    POINTS = "tambuzi.points"
